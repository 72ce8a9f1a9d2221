package classic_test

import (
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/puzzletest"
	"github.com/gridjudge/gridjudge/internal/solve/classic"
	"github.com/gridjudge/gridjudge/internal/solve/variant"
	"github.com/gridjudge/gridjudge/internal/work"
)

// Peter Norvig's grid, which repeats no digit and has no solution.
const impossible = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."

// stubborn returns sparse grids that hill-climbing bred to make this search slow.
func stubborn(tb testing.TB) []string {
	data, err := os.ReadFile("testdata/stubborn.txt")
	if err != nil {
		tb.Fatal(err)
	}
	return strings.Fields(string(data))
}

func TestNorvigsGridIsRefutedQuicklyInAnyDisguise(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	s := puzzletest.Sudoku(impossible)
	for range 1000 {
		if count, complete := classic.Count(s.Digits, 2, new(work.Millisecond/2), nil); count != 0 || !complete {
			t.Fatalf("Count(%v) = %d, %t; want 0, true", s, count, complete)
		}
		s = puzzletest.Disguise(rng, s)
	}
}

// These boards and their neighbours are where the search turns careful. Plain
// backtracking would never finish them, so the variant solver is the referee.
func TestStubbornGridsAreDecidedQuickly(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	referee := variant.New(grid.NewSudoku(9))
	check := func(s *grid.Sudoku) {
		want, _ := referee.Count(s.Digits, 2, new(10*work.Second), nil)
		if count, complete := classic.Count(s.Digits, 2, new(5*work.Millisecond), nil); count != want || !complete {
			t.Fatalf("Count(%v) = %d, %t; want %d, true", s, count, complete, want)
		}
	}
	for _, line := range stubborn(t) {
		s := puzzletest.Sudoku(line)
		check(s)
		for range 5 {
			check(puzzletest.Disguise(rng, s))
		}
		for i, d := range s.Digits {
			if d != 0 {
				s.Digits[i] = 0
				check(s)
				s.Digits[i] = d
			}
		}
	}
}

func FuzzCountIsRightAndQuick(f *testing.F) {
	for _, line := range append(stubborn(f), impossible) {
		f.Add([]byte(strings.ReplaceAll(line, ".", "0")))
	}
	f.Fuzz(func(t *testing.T, line []byte) {
		s := grid.NewSudoku(9)
		for i, symbol := range line[:min(len(line), len(s.Digits))] {
			if '1' <= symbol && symbol <= '9' {
				s.Digits[i] = grid.Digit(symbol - '0')
			}
		}
		want, _ := variant.Count(s, 2, new(10*work.Second), nil)
		if count, complete := classic.Count(s.Digits, 2, new(50*work.Millisecond), nil); count != want || !complete {
			t.Errorf("Count(%v) = %d, %t; want %d, true", s, count, complete, want)
		}
	})
}
