package card

import (
	"strings"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/card/words"
	"github.com/gridjudge/gridjudge/internal/judge"
	"github.com/gridjudge/gridjudge/internal/render"
)

// explainMistakes says that there is a mistake, then how many, then where.
func (c *Card) explainMistakes(s *grid.Sudoku, review judge.Review, step int) {
	c.Mood = Caution
	if step == WhyInBrief {
		c.Title = "The puzzle is fine, but you have made a mistake"
		switch {
		case review.Givens != judge.Unique:
			c.Title = "You have made a mistake"
			c.say("With your digits the board has exactly one solution, but your pencil marks rule it out.")
		case s.HasProgress():
			c.say("The givens have exactly one solution, and something that you entered doesn't fit it.")
		default:
			c.say("The digits have exactly one solution, but your pencil marks rule it out.")
		}
		c.offer("How many?", AskWhy, whyInNumbers)
		return
	}

	lost := cellsOf(review.LostMarks)
	var findings []string
	found := func(cells []grid.Cell, what string) {
		finding := words.Counted(len(cells), "cell") + " " + what
		if step == WhyInFull {
			finding += ": " + words.Commas(cells)
		}
		if len(cells) > 0 {
			findings = append(findings, finding)
		}
	}
	found(review.WrongDigits, "with a wrong digit")
	found(lost, "whose pencil marks leave out the true digit")
	c.Title = "You have made " + words.Counted(review.Mistakes(), "mistake")
	c.Paragraphs = append(c.Paragraphs, Paragraph{Items: findings})
	if step == whyInNumbers {
		c.offer("Which cells?", AskWhy, WhyInFull)
		return
	}
	c.draw("Mistakes are outlined. "+strings.Join(findings, ". ")+".", highlight(append(lost, review.WrongDigits...), render.Bad))
}
