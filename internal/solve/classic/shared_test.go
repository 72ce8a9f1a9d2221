package classic_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/puzzletest"
	"github.com/gridjudge/gridjudge/internal/sharedtest"
	"github.com/gridjudge/gridjudge/internal/solve/classic"
	"github.com/gridjudge/gridjudge/internal/work"
)

// publicSets names each set, with a bound on the mean work that a puzzle takes.
var publicSets = []struct {
	name string
	work work.Budget
}{{"easy", 8}, {"rated", 18}, {"seventeen", 11}, {"top1465", 50}, {"hardest", 300}}

// publicSet reads a set. The easy one is the puzzles rated 2.3 or less.
func publicSet(tb testing.TB, name string) (puzzles []*grid.Sudoku) {
	for _, line := range sharedtest.Lines(tb, "puzzles/"+strings.Replace(name, "easy", "rated", 1)+".txt") {
		if digits, rating, _ := strings.Cut(line, " "); name != "easy" || rating <= "2.3" {
			puzzles = append(puzzles, puzzletest.Sudoku(digits))
		}
	}
	return puzzles
}

func TestPublicPuzzlesAreUnique(t *testing.T) {
	for _, set := range publicSets {
		puzzles, first := publicSet(t, set.name), make(grid.Digits, 81)
		budget := set.work * work.Budget(len(puzzles))
		for _, s := range puzzles {
			if count, complete := classic.Count(s.Digits, 2, &budget, first); count != 1 || !complete {
				t.Fatalf("%s: Count(%v) = %d, %t; want 1, true", set.name, s, count, complete)
			}
			checkSolution(t, s, first)
		}
	}
}

// benchmark counts disguised copies of puzzles: too many for a processor to learn.
func benchmark(b *testing.B, puzzles []*grid.Sudoku) {
	rng := rand.New(rand.NewPCG(1, 1))
	boards, first := make([]grid.Digits, 20_000), make(grid.Digits, 81)
	for i := range boards {
		boards[i] = puzzletest.Disguise(rng, puzzles[rng.IntN(len(puzzles))]).Digits
	}
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		budget := work.Second
		classic.Count(boards[i%len(boards)], 2, &budget, first)
	}
}

func BenchmarkCount(b *testing.B) {
	for _, set := range publicSets {
		b.Run(set.name, func(b *testing.B) { benchmark(b, publicSet(b, set.name)) })
	}
	b.Run("generated", func(b *testing.B) {
		rng, puzzles := rand.New(rand.NewPCG(2, 2)), make([]*grid.Sudoku, 500)
		for i := range puzzles {
			puzzles[i], _ = puzzletest.Unique(rng)
		}
		benchmark(b, puzzles)
	})
	b.Run("impossible", func(b *testing.B) { benchmark(b, []*grid.Sudoku{puzzletest.Sudoku(impossible)}) })
}
