package solve_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/puzzletest"
	"github.com/gridjudge/gridjudge/internal/solve"
	"github.com/gridjudge/gridjudge/validate"
)

// fullGrids lists every way to finish a small board from cell on.
func fullGrids(s *grid.Sudoku, cell int) (grids []grid.Digits) {
	if cell == len(s.Digits) {
		return []grid.Digits{s.Digits}
	}
	for d := range grid.AllDigits(s.Size).All() {
		if next := with(s, grid.CellAt(cell, s.Size), d); validate.Sudoku(next) == nil {
			grids = append(grids, fullGrids(next, cell+1)...)
		}
	}
	return grids
}

// among returns a referee that knows every full grid of one set of rules.
func among(grids []grid.Digits) referee {
	return func(s *grid.Sudoku, limit int) (count int) {
		for _, full := range grids {
			if slices.EqualFunc(s.Digits, full, func(given, d grid.Digit) bool { return given == 0 || given == d }) {
				count++
			}
		}
		return min(count, limit)
	}
}

func TestExplanationsOfVariantsAreTrue(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	seen := map[int]int{}
	for range 60 {
		s := grid.NewSudoku(4)
		row, col := int8(rng.IntN(3)), int8(rng.IntN(4))
		s.Clues = []grid.Clue{
			{Rule: grid.KillerCage, Value: 3 + rng.IntN(5), Cells: []grid.Cell{{Row: row, Col: col}, {Row: row + 1, Col: col}}},
			{Rule: grid.Thermometer, Cells: []grid.Cell{{Row: col}, {Row: col, Col: 1}}},
		}
		count := among(fullGrids(s, 0))
		for range rng.IntN(5) {
			s.Digits[rng.IntN(16)] = grid.Digit(1 + rng.IntN(4))
		}
		want := count(s, 2)
		if got, complete := solve.Count(s, 2, ample(), nil); got != want || !complete {
			t.Fatalf("Count(%v, %v) = %d, %t; want %d", s, s.Clues, got, complete, want)
		}
		seen[want]++
		checkUndetermined(t, s, count)
		if want == 0 {
			checkCore(t, s, count)
		} else {
			checkExtraClues(t, s, count)
		}
	}
	if seen[0] < 10 || seen[2] < 10 {
		t.Errorf("boards by solutions: %v; want plenty with none and with several", seen)
	}
}

func TestCoreIsEmptyWhenTheCluesClash(t *testing.T) {
	s := puzzletest.Sudoku("1.....2.........")
	s.Clues = []grid.Clue{{Rule: grid.KillerCage, Value: 8, Cells: []grid.Cell{{Row: 3}, {Row: 3, Col: 1}}}}
	if core, ok := solve.Core(s, ample()); !ok || len(core) != 0 {
		t.Errorf("Core = %v, %t; want no digit blamed", core, ok)
	}
}
