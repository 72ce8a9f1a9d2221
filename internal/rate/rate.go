// Package rate solves classic sudokus the way people do, one deduction at a
// time. The dearest deduction is the puzzle's rating; the next one is a hint.
package rate

import (
	"iter"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/work"
)

// A Rating is the price of a puzzle's dearest step.
type Rating struct {
	Level   Level
	Hardest Technique
	// AtLeast is set when the budget ran out or the puzzle is beyond the
	// ladder. Level is then a lower bound.
	AtLeast bool
}

// Rate rates a classic 9×9 puzzle that is unfinished and has exactly one solution.
func Rate(digits grid.Digits, budget *work.Budget) Rating {
	s := newSolver(digits, nil)
	defer solvers.Put(s)
	var rating Rating
	for !s.openCells.empty() {
		if stuck := s.next(budget); stuck != nil {
			rating.raise(stuck.floor, stuck.technique)
			rating.AtLeast = true
			break
		}
		rating.raise(s.found.level, s.found.technique)
		s.apply(&s.found)
	}
	return rating
}

func (r *Rating) raise(level Level, technique Technique) {
	if level > r.Level {
		r.Level, r.Hardest = level, technique
	}
}

// Path yields the deductions that solve a classic 9×9 position with exactly one
// solution, easiest first, until it is solved, beyond the ladder or out of
// budget. Candidates are nil, or the player's marks for every open cell; these
// must include the solution's digits.
func Path(digits grid.Digits, candidates []grid.DigitSet, budget *work.Budget) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		s := newSolver(digits, candidates)
		defer solvers.Put(s)
		for !s.openCells.empty() && s.next(budget) == nil && yield(s.step()) {
			s.apply(&s.found)
		}
	}
}
