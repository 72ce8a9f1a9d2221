package solve

import (
	"slices"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/solve/classic"
	"github.com/gridjudge/gridjudge/internal/solve/variant"
	"github.com/gridjudge/gridjudge/internal/work"
)

// A trial is a scratch copy of a board, which an explanation changes and solves
// again and again.
type trial struct {
	*grid.Sudoku
	solver func(digits grid.Digits, limit int, budget *work.Budget, first grid.Digits) (int, bool)
	budget *work.Budget
	houses [][3]int
	// solution is the first solution of the last count that found any.
	solution grid.Digits
	// cutShort is set once a count has run out of budget. That count and
	// all later ones are 0.
	cutShort bool
}

func newTrial(s *grid.Sudoku, budget *work.Budget) *trial {
	t := &trial{
		Sudoku:   s.With(slices.Clone(s.Digits)),
		solver:   classic.Count,
		budget:   budget,
		houses:   housesOf(s),
		solution: make(grid.Digits, len(s.Digits)),
	}
	if !s.IsClassic() {
		t.solver = variant.New(s).Count
	}
	return t
}

// count counts the solutions of the digits as they stand, up to limit.
func (t *trial) count(limit int) int {
	if t.cutShort {
		return 0
	}
	count, complete := t.solver(t.Digits, limit, t.budget, t.solution)
	if t.cutShort = !complete; t.cutShort {
		return 0
	}
	return count
}

// countWith counts as if cell held d, or nothing if d is 0.
func (t *trial) countWith(cell int, d grid.Digit, limit int) int {
	was := t.Digits[cell]
	t.Digits[cell] = d
	count := t.count(limit)
	t.Digits[cell] = was
	return count
}

// optionally runs a step that only improves an answer. It may spend allowance
// or a quarter of what is left, whichever is less, and may be cut short
// without harm to the trial.
func (t *trial) optionally(allowance work.Budget, step func()) {
	if t.cutShort {
		return
	}
	whole := t.budget
	allowance = min(allowance, *whole/4)
	left := allowance
	t.budget = &left
	step()
	t.budget, t.cutShort = whole, false
	whole.Spend(allowance - max(left, 0))
}

// split lists the cells that hold a digit, and the rest.
func (t *trial) split() (filled, open []int) {
	for cell, d := range t.Digits {
		if d != 0 {
			filled = append(filled, cell)
		} else {
			open = append(open, cell)
		}
	}
	return filled, open
}

// houseCount bounds the numbers that housesOf gives.
const houseCount = 3 * grid.MaxSize

// housesOf numbers the row, column and region of each cell. A cell with no region
// lists its row again.
func housesOf(s *grid.Sudoku) [][3]int {
	houses := make([][3]int, len(s.Digits))
	for i := range houses {
		c := grid.CellAt(i, s.Size)
		houses[i] = [3]int{int(c.Row), s.Size + int(c.Col), int(c.Row)}
		if region := s.Region(c); region != grid.NoRegion {
			houses[i][2] = 2*s.Size + region
		}
	}
	return houses
}

func (t *trial) sharesHouse(i, j int) bool {
	a, b := t.houses[i], t.houses[j]
	return a[0] == b[0] || a[1] == b[1] || a[2] == b[2]
}

// cells names the cells with these indexes, in reading order.
func (t *trial) cells(indexes []int) []grid.Cell {
	var cells []grid.Cell
	for _, i := range slices.Sorted(slices.Values(indexes)) {
		cells = append(cells, grid.CellAt(i, t.Size))
	}
	return cells
}
