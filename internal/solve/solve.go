// Package solve counts the solutions of a sudoku and explains why there are
// none or several. It also plays tic-tac-toe.
//
// Every answer depends only on the board and the work budget.
package solve

import (
	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/solve/classic"
	"github.com/gridjudge/gridjudge/internal/solve/variant"
	"github.com/gridjudge/gridjudge/internal/work"
)

// Count counts the solutions of s, up to limit, and writes the first into first
// unless that is nil. If the budget runs out, complete is false and count is
// only a lower bound. A classic board costs no allocation.
func Count(s *grid.Sudoku, limit int, budget *work.Budget, first grid.Digits) (count int, complete bool) {
	if s.IsClassic() {
		return classic.Count(s.Digits, limit, budget, first)
	}
	return variant.Count(s, limit, budget, first)
}
