package main

import (
	"bytes"
	"slices"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/judge"
	"github.com/gridjudge/gridjudge/internal/render"
	"github.com/gridjudge/gridjudge/internal/solve"
	"github.com/gridjudge/gridjudge/parse"
)

// Each of these uses the library on one item, and reports whether the answer is right.

func reads(it item) bool {
	pastes := parse.Text(it.text, parse.AnyGame)
	return len(pastes) == 1 && holds(pastes[0], it)
}

func holds(p parse.Paste, it item) bool {
	return p.Sudoku != nil && slices.Equal(p.Sudoku.Digits, it.sudoku.Digits)
}

func solves(it item) bool {
	solution := make(grid.Digits, len(it.sudoku.Digits))
	count, complete := solve.Count(it.sudoku, 2, ample(), solution)
	return count == 1 && complete && slices.Equal(solution, it.solution.Digits)
}

func counts(want int) func(item) bool {
	return func(it item) bool {
		count, complete := solve.Count(it.sudoku, 2, ample(), nil)
		return count == want && complete
	}
}

func explainer(it item) *judge.Explainer {
	opts := judge.Options{UpTo: judge.UpToSolutions}
	return judge.NewExplainer(new(judge.Judge(parse.Paste{Sudoku: it.sudoku}, opts)), opts)
}

// hints checks the first deduction against the solution.
func hints(it item) bool {
	isTrue := func(c grid.Candidate) bool { return it.solution.At(c.Cell) == c.Digit }
	for step := range explainer(it).Steps() {
		return len(step.Placements) == 1 && isTrue(step.Placements[0]) || len(step.Eliminations) > 0 && !slices.ContainsFunc(step.Eliminations, isTrue)
	}
	return false
}

func draws(it item) bool { return isPNG(render.SudokuPNG(it.sudoku, render.Marks{})) }

func isPNG(data []byte) bool { return bytes.HasPrefix(data, []byte("\x89PNG")) }

func plays(it item) bool {
	r := judge.Judge(parse.Paste{TicTacToe: &it.game}, judge.Options{})
	_, best := judge.BestPlay(&r)
	return r.Game.ToMove == grid.X && len(best) > 0
}
