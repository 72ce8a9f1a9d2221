// Package variant solves sudoku of any size, regions and clues.
//
// It narrows candidates by the constraints of package rule, and guesses when they
// give no more. Each dead end is traced back to its causes and remembered as a
// lemma, so that the search makes no mistake twice.
package variant

import (
	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/work"
)

// A Solver solves boards under one set of rules. It is not safe for concurrent use.
type Solver struct{ search search }

// New returns a solver for the size, regions and clues of s. The work of building
// it is charged to the first [Solver.Count].
func New(s *grid.Sudoku) *Solver {
	solver := &Solver{}
	solver.search.init(newModel(s))
	return solver
}

// Count is [Solver.Count] for the digits and rules of s.
func Count(s *grid.Sudoku, limit int, budget *work.Budget, first grid.Digits) (count int, complete bool) {
	if budget.Exhausted() {
		return 0, false
	}
	return New(s).Count(s.Digits, limit, budget, first)
}

// Count counts the solutions of digits up to limit, and writes the first into
// first unless that is nil. Digits that break a rule have none. If the budget
// runs out, complete is false and count is those found so far.
func (v *Solver) Count(digits grid.Digits, limit int, budget *work.Budget, first grid.Digits) (count int, complete bool) {
	s := &v.search
	if budget.Exhausted() {
		return 0, false
	}
	s.allowance = int64(min(*budget, 1<<50)) * nanosPerUnit
	more, renamings := s.start(digits), 1
	if more {
		renamings = s.nameDigits(digits)
	}
	for more && count < limit && s.findSolution() {
		if count == 0 && first != nil {
			for i := range digits {
				first[i] = s.candidates[i].Min()
			}
		}
		count += min(renamings, limit-count)
		more = count < limit && s.excludeSolution()
	}
	budget.Spend(work.Budget((s.spent + nanosPerUnit - 1) / nanosPerUnit))
	s.spent = 0
	return count, !s.gaveUp
}

// nanosPerUnit converts the search's own estimates to a [work.Budget].
const nanosPerUnit = 1000 / int64(work.Microsecond)
