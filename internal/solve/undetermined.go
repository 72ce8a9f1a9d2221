package solve

import (
	"slices"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/work"
)

// Undetermined returns the cells in which the solutions of s do not all agree.
// If the budget runs out, ok is false.
func Undetermined(s *grid.Sudoku, budget *work.Budget) (cells []grid.Cell, ok bool) {
	t := newTrial(s, budget)
	if t.count(2) < 2 {
		return nil, !t.cutShort
	}
	first := slices.Clone(t.solution)
	_, open := t.split()
	varies := make([]bool, len(first))
	for _, cell := range open {
		if varies[cell] {
			continue
		}
		if !t.solveWithout(cell, first[cell]) {
			t.Digits[cell] = first[cell] // true of every solution, and speeds up the rest
			continue
		}
		for i, d := range t.solution {
			varies[i] = varies[i] || d != first[i]
		}
	}
	if t.cutShort {
		return nil, false
	}
	return t.cells(slices.DeleteFunc(open, func(cell int) bool { return !varies[cell] })), true
}

// solveWithout looks for a solution in which cell holds a digit other than not.
func (t *trial) solveWithout(cell int, not grid.Digit) bool {
	for d := range (grid.AllDigits(t.Size) &^ not.Set()).All() {
		if t.countWith(cell, d, 1) > 0 {
			return true
		}
	}
	return false
}
