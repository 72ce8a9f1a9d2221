package card

import (
	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/judge"
	"github.com/gridjudge/gridjudge/internal/render"
)

// Solution shows a sudoku's solution privately: that of its givens, if they
// have just one, whatever the player has entered.
func Solution(x *judge.Explainer) Card {
	c := about(x.Report, Private)
	c.Title, c.Mood = "The solution", Good
	review := x.Review()
	solution := review.Solution
	if solution == nil && x.Visible != judge.None {
		c.Title, c.Mood = "One of its solutions", Caution
		solution = x.AnySolution()
	}
	if solution == nil {
		c.Title, c.Mood = "There is no solution to show", Caution
		c.say("No way to finish this board was found.", unseenCaveat(x.Report))
		return c
	}

	// Wrong digits make way for the true ones, and are outlined.
	board := x.Sudoku.With(make(grid.Digits, len(solution)))
	board.Placed = x.Sudoku.Placed
	marks := render.Marks{Outlines: area(review.WrongDigits, render.Caution)}
	for i, d := range solution {
		if x.Sudoku.Digits[i] == d {
			board.Digits[i] = d
		} else {
			marks.Added = append(marks.Added, grid.Candidate{Cell: grid.CellAt(i, board.Size), Digit: d})
		}
	}
	if review.WrongDigits != nil {
		c.say("It differs from your board in " + commas(review.WrongDigits) + ".")
	}
	c.say(unseenCaveat(x.Report))
	c.Paragraphs = append(c.Paragraphs, Paragraph{Code: solution.String()})
	c.Picture = &Picture{Alt: "The solved sudoku, in reading order: " + solution.String(), sudoku: board, marks: marks}
	return c
}
