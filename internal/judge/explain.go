package judge

import (
	"iter"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/rate"
	"github.com/gridjudge/gridjudge/internal/solve"
	"github.com/gridjudge/gridjudge/internal/work"
	"github.com/gridjudge/gridjudge/validate"
)

// countCap is where counting a board's solutions stops.
const countCap = 1000

// A Review checks the player's digits and pencil marks against the givens.
type Review struct {
	// Givens is how many solutions the givens have by themselves, under the
	// rules that we can see.
	Givens Solutions
	// Solution is the only one of the givens, or else of the board as it
	// stands. Where neither has just one, it is nil and nothing is a mistake.
	Solution grid.Digits
	// WrongDigits are the player's digits that differ from the solution.
	WrongDigits []grid.Cell
	// LostMarks are the true digits that complete pencil marks leave out.
	LostMarks []grid.Candidate
}

// Mistakes counts the wrong digits and lost marks.
func (v Review) Mistakes() int { return len(v.WrongDigits) + len(v.LostMarks) }

// An Explanation says why a sudoku has the solutions it has, under the rules
// that we can see. A part that ran out of budget is left empty.
type Explanation struct {
	Review

	// Core is a set of digits that can't all stand, though any fewer of them
	// can. It is found but empty when a variant's clues clash without any digit.
	Core      []grid.Cell
	CoreFound bool

	// Count is the number of solutions, or a lower bound unless Counted.
	Count   int
	Counted bool
	// Undetermined are the cells that differ between solutions.
	Undetermined []grid.Cell
	// ExtraClues make the board unique.
	ExtraClues []grid.Candidate
}

// An Explainer digs into one judged sudoku. All its answers share one budget.
type Explainer struct {
	*Report
	left work.Budget
}

// NewExplainer returns an Explainer for a report on a sudoku.
func NewExplainer(r *Report, opts Options) *Explainer {
	return &Explainer{Report: r, left: opts.effort().solve}
}

// Review checks the player's work. Where the givens aren't known apart, every
// digit counts as one.
func (x *Explainer) Review() Review {
	s := x.Sudoku
	review := Review{Givens: x.Visible, Solution: x.Solution}
	if s.HasProgress() {
		var solution grid.Digits
		if review.Givens, solution = solutionsOf(s.Givens(), &x.left); solution != nil {
			review.Solution = solution
		}
	}
	marksCount := s.FullyMarked()
	for i, right := range review.Solution {
		cell := grid.CellAt(i, s.Size)
		switch d := s.Digits[i]; {
		case d != 0 && d != right:
			review.WrongDigits = append(review.WrongDigits, cell)
		case d == 0 && marksCount && !s.Marks[i].Has(right):
			review.LostMarks = append(review.LostMarks, grid.Candidate{Cell: cell, Digit: right})
		}
	}
	return review
}

// Explain finds out why the board has no solution, or several.
func (x *Explainer) Explain() Explanation {
	s := x.Sudoku
	e := Explanation{Review: x.Review()}
	switch {
	case x.Visible == None && e.Givens == None:
		e.Core, e.CoreFound = x.core(s.Givens())
	case x.Visible == None && e.Givens != Unique:
		e.Core, e.CoreFound = x.core(s)
	case x.Visible == Multiple:
		// A share each, so that one long search doesn't starve the others.
		share := x.left / 3
		e.Count, e.Counted = solve.Count(s, countCap+1, new(share), nil)
		e.Count, e.Counted = min(max(e.Count, 2), countCap), e.Counted && e.Count <= countCap
		if cells, ok := solve.Undetermined(s, new(share)); ok {
			e.Undetermined = cells
		}
		if clues, ok := solve.ExtraClues(s, new(share)); ok {
			e.ExtraClues = clues
		}
	}
	return e
}

// core finds digits of s that can't all stand. It looks within a conflict first,
// if s has one: a core anywhere else would be true, but baffling.
func (x *Explainer) core(s *grid.Sudoku) (cells []grid.Cell, found bool) {
	if faults := validate.Sudoku(s); faults != nil {
		conflict := s.With(make(grid.Digits, len(s.Digits)))
		for _, c := range faults[0].Cells {
			conflict.Digits[c.Index(s.Size)] = s.At(c)
		}
		x.left /= 2 // the other half is for the whole board
		if cells, found = solve.Core(conflict, new(x.left)); found {
			return cells, true
		}
	}
	return solve.Core(s, &x.left)
}

// AnySolution returns one way to finish the board as it stands, or nil.
func (x *Explainer) AnySolution() grid.Digits {
	solution := make(grid.Digits, len(x.Sudoku.Digits))
	if count, _ := solve.Count(x.Sudoku, 1, &x.left, solution); count == 0 {
		return nil
	}
	return solution
}

// Steps yields the deductions that solve a unique classic board from the
// player's position. Its Review must have found no mistake.
func (x *Explainer) Steps() iter.Seq[rate.Step] {
	s := x.Sudoku
	var candidates []grid.DigitSet
	if s.FullyMarked() {
		candidates = s.Marks
	}
	return rate.Path(s.Digits, candidates, &x.left)
}
