package setter

import (
	"cmp"
	"slices"

	"github.com/gridjudge/gridjudge/grid"
)

type sclCage struct {
	Cells                   sclCells
	Value, Sum, Style, Type text
	Unique, Hidden          text
	BorderColor             text
}

func (c sclCage) isVisible() bool {
	return len(c.Cells) > 0 && c.Hidden == "" && !isTransparent(c.BorderColor)
}

func (d *draft) readSCLCage(cage sclCage) {
	cells, number := cage.Cells.cells(), cmp.Or(cage.Sum, cage.Value)
	sum, ok := d.clueValue(grid.KillerCage, number)
	wholeHouse := len(cells) == d.size && sum == d.size*(d.size+1)/2
	switch {
	case len(cells) == 0, cage.Type == "rowcol":
	case cage.Type == "disjoint" && slices.Contains(d.globals, grid.DisjointGroups):
	case cage.Unique == "" && cage.Hidden != "" && number == "": // the cells in no region
	case cage.Unique == "":
		d.unread("drawn cages")
	case !ok, cage.Value != "" && cage.Value != number:
		d.decline(grid.KillerCage)
	// SudokuPad gives every extra region a sum, which is wrong for a small one.
	case cage.Value == "" && (cage.Style == "extraregion" || !cage.isVisible() && (sum == 0 || wholeHouse)):
		d.add(grid.Clue{Rule: grid.ExtraRegion, Cells: cells})
	default:
		d.add(grid.Clue{Rule: grid.KillerCage, Cells: cells, Value: sum})
	}
}
