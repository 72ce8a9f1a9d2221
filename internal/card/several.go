package card

import (
	"fmt"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/card/words"
	"github.com/gridjudge/gridjudge/internal/judge"
	"github.com/gridjudge/gridjudge/internal/render"
)

// explainSeveral counts the solutions and shows where they differ. Past the
// first step it offers clues that leave just one.
func (c *Card) explainSeveral(s *grid.Sudoku, e judge.Explanation, step int) {
	c.Title, c.Mood = "It has "+words.Counted(e.Count, "solution"), Caution
	if !e.Counted {
		c.Title = "It has at least " + words.Counted(e.Count, "solution")
	}
	if s.HasProgress() {
		c.say("It's the puzzle, not you: the givens have several solutions. What follows counts your digits as givens too.")
	}
	text := undetermined(s, e.Undetermined)
	marks := render.Marks{Tints: render.Toned(e.Undetermined, render.Caution), Unknowns: e.Undetermined}
	c.say(text)

	key := "Each cell that is not determined has a question mark."
	switch {
	case e.ExtraClues == nil:
	case step == WhyInBrief:
		c.offer("Make it unique", AskWhy, WhyInFull)
	default:
		key = "Added clues are outlined."
		text = fmt.Sprintf("Adding %s makes it unique: %s.", words.Counted(len(e.ExtraClues), "clue"), placements(e.ExtraClues))
		marks.Outlines, marks.Added = render.Toned(cellsOf(e.ExtraClues), render.Good), e.ExtraClues
		c.say(text)
	}
	if marks.Unknowns != nil || marks.Added != nil {
		c.say(key)
		c.draw(text+" "+key, marks)
	}
}

// undetermined tells of the cells that differ between solutions: nil if the
// search for them was cut short.
func undetermined(s *grid.Sudoku, cells []grid.Cell) string {
	const mostNamed = 24
	if cells == nil {
		return "Finding the cells where they differ took more than the work budget."
	}
	text := words.Counted(len(cells), "cell") + " are not determined"
	if len(cells) <= mostNamed {
		text += ": " + words.Commas(cells)
	}
	if len(cells)+s.Filled() < len(s.Digits) {
		text += ". Every other cell is the same in all solutions"
	}
	return text + "."
}
