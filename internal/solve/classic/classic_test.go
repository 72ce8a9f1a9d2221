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
	if count > 0 {
		checkSolution(t, s, first)
	}
}

func checkSolution(t *testing.T, s *grid.Sudoku, first grid.Digits) {
	t.Helper()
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

func TestCountAgreesOnScatteredDigits(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for range 2000 {
		s := grid.NewSudoku(9)
		for range rng.IntN(10) {
			s.Digits[rng.IntN(81)] = grid.Digit(1 + rng.IntN(9))
		}
		agree(t, s, 2)
	}
}

func TestAnyRepeatedDigitLeavesNoSolution(t *testing.T) {
	for i := range 81 {
		for j := range i {
			s := grid.NewSudoku(9)
			s.Digits[i], s.Digits[j] = 7, 7
			agree(t, s, 1)
		}
	}
}

func TestCountStopsAtTheLimit(t *testing.T) {
	for _, limit := range []int{0, 1, 2, 1000} {
		if count, complete := classic.Count(grid.NewSudoku(9).Digits, limit, new(work.Second), nil); count != limit || !complete {
			t.Errorf("Count(empty, %d) = %d, %t", limit, count, complete)
		}
	}
}

func TestCountIsCompleteOnlyIfTheBudgetCoversIt(t *testing.T) {
	s := puzzletest.Sudoku(impossible)
	left := work.Second
	classic.Count(s.Digits, 2, &left, nil)
	cost := work.Second - left
	for _, budget := range []work.Budget{-1, 0, cost / 2, cost - 1, cost} {
		left := budget
		if _, complete := classic.Count(s.Digits, 2, &left, nil); complete != (budget == cost) || left < -2*work.Microsecond {
			t.Errorf("with %d of the %d units needed: complete is %t and %d are left", budget, cost, complete, left)
		}
	}
}

func TestCountDoesNotAllocate(t *testing.T) {
	s, first := puzzletest.Sudoku(impossible), make(grid.Digits, 81)
	empty := grid.NewSudoku(9)
	if allocs := testing.AllocsPerRun(10, func() {
		budget := work.Second
		classic.Count(s.Digits, 2, &budget, first)
		classic.Count(empty.Digits, 2, &budget, first)
	}); allocs != 0 {
		t.Errorf("%v allocations", allocs)
	}
}
