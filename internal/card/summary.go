package card

import (
	"fmt"

	"github.com/gridjudge/gridjudge/internal/card/words"
	"github.com/gridjudge/gridjudge/internal/judge"
)

// MostListed is how many boards are shown one by one.
const MostListed = 10

// Brief is a board's verdict and rating in one line that spoils nothing.
func Brief(r *judge.Report) string {
	text, _ := headline(r)
	if r.Rating != nil {
		text += " (" + rating(r) + ")"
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
	some := func(n int) string { return words.Grouped(n) + " of " + words.Counted(t.Total(), "board") }
	all := "all " + words.Counted(t.Total(), "board")
	if t.Total() == 2 {
		all = "both boards"
	}
	switch notUnique := t.Multiple + t.Unknown + t.PastBudget; {
	case t.Invalid > 0:
		return "Invalid: " + some(t.Invalid), Bad
	case t.Unreadable > 0:
		return "Valid, but " + some(t.Unreadable) + " can't be read", Caution
	case t.None > 0:
		return "Valid, but " + some(t.None) + " can't be finished", Caution
	case notUnique > 0:
		return "Valid, but " + some(notUnique) + " can't be called unique", Caution
	default:
		return "Valid: " + all, Good
	}
}

// list adds the i-th board to a summary, with a button for its own card.
func (c *Card) list(i int) {
	r, label := &c.reports[i], fmt.Sprintf("Board %d", i+1)
	entry := Paragraph{Text: label + ": " + Brief(r)}
	if r.Err != nil {
		entry.Text = fmt.Sprintf("%s, on line %d: %s", label, r.Line, Brief(r))
		if r.Spoiler {
			entry.Items = []string{words.Capitalised(Cause(r))}
		}
	} else {
		entry.Items, entry.Code = Conflicts(r), asRead(r)
		c.buttons = append(c.buttons, button{label: label, action: AskVerdict, step: i, board: i})
	}
	if entry.Secret = c.hides(r); entry.Secret && r.Fogged() {
		entry = Paragraph{Text: entry.Text}
	}
	c.Paragraphs = append(c.Paragraphs, entry)
}

// troubles names, by line, the boards that are unreadable, invalid or dead.
func troubles(reports []judge.Report) (items []string) {
	for i := range reports {
		if r := &reports[i]; !r.Valid() || r.Solutions == judge.None {
			items = append(items, fmt.Sprintf("Line %d: %s", r.Line, Brief(r)))
		}
	}
	if len(items) > MostListed {
		items = append(items[:MostListed], "…and "+words.Grouped(len(items)-MostListed)+" more")
	}
	return items
}
