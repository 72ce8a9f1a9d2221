package card

import (
	"fmt"

	"github.com/gridjudge/gridjudge/internal/judge"
)

// MostListed is how many boards are shown one by one.
const MostListed = 10

// Brief is a board's verdict and rating in one line that spoils nothing.
func Brief(r *judge.Report) string {
	text, _ := Headline(r)
	if r.Rating != nil {
		text += " (" + Rating(r) + ")"
	}
	if r.PastBudget {
		text += " (past the work budget: rules check only)"
	}
	return text
}

// summary lists several boards in order, or past MostListed attaches them as CSV.
func summary(reports []judge.Report, tally Tally, audience Audience) Card {
	c := Card{Audience: audience, reports: reports}
	c.Title, c.Mood = summaryHeadline(tally)
	c.say(tally.String() + ".")
	if len(reports) > MostListed {
		c.say("The attached CSV has every verdict, in order.")
		if troubled := troubles(reports); troubled != nil {
			c.Paragraphs = append(c.Paragraphs, Paragraph{Items: troubled})
		}
		c.Files = append(c.Files, verdictsCSV(reports))
		return c
	}
	for i := range reports {
		c.list(i)
	}
	return c
}

func summaryHeadline(t Tally) (string, Mood) {
	boards := counted(t.Total(), "board")
	switch {
	case t.Invalid > 0:
		return fmt.Sprintf("Invalid: %s of %s", grouped(t.Invalid), boards), Bad
	case t.Unreadable > 0:
		return fmt.Sprintf("Valid, but %s of %s can't be read", grouped(t.Unreadable), boards), Caution
	case t.None+t.Multiple+t.Unknown+t.PastBudget > 0:
		return "Valid: all " + boards + ", but not all are shown to be unique", Caution
	default:
		return "Valid: all " + boards, Good
	}
}

// list adds the i-th board to a summary, with a button for its own card.
func (c *Card) list(i int) {
	r := &c.reports[i]
	if r.Err != nil {
		c.say(fmt.Sprintf("Board %d, on line %d: %s", i+1, r.Line, Brief(r)))
		return
	}
	entry := Paragraph{Text: fmt.Sprintf("Board %d: %s", i+1, Brief(r)), Items: Conflicts(r), Code: Cells(r)}
	if c.Audience == Public && Spoils(r) {
		entry.Secret = true
		if r.Fogged() {
			entry = Paragraph{Text: entry.Text}
		}
	}
	c.Paragraphs = append(c.Paragraphs, entry)
	c.buttons = append(c.buttons, button{label: fmt.Sprintf("Board %d", i+1), action: AskVerdict, step: i, board: i})
}

// troubles names, by line, the boards that are unreadable, invalid or dead.
func troubles(reports []judge.Report) (items []string) {
	for i := range reports {
		if r := &reports[i]; !r.Valid() || r.Solutions == judge.None {
			items = append(items, fmt.Sprintf("Line %d: %s", r.Line, Brief(r)))
		}
	}
	if len(items) > MostListed {
		items = append(items[:MostListed], "…and "+grouped(len(items)-MostListed)+" more")
	}
	return items
}
