package card

import (
	"fmt"
	"strings"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/judge"
	"github.com/gridjudge/gridjudge/internal/render"
)

// Steps of an explanation. Each gives away more than the one before.
const (
	WhyInBrief = iota
	whyInNumbers
	WhyInFull
)

// Explainable reports whether Why has anything to say of a board.
func Explainable(r *judge.Report) bool {
	if r.Game != nil {
		return r.Game.ToMove != grid.Blank
	}
	return r.Sudoku != nil && !r.Solved() && r.Visible != judge.Unknown && r.Visible != judge.NotCounted
}

// Why explains a verdict privately, as far as step. The board must be Explainable.
func Why(x *judge.Explainer, step int) Card {
	if x.Game != nil {
		return bestPlay(x.Report)
	}
	c := about(x.Report, Private)
	switch e := x.Explain(); {
	case e.Mistakes() > 0:
		c.explainMistakes(x.Sudoku, e.Review, step)
	case x.Visible == judge.None:
		c.explainNoSolution(x.Sudoku, e)
	case x.Visible == judge.Multiple:
		c.explainSeveral(x.Sudoku, e, step)
	default:
		c.explainUnique(x.Sudoku, e.Givens)
	}
	c.allowForUnseenRules(x.Report)
	c.offerSolver(x.Report)
	return c
}

func (c *Card) explainNoSolution(s *grid.Sudoku, e judge.Explanation) {
	c.Title, c.Mood = "Why it can't be finished", Caution
	switch {
	case s.HasProgress() && e.Givens == judge.None:
		c.Title = "It's the puzzle, not you"
		c.say("The givens have no solution, whatever you enter.")
	case s.HasProgress() && e.Givens == judge.Multiple:
		c.say("The givens have several solutions, and your digits fit none of them.")
	}
	switch {
	case !e.CoreFound:
		c.say("It has no solution, but narrowing that down to a few digits took more than the work budget.")
	case len(e.Core) == 0:
		c.say("The clues contradict each other even on an empty board, so no digit is to blame.")
	case len(e.Core) == 1:
		text := "No solution has " + placements(held(s, e.Core)) + ", though the clues can be met without it."
		c.say(text)
		c.draw(text, highlight(e.Core, render.Caution))
	default:
		text := fmt.Sprintf("These %d digits can't all stand: %s.", len(e.Core), placements(held(s, e.Core)))
		c.say(text, "By themselves they leave no solution; take any one away and the rest of them can be finished.")
		c.draw(text+" They are outlined.", highlight(e.Core, render.Caution))
	}
}

func (c *Card) explainUnique(s *grid.Sudoku, givens judge.Solutions) {
	c.Title, c.Mood = "Why it is unique", Good
	c.say("A complete search found one way to finish the board and ruled out every other.")
	switch {
	case givens == judge.Multiple:
		c.Mood = Caution
		c.say("The givens alone have several solutions, though: your digits chose among them.")
	case givens == judge.Unique && s.HasProgress():
		c.Title = "No mistakes so far"
		c.say("Every digit that you placed is right.")
	}
	if s.FullyMarked() {
		c.say("Your pencil marks still hold every true digit.")
	}
}

// held pairs cells with the digits that they hold.
func held(s *grid.Sudoku, cells []grid.Cell) []grid.Candidate {
	digits := make([]grid.Candidate, len(cells))
	for i, cell := range cells {
		digits[i] = grid.Candidate{Cell: cell, Digit: s.At(cell)}
	}
	return digits
}

func cellsOf(digits []grid.Candidate) []grid.Cell {
	cells := make([]grid.Cell, len(digits))
	for i, d := range digits {
		cells[i] = d.Cell
	}
	return cells
}

// placements returns "5 in r1c1, 3 in r4c7".
func placements(digits []grid.Candidate) string {
	items := make([]string, len(digits))
	for i, d := range digits {
		items[i] = d.Digit.String() + " in " + d.Cell.String()
	}
	return strings.Join(items, ", ")
}
