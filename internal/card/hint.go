package card

import (
	"fmt"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/card/lesson"
	"github.com/gridjudge/gridjudge/internal/card/words"
	"github.com/gridjudge/gridjudge/internal/judge"
	"github.com/gridjudge/gridjudge/internal/rate"
	"github.com/gridjudge/gridjudge/internal/render"
)

// Each deduction is revealed in stages.
const (
	hintWhere = iota
	hintTechnique
	HintDeduction
	hintStages
)

// Hint helps privately from the player's position. Its steps run through the
// stages of the first deduction, then those of the next. A button holds only
// that number, so the path is walked again on each press.
func Hint(x *judge.Explainer, step int) Card {
	if c, refused := noHint(x); refused {
		return c
	}
	number, finished := 0, false
	for deduction := range x.Steps() {
		finished = deduction.Solves()
		if number++; number > step/hintStages {
			c := hint(x.Report, deduction, number, step%hintStages)
			if !finished || step%hintStages != HintDeduction {
				c.offer("Next", AskHint, step+1)
			}
			return c
		}
	}
	c := about(x.Report, Private)
	c.Title, c.Mood = "No further hint", Neutral
	if number == 0 {
		c.Title = "No hint"
	}
	c.say(pathEnd(finished))
	return c
}

// Path lists every deduction from the player's position to the end.
func Path(x *judge.Explainer) Card {
	if c, refused := noHint(x); refused {
		return c
	}
	c := about(x.Report, Private)
	c.Title, c.Mood = "Step by step", Neutral
	number, finished := 0, false
	for deduction := range x.Steps() {
		number++
		c.say(fmt.Sprintf("%d. %s (%v): %s", number, words.Capitalised(deduction.Technique.String()), deduction.Level, lesson.Deduction(deduction)))
		finished = deduction.Solves()
	}
	c.say(pathEnd(finished), unseenCaveat(x.Report))
	return c
}

func pathEnd(finished bool) string {
	if finished {
		return "That solves the puzzle."
	}
	return "The next deduction is beyond the techniques that gridjudge knows, or past its work budget."
}

// noHint says why a board can have no hint, if it can't.
func noHint(x *judge.Explainer) (c Card, refused bool) {
	c = about(x.Report, Private)
	c.Title, c.Mood = "No hint", Caution
	if x.Sudoku == nil || !x.Sudoku.IsClassic() {
		c.say("Hints are for classic 9×9 sudoku.")
		return c, true
	}
	switch review := x.Review(); {
	case review.Mistakes() > 0:
		c.explainMistakes(x.Sudoku, review, WhyInBrief)
	case x.Solved():
		c.Mood = Good
		c.say("The puzzle is solved already.")
	case x.Visible == judge.None:
		c.Title = "Something has already gone wrong"
		c.say("This board can't be finished: there is a mistake in it, so any hint would mislead you.")
		c.offer("Why?", AskWhy, WhyInBrief)
	case x.Visible == judge.Multiple:
		c.say("Hints need a board with exactly one solution, and this one has several.")
	case x.Visible != judge.Unique:
		c.say("Hints need a board with exactly one solution, and this one is not known to have it.")
	default:
		return Card{}, false
	}
	c.allowForUnseenRules(x.Report)
	return c, true
}

func hint(r *judge.Report, deduction rate.Step, number, stage int) Card {
	c := about(r, Private)
	c.Mood = Neutral
	text, marks := lesson.Where(deduction)
	c.Title = fmt.Sprintf("Hint %d: where to look", number)
	c.say(text)
	if stage >= hintTechnique {
		c.Title = fmt.Sprintf("Hint %d: %v", number, deduction.Technique)
		c.say(lesson.Technique(deduction))
	}
	if stage == HintDeduction {
		text, marks = lesson.Deduction(deduction), lesson.Marks(deduction)
		c.say(text)
	}
	c.say(unseenCaveat(r))
	c.Picture = position(r.Sudoku, deduction, marks)
	c.Picture.Alt = "The board, with the hint marked. " + text
	return c
}

// position pictures the board before a deduction, drawing what earlier hints
// placed as the player's digits.
func position(start *grid.Sudoku, deduction rate.Step, marks render.Marks) *Picture {
	board := start.With(deduction.Digits)
	board.Placed = make([]bool, len(board.Digits))
	for i, given := range start.Givens().Digits {
		board.Placed[i] = given != board.Digits[i]
	}
	if start.FullyMarked() {
		board.Marks = deduction.Candidates
	}
	return &Picture{sudoku: board, marks: marks}
}
