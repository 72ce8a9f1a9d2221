package puzzletest_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridjudge/gridjudge/internal/puzzletest"
	"github.com/gridjudge/gridjudge/validate"
)

func TestUniquePuzzlesAreMinimal(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 20 {
		puzzle, solution := puzzletest.Unique(rng)
		if !solution.IsFull() || validate.Sudoku(solution) != nil {
			t.Fatalf("%v is not a solved grid", solution)
		}
		if found := puzzletest.Solutions(puzzle, 2); len(found) != 1 || !slices.Equal(found[0], solution.Digits) {
			t.Fatalf("Solutions(%v) = %v; want only %v", puzzle, found, solution)
		}
		for i, d := range puzzle.Digits {
			fewer := puzzle.Givens()
			fewer.Digits[i] = 0
			if d != 0 && puzzletest.Count(fewer, 2) != 2 {
				t.Errorf("%v does not need cell %d", puzzle, i)
			}
		}
	}
}

func TestDisguiseKeepsTheSolutionCount(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	puzzle, _ := puzzletest.Unique(rng)
	puzzle.Digits[slices.Index(puzzle.Digits, 5)] = 0
	want := puzzletest.Count(puzzle, 10_000)
	for range 10 {
		disguised := puzzletest.Disguise(rng, puzzle)
		if got := puzzletest.Count(disguised, 10_000); got != want || disguised.String() == puzzle.String() {
			t.Errorf("%v disguised as %v has %d solutions; want %d", puzzle, disguised, got, want)
		}
	}
}

func TestSudokuReadsEverySize(t *testing.T) {
	if got := puzzletest.Sudoku("1234000.4321...."); got.Size != 4 || got.String() != "1234....4321...." {
		t.Errorf("got %v of size %d", got, got.Size)
	}
}
