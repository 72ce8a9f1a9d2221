package parse_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gridjudge/gridjudge/internal/puzzletest"
	"github.com/gridjudge/gridjudge/parse"
)

// A long line is read in pieces, whose ends fall in the middle of boards.
func TestEveryBoardOfOneLongLineIsRead(t *testing.T) {
	rng := rand.New(rand.NewPCG(21, 22))
	puzzle, _ := puzzletest.Unique(rng)
	want := make([]string, 4000)
	for i := range want {
		want[i] = puzzletest.Disguise(rng, puzzle).String()
	}
	for _, between := range []string{" ", ",", `","`, " and then "} {
		pastes := parse.Text(strings.Join(want, between), parse.Sudoku)
		if len(pastes) != len(want) {
			t.Fatalf("joined by %q: %d results, want %d", between, len(pastes), len(want))
		}
		for i, paste := range pastes {
			if paste.Err != nil || paste.Sudoku.String() != want[i] || paste.Line != 1 {
				t.Fatalf("joined by %q: result %d is %+v, want %s", between, i, paste, want[i])
			}
		}
	}
}
