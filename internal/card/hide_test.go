package card_test

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/card"
	"github.com/gridjudge/gridjudge/internal/judge"
	"github.com/gridjudge/gridjudge/internal/puzzletest"
	"github.com/gridjudge/gridjudge/parse"
)

// spoilingPaste is a board, sound or not, in bars, under fog or nearly finished.
func spoilingPaste(rng *rand.Rand) parse.Paste {
	if rng.IntN(6) == 0 {
		board := new(grid.TicTacToe)
		for range rng.IntN(9) {
			board[rng.IntN(9)] = grid.Mark(1 + rng.IntN(2))
		}
		return parse.Paste{TicTacToe: board, Spoiler: true}
	}
	s := puzzletest.Solved(rng)
	paste, emptied := parse.Paste{Sudoku: s}, rng.IntN(55)
	switch rng.IntN(3) {
	case 0:
		paste.Spoiler = true
	case 1:
		paste.Setter = &parse.Setter{Fog: true}
	default:
		emptied = rng.IntN(21) // 61 cells are three quarters
	}
	for range rng.IntN(3) {
		s.Digits[rng.IntN(81)] = grid.Digit(1 + rng.IntN(9))
	}
	for _, i := range rng.Perm(81)[:emptied] {
		s.Digits[i] = 0
	}
	if rng.IntN(3) == 0 {
		s.Clues = []grid.Clue{{Rule: grid.Even, Cells: []grid.Cell{grid.CellAt(rng.IntN(81), 9)}}}
	}
	return paste
}

// inTheOpen is all that a card shows to someone who clicks on nothing.
func inTheOpen(c card.Card) string {
	shown := []string{c.Title, c.Byline}
	for _, p := range c.Paragraphs {
		if shown = append(shown, p.Text); !p.Secret {
			shown = append(append(shown, p.Items...), p.Code)
		}
	}
	if c.Picture != nil {
		if shown = append(shown, c.Picture.Alt); !c.Picture.Secret {
			shown = append(shown, c.Picture.Text(false))
		}
	}
	for _, file := range c.Files {
		shown = append(shown, string(file.Data))
	}
	controls, _ := c.Controls()
	for _, control := range controls {
		shown = append(shown, control.Label, control.URL)
	}
	return strings.Join(shown, "\n")
}

func TestAPublicCardShowsNoCellOfABoardThatCouldSpoil(t *testing.T) {
	// A cell's name, a repeated digit, a run of cells, or a drawn frame.
	tellsOfCells := regexp.MustCompile(`r\d+c\d+|\ds in|[\d.XO]{9}|│|row by row`)
	rng := rand.New(rand.NewPCG(13, 14))
	for range 300 {
		var post judge.Post
		for range 1 + rng.IntN(2)*rng.IntN(14) {
			post.Pastes = append(post.Pastes, spoilingPaste(rng))
		}
		reports := post.Reports()
		first, last := &reports[0], &reports[len(reports)-1]
		for _, c := range []card.Card{
			card.For(reports, card.Public),
			card.Failure(first, judge.RequireUnique, false, []*judge.Report{last}),
			card.Press{Action: card.AskToShare, Post: post}.Answer(),
		} {
			if shown := inTheOpen(c); tellsOfCells.MatchString(shown) {
				t.Fatalf("%q is in the open:\n%s", tellsOfCells.FindString(shown), shown)
			}
		}

		public, private := card.Verdict(first, card.Public), card.Verdict(first, card.Private)
		if !tellsOfCells.MatchString(inTheOpen(private)) {
			t.Fatalf("a private card hides its board:\n%s", inTheOpen(private))
		}
		// A click opens spoiler bars, so fog needs more than those.
		hasSecret := slices.ContainsFunc(public.Paragraphs, func(p card.Paragraph) bool { return p.Secret })
		if first.Fogged() && (public.Picture != nil || hasSecret) {
			t.Fatalf("a click would lift the fog:\n%s", strings.Join(cardLines(public), "\n"))
		}
	}
}
