package fingerprint

import (
	"slices"

	"github.com/gridjudge/gridjudge/grid"
)

// maxShuffled is the largest size at which every shuffle can be tried: a 6×6
// board has 3,456, and an 8×8 one over 400,000.
const maxShuffled = 6

// leastShuffle returns the least of the relabelled boards that s, which has no
// clues, becomes when its rows, columns, bands and stacks are shuffled. A board
// without the usual boxes either way round is returned as it is.
func leastShuffle(s *grid.Sudoku) *grid.Sudoku {
	height, width := grid.BoxShape(s.Size)
	least := s
	for _, m := range []symmetry{{}, {transpose: true}} {
		if height == 1 || !hasUsualBoxes(s, m) {
			continue
		}
		if least == s {
			least = grid.NewSudoku(s.Size)
			least.Digits[0] = grid.MaxSize // above any that is relabelled
		}
		digits, columnOrders := digitsForm(s, m), lineOrders(s.Size, width)
		for _, rows := range lineOrders(s.Size, height) {
			for _, columns := range columnOrders {
				keepIfLess(least.Digits, digits, rows, columns)
			}
		}
	}
	return least
}

// keepIfLess overwrites least with digits, shuffled and relabelled, if that is less.
func keepIfLess(least grid.Digits, digits []byte, rows, columns []int) {
	var names [maxShuffled + 1]grid.Digit
	var last grid.Digit
	less := false
	for i, row := range rows {
		for j, column := range columns {
			d, was := digits[row*len(columns)+column], &least[i*len(columns)+j]
			if d != 0 && names[d] == 0 {
				last++
				names[d] = last
			}
			if !less && names[d] > *was {
				return
			}
			less, *was = less || names[d] < *was, names[d]
		}
	}
}

// lineOrders lists the orders of size lines that keep each chute of so many together.
func lineOrders(size, perChute int) [][]int {
	orders := [][]int{nil}
	for place := range size {
		var longer [][]int
		for _, order := range orders {
			for line := range size {
				fits := place%perChute == 0 || line/perChute == order[place-1]/perChute
				if fits && !slices.Contains(order, line) {
					longer = append(longer, append(slices.Clip(order), line))
				}
			}
		}
		orders = longer
	}
	return orders
}
