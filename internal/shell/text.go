package shell

import (
	"fmt"
	"strings"

	"github.com/fatih/color"

	"github.com/gridjudge/gridjudge/internal/card"
	"github.com/gridjudge/gridjudge/internal/judge"
	"github.com/gridjudge/gridjudge/validate"
)

func (c cards) appendText(out []byte, r *judge.Report) []byte {
	out = appendCard(out, c.verdict, c.place, c.verdict.Byline)
	if r.Fingerprint != nil {
		out = fmt.Appendf(out, "Fingerprint\n  %v\n", r.Fingerprint)
	}
	for _, further := range c.all()[1:] {
		out = appendCard(append(out, '\n'), further)
	}
	return out
}

var moodColours = [...]color.Attribute{
	card.Good:    color.FgGreen,
	card.Neutral: color.FgBlue,
	card.Caution: color.FgYellow,
	card.Bad:     color.FgRed,
}

func appendCard(out []byte, c *card.Card, subtitles ...string) []byte {
	out = append(out, color.New(color.Bold, moodColours[c.Mood]).Sprint(c.Title)+"\n"...)
	for _, subtitle := range subtitles {
		if subtitle != "" {
			out = append(out, subtitle+"\n"...)
		}
	}
	if c.Picture != nil {
		out = append(out, "\n"+strings.TrimRight(c.Picture.Text(!color.NoColor), "\n")+"\n\n"...)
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
