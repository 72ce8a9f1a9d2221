package card

import (
	"slices"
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
	if r.Sudoku.IsClassic() && !c.hides(r) {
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

// HasNextStep reports whether a button leads to more of the same explanation.
func (c *Card) HasNextStep() bool {
	return slices.ContainsFunc(c.buttons, func(b button) bool { return b.step > 0 && b.action != AskVerdict })
}
