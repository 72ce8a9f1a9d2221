package card

import (
	"strings"

	"github.com/gridjudge/gridjudge/internal/judge"
)

// An Action is what a button asks for. Posted buttons hold these values.
type Action string

// The actions.
const (
	AskVerdict  Action = "open"
	AskWhy      Action = "why"
	AskHint     Action = "hint"
	AskSolution Action = "solve"
	AskToShare  Action = "share"
)

// allBoards is the board of a button that is about the whole card.
const allBoards = -1

type button struct {
	label  string
	url    string
	action Action
	step   int
	board  int
}

func (c *Card) offer(label string, action Action, step int) {
	c.buttons = append(c.buttons, button{label: label, action: action, step: step})
}

// offerSolver links a classic board to a web solver. Discord shows a link's
// address, so a board that is hidden gets none.
func (c *Card) offerSolver(r *judge.Report) {
	if r.Sudoku.IsClassic() && (c.Audience == Private || !Spoils(r)) {
		url := "https://sudoku.coach/en/solver/" + strings.ReplaceAll(r.Sudoku.String(), ".", "0")
		c.buttons = append(c.buttons, button{label: "Open in a solver", url: url})
	}
}

// OfferToShare adds a button that posts a private card's public form. A refusal
// has nothing to share.
func (c *Card) OfferToShare() {
	share := button{label: "Share", action: AskToShare}
	if len(c.reports) > 1 {
		share.board = allBoards
	}
	if len(c.reports) > 0 {
		c.buttons = append(c.buttons, share)
	}
}

// A Press is a pressed button, with the boards that its card was about.
type Press struct {
	Action Action
	Step   int
	judge.Post
}

// Answer judges the boards again and returns the card that the button asks for.
// Budgets count work, so the verdict is the same in any process at any time.
func (p Press) Answer() Card {
	if p.Action == AskToShare {
		return For(p.Reports(), Public)
	}
	if p.Action != AskVerdict {
		p.Options.UpTo = judge.UpToSolutions
	}
	r := judge.Judge(p.Pastes[0], p.Options)
	x := judge.NewExplainer(&r, p.Options)
	switch {
	case p.Action == AskWhy && Explainable(&r):
		return Why(x, min(p.Step, WhyInFull))
	case p.Action == AskHint && r.Err == nil:
		return Hint(x, p.Step)
	case p.Action == AskSolution && r.Sudoku != nil:
		return Solution(x)
	default:
		return Verdict(&r, Private)
	}
}

// Continues reports whether the button asks for a later step of its own card.
func (p Press) Continues() bool { return p.Step > 0 && p.Action != AskVerdict }
