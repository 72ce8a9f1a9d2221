package e2e

import (
	"math/rand/v2"
	"slices"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/puzzletest"
	"github.com/gridjudge/gridjudge/internal/rate"
	"github.com/gridjudge/gridjudge/internal/work"
)

// freshPuzzles is as many as are made from nothing, which is slow.
const freshPuzzles = 2000

var everydayTechniques = []rate.Technique{
	rate.LastCell, rate.HiddenSingle, rate.NakedSingle,
	rate.DirectHiddenPair, rate.NakedPair, rate.HiddenPair,
	rate.DirectPointing, rate.Pointing, rate.Claiming,
}

// Everyday returns n different one-line sudokus, with no given to spare, that
// singles, pairs and locked candidates solve. Past the first 2,000 they are
// those again, relabelled and shuffled.
func Everyday(rng *rand.Rand, n int) []string {
	var fresh []*grid.Sudoku
	for len(fresh) < min(n, freshPuzzles) {
		if puzzle, _ := puzzletest.Unique(rng); isEveryday(puzzle) {
			fresh = append(fresh, puzzle)
		}
	}
	lines := make([]string, n)
	for i := range lines {
		lines[i] = puzzletest.Disguise(rng, fresh[i%len(fresh)]).String()
	}
	return lines
}

func isEveryday(puzzle *grid.Sudoku) bool {
	budget, open := work.Budget(1<<30), len(puzzle.Digits)-puzzle.Filled()
	for step := range rate.Path(puzzle.Digits, nil, &budget) {
		if !slices.Contains(everydayTechniques, step.Technique) {
			return false
		}
		open -= len(step.Placements)
	}
	return open == 0
}
