// Package validate says whether a board breaks a rule. A bad board is an
// answer, not an error: every fault comes back as data.
package validate

import (
	"slices"

	"github.com/gridjudge/gridjudge/grid"
)

// A Fault is one broken rule and the cells that break it.
type Fault struct {
	Rule grid.Rule
	// Cells are in reading order.
	Cells []grid.Cell

	// Digit is the digit that repeats, if that is the fault.
	Digit grid.Digit
	// Houses lists each house in which exactly these cells repeat Digit. Rule
	// is that of the first.
	Houses []grid.House
	// Clue is the variant clue that is broken, if that is the fault.
	Clue *grid.Clue
}

// Cells returns every cell that takes part in a fault, once, in reading order.
func Cells(faults []Fault) []grid.Cell {
	var cells []grid.Cell
	for _, f := range faults {
		cells = append(cells, f.Cells...)
	}
	return inReadingOrder(cells)
}

// inReadingOrder sorts cells in place and drops repeats.
func inReadingOrder(cells []grid.Cell) []grid.Cell {
	slices.SortFunc(cells, grid.Cell.Compare)
	return slices.Compact(cells)
}
