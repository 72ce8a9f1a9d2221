package validate

import (
	"slices"

	"github.com/gridjudge/gridjudge/grid"
)

// Sudoku returns every fault of s, or nil if it is valid. Only filled cells
// count: a valid board need not be solvable. A valid board without variant
// clues costs no allocation.
func Sudoku(s *grid.Sudoku) []Fault {
	repeats := findRepeats(s)
	var faults []Fault
	if repeats != (houseSets{}) {
		faults = houseFaults(s, &repeats)
	}
	return append(faults, clueFaults(s)...)
}

// houseSets holds a set of digits for each house.
type houseSets struct{ rows, cols, regions [grid.MaxSize]grid.DigitSet }

// findRepeats returns the digits that each house holds more than once, in one
// pass over the cells.
func findRepeats(s *grid.Sudoku) (repeats houseSets) {
	var seen houseSets
	regions := s.Regions
	if regions == nil {
		regions = usualBoxes[s.Size]
	}
	for row := range s.Size {
		start := row * s.Size
		for col, d := range s.Digits[start : start+s.Size] {
			// Digit 0 shifts out to the empty set, which spares a branch
			// that no processor could predict.
			digit := grid.DigitSet(uint32(1) << (d & 31) >> 1)
			note(&seen.rows[row], &repeats.rows[row], digit)
			note(&seen.cols[col], &repeats.cols[col], digit)
			if region := regions[start+col]; region != grid.NoRegion {
				note(&seen.regions[region], &repeats.regions[region], digit)
			}
		}
	}
	return repeats
}

func note(seen, repeated *grid.DigitSet, digit grid.DigitSet) {
	*repeated |= *seen & digit
	*seen |= digit
}

// usualBoxes holds, for each size, the box of every cell.
var usualBoxes = func() (boxes [grid.MaxSize + 1][]int8) {
	for size := grid.MinSize; size <= grid.MaxSize; size++ {
		board := grid.Sudoku{Size: size}
		boxes[size] = make([]int8, size*size)
		for i := range boxes[size] {
			boxes[size][i] = int8(board.Region(grid.CellAt(i, size)))
		}
	}
	return boxes
}()

// houseFaults turns repeated digits into faults: rows, then columns, then regions.
func houseFaults(s *grid.Sudoku, repeats *houseSets) []Fault {
	regionRule := grid.Box
	if s.Regions != nil {
		regionRule = grid.Region
	}
	var faults []Fault
	collect := func(rule grid.Rule, repeated []grid.DigitSet) {
		for index, digits := range repeated {
			for d := range digits.All() {
				faults = addRepeat(faults, s, grid.House{Rule: rule, Index: index}, d)
			}
		}
	}
	collect(grid.Row, repeats.rows[:])
	collect(grid.Column, repeats.cols[:])
	collect(regionRule, repeats.regions[:])
	return faults
}

// addRepeat records that d repeats in house. The same cells clashing in a line
// and in a box are one mistake, so they stay one fault.
func addRepeat(faults []Fault, s *grid.Sudoku, house grid.House, d grid.Digit) []Fault {
	var cells []grid.Cell
	for i, digit := range s.Digits {
		if digit != d {
			continue
		}
		if c := grid.CellAt(i, s.Size); s.InHouse(c, house) {
			cells = append(cells, c)
		}
	}
	for i := range faults {
		if slices.Equal(faults[i].Cells, cells) {
			faults[i].Houses = append(faults[i].Houses, house)
			return faults
		}
	}
	return append(faults, Fault{Rule: house.Rule, Cells: cells, Digit: d, Houses: []grid.House{house}})
}
