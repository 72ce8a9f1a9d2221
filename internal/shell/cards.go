package shell

import (
	"cmp"

	"github.com/gridjudge/gridjudge/internal/card"
	"github.com/gridjudge/gridjudge/internal/judge"
)

// cards are a board's verdict and whichever further cards were asked for.
type cards struct {
	verdict, why, hint, steps, solution *card.Card
	// place tells the board from the others of its run, if there are any.
	place string
}

func (j *Job) cards(r *judge.Report, opts judge.Options) cards {
	c := cards{verdict: new(card.Verdict(r, card.Private))}
	explainer := func() *judge.Explainer { return judge.NewExplainer(r, opts) }
	// A verdict in amber raises a question, and a shell has no button to ask it.
	raisesQuestion := r.Valid() && (r.Solutions == judge.None || r.Solutions == judge.Multiple)
	switch {
	case !card.Explainable(r):
	case j.Why:
		c.why = new(card.Why(explainer(), card.WhyInFull))
	case raisesQuestion && !j.JSON && !j.Hint && !j.Steps && !j.Solution:
		// Unasked, it gets the small budget, so that the verdict is not kept waiting.
		c.why = new(card.Why(judge.NewExplainer(r, judge.Options{}), card.WhyInBrief))
		if c.why.HasNextStep() {
			c.why.Paragraphs = append(c.why.Paragraphs, card.Paragraph{Text: "For more, add --why."})
		}
	}
	if r.Sudoku == nil {
		return c
	}
	if j.Hint {
		c.hint = new(card.Hint(explainer(), card.HintDeduction))
	}
	if j.Steps {
		c.steps = new(card.Path(explainer()))
	}
	if j.Solution {
		c.solution = new(card.Solution(explainer()))
	}
	return c
}

func (c cards) all() (all []*card.Card) {
	for _, each := range []*card.Card{c.verdict, c.why, c.hint, c.steps, c.solution} {
		if each != nil {
			all = append(all, each)
		}
	}
	return all
}

// picture returns that of the last card to have one: the most telling.
func (c cards) picture() (picture *card.Picture) {
	for _, each := range c.all() {
		picture = cmp.Or(each.Picture, picture)
	}
	return picture
}
