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

// Rate rates a classic 9×9 puzzle that has exactly one solution.
func Rate(digits grid.Digits, budget *work.Budget) Rating {
	rating := Rating{}
	open := 81 - (&grid.Sudoku{Digits: digits}).Filled()
	for step := range Path(digits, nil, budget) {
		if open--; step.Level > rating.Level {
			rating = Rating{Level: step.Level, Hardest: step.Technique}
		}
	}
	if open > 0 {
		return Rating{Level: 17, Hardest: DirectPointing, AtLeast: true}
	}
	return rating
}

// Path yields the deductions that solve a classic 9×9 position with exactly one
// solution, easiest first, until it is solved, beyond the ladder or out of
// budget. Candidates are nil, or the player's marks for every open cell; these
// must include the solution's digits.
func Path(digits grid.Digits, candidates []grid.DigitSet, budget *work.Budget) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		var b board
		b.load(digits, candidates)
		for b.singleHouses != 0 && budget.Spend(1) {
			h := house(lowest(b.singleHouses))
			d := digit(lowest(b.singles[h]))
			step := Step{Technique: HiddenSingle, Level: 15}
			if h.isBox() {
				step.Level = 12
			}
			step.Placements = []grid.Candidate{candidate(h.cell(lowest(b.places[h][d])), d)}
			step.Digits, step.Candidates = b.position()
			if b.apply(&step); !yield(step) {
				return
			}
		}
	}
}
