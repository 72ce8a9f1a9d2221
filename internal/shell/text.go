package shell

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/fatih/color"

	"github.com/gridjudge/gridjudge/internal/card"
	"github.com/gridjudge/gridjudge/internal/judge"
	"github.com/gridjudge/gridjudge/validate"
)

// cards are a board's verdict and whichever further cards were asked for.
type cards struct{ verdict, why, hint, steps, solution *card.Card }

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
		c.why.Paragraphs = append(c.why.Paragraphs, card.Paragraph{Text: "For more, add --why."})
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

func (c cards) appendText(out []byte, r *judge.Report) []byte {
	out = appendCard(out, *c.verdict, !color.NoColor)
	if r.Fingerprint != nil {
		out = fmt.Appendf(out, "Fingerprint\n  %v\n", r.Fingerprint)
	}
	for _, further := range c.all()[1:] {
		further.Byline = ""
		out = appendCard(append(out, '\n'), *further, !color.NoColor)
	}
	return out
}

var moodColours = [...]color.Attribute{
	card.Good:    color.FgGreen,
	card.Neutral: color.FgBlue,
	card.Caution: color.FgYellow,
	card.Bad:     color.FgRed,
}

func appendCard(out []byte, c card.Card, colour bool) []byte {
	title := c.Title
	if colour {
		title = color.New(color.Bold, moodColours[c.Mood]).Sprint(title)
	}
	out = append(out, title+"\n"...)
	if c.Byline != "" {
		out = append(out, c.Byline+"\n"...)
	}
	if c.Picture != nil {
		out = append(out, "\n"+strings.TrimRight(c.Picture.Text(colour), "\n")+"\n\n"...)
	}
	return appendParagraphs(out, c.Paragraphs)
}

func appendParagraphs(out []byte, paragraphs []card.Paragraph) []byte {
	for _, p := range paragraphs {
		if p.Text != "" {
			out = append(out, p.Text+"\n"...)
		}
		for _, item := range p.Items {
			out = append(out, "- "+item+"\n"...)
		}
		if p.Code != "" {
			out = append(out, "  "+p.Code+"\n"...)
		}
	}
	return out
}

// appendLine gives a board of a collection one line: cells, any fingerprint, verdict.
func appendLine(out []byte, r *judge.Report) []byte {
	out = append(card.AppendCells(out, r), ' ')
	if r.Fingerprint != nil {
		out = append(append(out, r.Fingerprint.String()...), ' ')
	}
	out = append(out, card.Brief(r)...)
	for _, cell := range validate.Cells(r.Faults) {
		out = append(append(out, ' '), cell.String()...)
	}
	return append(out, '\n')
}
