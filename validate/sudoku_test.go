package validate_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/puzzletest"
	"github.com/gridjudge/gridjudge/validate"
)

const soundPuzzle = puzzletest.Sound

func TestSudokuReportsEachConflictOnce(t *testing.T) {
	padded := func(start string) string { return start + strings.Repeat(".", 81-len(start)) }
	for _, tc := range []struct{ cells, want string }{
		{soundPuzzle, ""},
		{padded(""), ""},
		{"8" + soundPuzzle[1:], "8 [column 1] [r1c1 r4c1]; 8 [box 1] [r1c1 r3c3]"},
		{padded("55"), "5 [row 1 box 1] [r1c1 r1c2]"},
		{padded("55..5"), "5 [row 1] [r1c1 r1c2 r1c5]; 5 [box 1] [r1c1 r1c2]"},
	} {
		var got []string
		for _, f := range validate.Sudoku(puzzletest.Sudoku(tc.cells)) {
			got = append(got, fmt.Sprint(f.Digit, f.Houses, f.Cells))
		}
		if strings.Join(got, "; ") != tc.want {
			t.Errorf("%s: got %q, want %q", tc.cells, got, tc.want)
		}
	}
}

func TestSudokuAgreesWithComparingEveryPair(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 600 {
		size := grid.MinSize + rng.IntN(grid.MaxSize-grid.MinSize+1)
		s := grid.NewSudoku(size)
		for range rng.IntN(3 * size) {
			s.Digits[rng.IntN(size*size)] = grid.Digit(1 + rng.IntN(size))
		}
		if got, want := validate.Cells(validate.Sudoku(s)), clashingCells(s); !slices.Equal(got, want) {
			t.Fatalf("%v: conflicts %v, want %v", s, got, want)
		}
	}
}

func clashingCells(s *grid.Sudoku) (cells []grid.Cell) {
	n := s.Size
	height, width := grid.BoxShape(n)
	for i, d := range s.Digits {
		for j, other := range s.Digits {
			sameBox := i/n/height == j/n/height && i%n/width == j%n/width
			if d != 0 && d == other && i != j && (i/n == j/n || i%n == j%n || sameBox) {
				cells = append(cells, grid.CellAt(i, n))
				break
			}
		}
	}
	return cells
}

func TestValidSudokuCostsNoAllocation(t *testing.T) {
	s := puzzletest.Sudoku(soundPuzzle)
	if allocs := testing.AllocsPerRun(100, func() { validate.Sudoku(s) }); allocs != 0 {
		t.Errorf("%v allocations, want none", allocs)
	}
}

func BenchmarkSudoku(b *testing.B) {
	s := puzzletest.Sudoku(soundPuzzle)
	for b.Loop() {
		validate.Sudoku(s)
	}
}
