package card

import (
	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/card/words"
	"github.com/gridjudge/gridjudge/internal/judge"
	"github.com/gridjudge/gridjudge/internal/render"
)

// Solution shows a sudoku's solution privately: that of its givens, if they
// have just one, whatever the player has entered.
func Solution(x *judge.Explainer) Card {
	c := about(x.Report, Private)
	review := x.Review()
	solution := review.Solution
	if solution == nil && x.Visible != judge.None {
		solution = x.AnySolution()
	}
	c.Mood = Caution
	switch {
	case solution == nil:
		c.Title = "There is no solution to show"
		c.say(whyNoSolution(x.Visible, review.Givens))
	case review.Solution == nil && x.Visible == judge.Multiple:
		c.Title = "One of its solutions"
	case review.Solution == nil:
		c.Title = "A solution"
		c.say("The search for others ran out of its work budget.")
	case review.Givens == judge.Multiple:
		c.Title = "The solution that fits your digits"
		c.say("The givens alone have several.")
	default:
		c.Title, c.Mood = "The solution", Good
	}
	if solution != nil {
		c.showSolution(x.Sudoku, solution, review.WrongDigits)
	}
	c.allowForUnseenRules(x.Report)
	return c
}

func whyNoSolution(board, givens judge.Solutions) string {
	switch {
	case board != judge.None:
		return "The search for one ran out of its work budget."
	case givens == judge.Multiple:
		return "The givens have several solutions, and your digits fit none of them."
	default:
		return "There is no way to finish this board."
	}
}

// showSolution fills the board in. Wrong digits make way for the true ones, and
// are outlined.
func (c *Card) showSolution(s *grid.Sudoku, solution grid.Digits, wrong []grid.Cell) {
	board := s.With(make(grid.Digits, len(solution)))
	board.Placed = s.Placed
	marks := render.Marks{Outlines: render.Toned(wrong, render.Caution)}
	for i, d := range solution {
		if s.Digits[i] == d {
			board.Digits[i] = d
		} else {
			marks.Added = append(marks.Added, grid.Candidate{Cell: grid.CellAt(i, board.Size), Digit: d})
		}
	}
	if wrong != nil {
		c.say("It differs from your board in " + words.All(wrong) + ".")
	}
	c.Paragraphs = append(c.Paragraphs, Paragraph{Code: solution.String()})
	c.Picture = &Picture{Alt: "The solved sudoku, in reading order: " + solution.String(), sudoku: board, marks: marks}
}
