package classic_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/puzzletest"
	"github.com/gridjudge/gridjudge/internal/solve/classic"
	"github.com/gridjudge/gridjudge/internal/work"
)

// agree checks Count against the independent solver.
func agree(t *testing.T, s *grid.Sudoku, limit int) {
	t.Helper()
	budget, first := work.Second, make(grid.Digits, len(s.Digits))
	count, complete := classic.Count(s.Digits, limit, &budget, first)
	if want := puzzletest.Count(s, limit); count != want || !complete {
		t.Fatalf("Count(%v, %d) = %d, %t; want %d, true", s, limit, count, complete, want)
	}
	if count == 0 {
		return
	}
	if slices.Contains(first, 0) || puzzletest.Count(s.With(first), 1) != 1 {
		t.Fatalf("%v, given for %v, is not a solved grid", first, s)
	}
	for i, d := range s.Digits {
		if d != 0 && d != first[i] {
			t.Fatalf("%v does not solve %v", first, s)
		}
	}
}

func TestCountAgreesWithAnIndependentSolver(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		puzzle, solution := puzzletest.Unique(rng)
		agree(t, puzzle, 2)
		agree(t, solution, 2)
		for _, s := range []*grid.Sudoku{puzzle, solution} {
			changed := s.Givens()
			for range 4 {
				for range 3 {
					changed.Digits[rng.IntN(81)] = 0
				}
				agree(t, changed, 1+rng.IntN(300))
				broken := changed.Givens()
				broken.Digits[rng.IntN(81)] = grid.Digit(1 + rng.IntN(9))
				agree(t, broken, 50)
			}
		}
	}
}
