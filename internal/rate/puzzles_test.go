package rate_test

import (
	"os"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/puzzletest"
	"github.com/gridjudge/gridjudge/internal/rate"
	"github.com/gridjudge/gridjudge/internal/work"
)

// A rated puzzle has the level that Sukaku Explainer gives it.
type rated struct {
	*grid.Sudoku
	level rate.Level
}

func readRated(tb testing.TB, lines []string) (puzzles []rated) {
	tb.Helper()
	for _, line := range lines {
		if strings.HasPrefix(line, "#") {
			continue
		}
		digits, rating, _ := strings.Cut(line, " ")
		tenths, err := strconv.Atoi(strings.Replace(rating, ".", "", 1))
		if err != nil {
			tb.Fatal(err)
		}
		puzzles = append(puzzles, rated{puzzletest.Sudoku(digits), rate.Level(tenths)})
	}
	return puzzles
}

// examples are the project's own puzzles, which between them need every technique.
func examples(tb testing.TB) []rated {
	tb.Helper()
	data, err := os.ReadFile("testdata/examples.txt")
	if err != nil {
		tb.Fatal(err)
	}
	return readRated(tb, strings.Split(strings.TrimSpace(string(data)), "\n"))
}

// stride is 1 in a thorough run, which is CI's unless it is both short and under
// the race detector, and otherwise n.
func stride(n int) int {
	info, ok := debug.ReadBuildInfo()
	racing := ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
	if os.Getenv("GRIDJUDGE_REQUIRE_SHARED") != "" && (!racing || !testing.Short()) {
		return 1
	}
	return n
}

// sample returns everything in a thorough run, and otherwise every n-th item.
func sample[T any](all []T, n int) (some []T) {
	for chunk := range slices.Chunk(all, stride(n)) {
		some = append(some, chunk[0])
	}
	return some
}

func ample() *work.Budget { return new(10 * work.Second) }

func path(digits grid.Digits, candidates []grid.DigitSet) []rate.Step {
	return slices.Collect(rate.Path(digits, candidates, ample()))
}
