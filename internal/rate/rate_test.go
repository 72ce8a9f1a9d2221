package rate_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridjudge/gridjudge/internal/puzzletest"
	"github.com/gridjudge/gridjudge/internal/rate"
	"github.com/gridjudge/gridjudge/internal/sharedtest"
	"github.com/gridjudge/gridjudge/internal/work"
)

func checkRatings(t *testing.T, puzzles []rated) {
	t.Helper()
	for _, p := range puzzles {
		if got := rate.Rate(p.Digits, ample()); got.Level != p.level || got.AtLeast {
			t.Errorf("Rate(%v) = %+v; want exactly %v", p.Sudoku, got, p.level)
		}
	}
}

func TestRatesOwnPuzzles(t *testing.T) {
	t.Parallel()
	checkRatings(t, examples(t))
}

func TestRatesPuzzleBank(t *testing.T) {
	t.Parallel()
	checkRatings(t, sample(readRated(t, sharedtest.Lines(t, "puzzles/rated.txt")), 40))
}

// These are rated 11 and up by the rungs that nest chains.
func TestHardestPuzzlesGetALowerBound(t *testing.T) {
	t.Parallel()
	for _, line := range sample(sharedtest.Lines(t, "puzzles/hardest.txt"), 100) {
		budget := ample()
		got := rate.Rate(puzzletest.Sudoku(line).Digits, budget)
		if !got.AtLeast || got.Level < 95 || got.Level > 110 || budget.Exhausted() {
			t.Errorf("Rate(%s) = %+v, leaving %d; want a bound from 9.5 to 11.0 within the budget", line, got, *budget)
		}
	}
}

func TestPuzzleBeyondTheLadder(t *testing.T) {
	digits := puzzletest.Sudoku("..9.2.1...8.6...3......4..77......8...35......6..9...1.1.4.......2...5.4....6.2.3").Digits
	if got := rate.Rate(digits, ample()); !got.AtLeast || got.Level < 95 || got.Level > 103 {
		t.Errorf("Rate = %+v; want a bound from 9.5 to the full scale's 10.3", got)
	}
	steps := path(digits, nil)
	if end, _ := steps[len(steps)-1].After(); !slices.Contains(end, 0) {
		t.Error("the path solves a puzzle that the rating could not")
	}
}

func TestSmallBudgetGivesALowerBound(t *testing.T) {
	t.Parallel()
	for _, p := range sample(examples(t), 5) {
		var before rate.Level
		for allowed := work.Budget(0); ; allowed = 8*allowed + 20 {
			budget := allowed
			got := rate.Rate(p.Digits, &budget)
			if got.Level > p.level || got.Level < max(before, 10) || got.Hardest == 0 || got.AtLeast != budget.Exhausted() {
				t.Fatalf("Rate(%v) with %d = %+v, after %v with less; the rating is %v", p.Sudoku, allowed, got, before, p.level)
			}
			if budget < -2*work.Millisecond {
				t.Fatalf("Rate(%v) overspent %d by %d", p.Sudoku, allowed, -budget)
			}
			if before = got.Level; !got.AtLeast {
				break
			}
		}
	}
}

// Solvers are reused, and must remember nothing of the puzzle before.
func TestWorkIsTheSameEachTime(t *testing.T) {
	t.Parallel()
	puzzles, left := sample(examples(t), 5), map[string]work.Budget{}
	for range 2 {
		for _, p := range puzzles {
			budget := ample()
			rate.Rate(p.Digits, budget)
			if before, ok := left[p.String()]; ok && before != *budget {
				t.Errorf("Rate(%v) left %d, and then %d", p.Sudoku, before, *budget)
			}
			left[p.String()] = *budget
		}
		slices.Reverse(puzzles)
	}
}

func TestDisguiseKeepsEverydayRatings(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(1, 2))
	for _, p := range examples(t) {
		if p.level < 45 {
			checkRatings(t, []rated{{puzzletest.Disguise(rng, p.Sudoku), p.level}})
		}
	}
}

func TestLevelNames(t *testing.T) {
	for level, want := range map[rate.Level]string{
		10: "1.0 easy", 12: "1.2 easy", 15: "1.5 medium", 23: "2.3 medium", 25: "2.5 hard", 48: "4.8 hard",
		50: "5.0 very hard", 64: "6.4 very hard", 65: "6.5 diabolical", 84: "8.4 diabolical", 85: "8.5 extreme", 101: "10.1 extreme",
	} {
		if got := level.String() + " " + level.Word(); got != want {
			t.Errorf("Level(%d) is %q; want %q", int(level), got, want)
		}
	}
}

func BenchmarkRate(b *testing.B) {
	all := readRated(b, sharedtest.Lines(b, "puzzles/rated.txt"))
	for _, band := range [][2]rate.Level{{12, 23}, {25, 38}, {40, 48}, {50, 61}, {62, 69}, {70, 75}, {77, 81}, {82, 87}, {88, 93}} {
		puzzles := slices.DeleteFunc(slices.Clone(all), func(p rated) bool { return p.level < band[0] || p.level > band[1] })
		rand.New(rand.NewPCG(1, 2)).Shuffle(len(puzzles), func(i, j int) { puzzles[i], puzzles[j] = puzzles[j], puzzles[i] })
		b.Run(fmt.Sprintf("%v-%v", band[0], band[1]), func(b *testing.B) {
			b.ReportAllocs()
			const plenty = work.Budget(1 << 60)
			budget := plenty
			for i := 0; b.Loop(); i++ {
				rate.Rate(puzzles[i%len(puzzles)].Digits, &budget)
			}
			b.ReportMetric(float64(b.Elapsed())/float64(plenty-budget), "ns/unit")
		})
	}
}
