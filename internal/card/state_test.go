package card_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/card"
	"github.com/gridjudge/gridjudge/internal/judge"
	"github.com/gridjudge/gridjudge/internal/puzzletest"
	"github.com/gridjudge/gridjudge/parse"
)

// shareButton returns the id and state file of the Share button on post's card.
func shareButton(post judge.Post) (id string, stateFile []byte) {
	c := card.For(post.Reports(), card.Private)
	c.OfferToShare()
	controls, stateFile := c.Controls()
	return controls[len(controls)-1].ID, stateFile
}

func randomPaste(rng *rand.Rand) parse.Paste {
	paste := parse.Paste{Line: 1 + rng.IntN(2)*rng.IntN(500), Spoiler: rng.IntN(2) == 0}
	if rng.IntN(4) == 0 {
		paste.TicTacToe = new(grid.TicTacToe)
		for i := range paste.TicTacToe {
			paste.TicTacToe[i] = grid.Mark(rng.IntN(3))
		}
		return paste
	}
	s := grid.NewSudoku([]int{4, 6, 9, 9, 9, 16}[rng.IntN(6)])
	s.Placed = make([]bool, len(s.Digits))
	for i := range s.Digits {
		s.Digits[i] = grid.Digit(rng.IntN(s.Size + 1))
		s.Placed[i] = s.Digits[i] != 0 && rng.IntN(3) == 0
	}
	if !s.HasProgress() {
		s.Placed = nil
	}
	if rng.IntN(3) == 0 {
		s.Marks = slices.Repeat([]grid.DigitSet{5}, len(s.Digits))
		s.Clues = []grid.Clue{{Rule: grid.KillerCage, Cells: []grid.Cell{{Row: 0, Col: 1}, {Row: 1, Col: 1}}, Value: 5}}
		paste.Setter = &parse.Setter{Title: "Two\nlines {", Fog: true, Unread: []string{"a drawing"}}
	}
	paste.Sudoku = s
	return paste
}

func TestButtonsCarryTheirBoards(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 8))
	for range 300 {
		post := judge.Post{Options: judge.Options{UpTo: judge.UpToRules}}
		for range 1 + rng.IntN(2)*rng.IntN(14) {
			post.Pastes = append(post.Pastes, randomPaste(rng))
		}
		id, stateFile := shareButton(post)
		press, err := card.ReadPress(id, func() ([]byte, error) { return stateFile, nil })
		if err != nil || len(id) > 100 {
			t.Fatalf("id %q: %v", id, err)
		}
		if diff := cmp.Diff(post.Pastes, press.Pastes); diff != "" {
			t.Fatal(diff)
		}
	}
}

func TestAClassicBoardNeedsNoStateFile(t *testing.T) {
	s := puzzletest.Sudoku(strings.Repeat("9", 81))
	s.Placed = slices.Repeat([]bool{true}, 81)
	if id, stateFile := shareButton(judge.Post{Pastes: []parse.Paste{{Sudoku: s, Spoiler: true, Line: 9999}}}); stateFile != nil {
		t.Errorf("the largest classic board got a state file, and the id %q", id)
	}
}

func TestStateHoldsNoSolution(t *testing.T) {
	puzzle, solution := puzzletest.Unique(rand.New(rand.NewPCG(9, 10)))
	_, stateFile := shareButton(judge.Post{Pastes: []parse.Paste{{Sudoku: puzzle, Setter: &parse.Setter{Title: "Claimed", Solution: solution.Digits}}}})
	r, err := gzip.NewReader(bytes.NewReader(stateFile))
	if err != nil {
		t.Fatal(err)
	}
	if state, _ := io.ReadAll(r); !bytes.Contains(state, []byte(`"Solution":null`)) {
		t.Errorf("state %s", state)
	}
}

// Cards stay in channels for years: these ids must keep their meaning.
func TestPostedButtonsStillWork(t *testing.T) {
	for id, wantTitle := range map[string]string{
		`gj1:why:0:71lceKUhK4ncvx4i1WUZ9ttEuxZhsGIBNgvzukViZxkgUMoAI9HEF9A176`:   "Why it is unique",
		`gj1:hint:0:71lceKUhK4ncvx4i1WUZ9ttEuxZhsGIBNgvzukViZxkgUMoAI9HEF9A176`:  "Hint 1: where to look",
		`gj1:solve:0:71lceKUhK4ncvx4i1WUZ9ttEuxZhsGIBNgvzukViZxkgUMoAI9HEF9A176`: "The solution",
	} {
		press, err := card.ReadPress(id, nil)
		if err != nil {
			t.Fatalf("%s: %v", id, err)
		}
		if got := press.Answer().Title; got != wantTitle {
			t.Errorf("%s: %q, want %q", id, got, wantTitle)
		}
	}
}

func FuzzReadPress(f *testing.F) {
	rng := rand.New(rand.NewPCG(11, 12))
	for range 12 {
		id, stateFile := shareButton(judge.Post{Pastes: []parse.Paste{randomPaste(rng)}})
		f.Add(id, stateFile)
	}
	f.Fuzz(func(t *testing.T, id string, stateFile []byte) {
		press, err := card.ReadPress(id, func() ([]byte, error) { return stateFile, nil })
		if err != nil {
			if !errors.Is(err, card.ErrBadState) {
				t.Errorf("%q: %v", id, err)
			}
			return
		}
		for _, paste := range press.Pastes {
			if s := paste.Sudoku; s != nil && (len(s.Digits) != s.Size*s.Size || int(slices.Max(s.Digits)) > s.Size) {
				t.Errorf("%q gave the board %v", id, s)
			}
		}
	})
}
