package card

import (
	"fmt"
	"slices"

	"github.com/gridjudge/gridjudge/internal/card/words"
	"github.com/gridjudge/gridjudge/internal/judge"
)

// Failure is the public card for a posted board that does not meet req: what to
// fix, then the verdict. Others are the post's further boards that fail.
func Failure(r *judge.Report, req judge.Requirement, givensOnly bool, others []*judge.Report) Card {
	c := Verdict(r, Public)
	advice := shortfall(r, req)
	if givensOnly {
		advice += " Only the givens were judged, not the digits filled in."
	}
	c.Paragraphs = slices.Insert(c.Paragraphs, 0, Paragraph{Text: advice})
	c.alsoFailing(others)
	return c
}

// shortfall says what to fix in a board that does not meet req.
func shortfall(r *judge.Report, req judge.Requirement) string {
	switch {
	case r.TicTacToe != nil:
		return "Check the marks: this board is not legal whoever started."
	case !r.Valid() && r.Fogged():
		return "Fix the conflicts: /sudoku with the \"private\" option shows them to you alone."
	case !r.Valid():
		return "Fix the marked conflicts."
	case r.Solutions == judge.Multiple:
		return "A puzzle here must have exactly one solution, and this one has several: it needs more clues."
	case req == judge.RequireUnique:
		return "A puzzle here must have exactly one solution, and this one has none: check it for a wrong digit."
	default:
		return "A puzzle here must have a solution, and this one has none: check it for a wrong digit."
	}
}

// BareSolution asks for spoiler bars around a completed grid. It neither shows
// the grid nor says which puzzle it solves.
func BareSolution(others []*judge.Report) Card {
	c := Card{Title: "That solution needs spoiler bars", Mood: Caution}
	c.say("That completed grid gives away a puzzle that others may still be solving.")
	c.Paragraphs = append(c.Paragraphs, Paragraph{
		Text: "Put it in spoiler bars, outside any code block, or mark its file as a spoiler. The bars look like this", Code: "||your grid||",
	})
	c.alsoFailing(others)
	return c
}

// NearMiss is the gentle note on a posted grid that is a few cells from whole.
func NearMiss(r *judge.Report) Card {
	c := Card{Title: "That looks like a grid, but it can't be read", Mood: Neutral}
	c.Paragraphs = []Paragraph{{Items: []string{words.Capitalised(Cause(r))}, Secret: r.Spoiler}}
	return c
}

func (c *Card) alsoFailing(others []*judge.Report) {
	if len(others) == 0 {
		return
	}
	list := Paragraph{Text: fmt.Sprintf("The post has %s to fix:", words.Counted(len(others), "more board"))}
	for _, r := range others[:min(len(others), MostListed)] {
		list.Items = append(list.Items, fmt.Sprintf("Line %d: %s", r.Line, Brief(r)))
	}
	c.Paragraphs = append(c.Paragraphs, list)
}

// WithoutButtons returns the card as a record to keep, with nothing to press.
func (c Card) WithoutButtons() Card {
	c.buttons = nil
	return c
}
