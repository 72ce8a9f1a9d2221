// Package classic counts the solutions of 9×9 sudokus with the usual rules.
//
// Each digit's possible cells are a bitboard. Singles and locked candidates are
// applied to them with hardly a jump; when those stall, the search guesses in a
// cell chosen by its surroundings and by where guesses have failed before.
package classic

import (
	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/work"
)

const (
	size  = grid.ClassicSize
	cells = size * size
)

// What the steps cost in units of work.
const (
	loadCost      = 3
	boardCost     = 1 // for each board explored, beside its rounds of propagation
	roundsPerUnit = 4
	carefulCost   = 12
)

// Count counts the ways to finish the 81 digits, up to limit, and writes the
// first into first unless that is nil. If the budget runs out, complete is false.
func Count(digits grid.Digits, limit int, budget *work.Budget, first grid.Digits) (count int, complete bool) {
	var b board
	givens := b.load((*[cells]grid.Digit)(digits))
	s := search{limit: limit, budget: *budget, first: first}
	if s.budget.Spend(loadCost) && !s.done() {
		s.explore(&b, allDigits, givens)
	}
	*budget = s.budget
	return s.count, !budget.Exhausted()
}
