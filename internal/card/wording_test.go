package card_test

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/gridjudge/gridjudge/internal/card"
	"github.com/gridjudge/gridjudge/internal/judge"
	"github.com/gridjudge/gridjudge/internal/rate"
)

var update = flag.Bool("update", false, "rewrite testdata/cards.txt")

// The file holds each example's public card, and the cards behind its buttons.
func TestWording(t *testing.T) {
	const file = "testdata/cards.txt"
	var got strings.Builder
	for _, e := range examples() {
		fmt.Fprintf(&got, "=== %s\n", e.name)
		writeCards(t, &got, card.For(e.post.Reports(), card.Public), 0)
		got.WriteString("\n")
	}
	if *update {
		if err := os.WriteFile(file, []byte(got.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(strings.Split(string(want), "\n"), strings.Split(got.String(), "\n")); diff != "" {
		t.Errorf("cards differ from %s; -update rewrites it (-want +got):\n%s", file, diff)
	}
}

// writeCards writes c, then presses its buttons. Of a hint it shows the first stage only.
func writeCards(t *testing.T, out *strings.Builder, c card.Card, depth int) {
	indent := strings.Repeat("    ", depth)
	for _, line := range cardLines(c) {
		out.WriteString(indent + line + "\n")
	}
	controls, state := c.Controls()
	for _, control := range controls {
		out.WriteString(indent + "[" + control.Label + "]\n")
		if control.ID != "" && control.Label != "Next" && !strings.HasPrefix(control.Label, "Board") {
			writeCards(t, out, press(t, control, state), depth+1)
		}
	}
}

func press(t *testing.T, control card.Control, state []byte) card.Card {
	t.Helper()
	p, err := card.ReadPress(control.ID, func() ([]byte, error) { return state, nil })
	if err != nil {
		t.Fatal(err)
	}
	answer := p.Answer()
	if answer.Audience != card.Private {
		t.Errorf("%s answers in public", control.Label)
	}
	return answer
}

// cardLines writes a card's secrets in ||bars||.
func cardLines(c card.Card) []string {
	lines := []string{[...]string{"green", "blue", "amber", "red"}[c.Mood] + ": " + c.Title}
	add := func(prefix, text string, secret bool) {
		if text != "" && secret {
			lines = append(lines, prefix+"||"+text+"||")
		} else if text != "" {
			lines = append(lines, prefix+text)
		}
	}
	add("byline: ", c.Byline, false)
	for _, p := range c.Paragraphs {
		add("", p.Text, false)
		for _, item := range p.Items {
			add("- ", item, p.Secret)
		}
		add("  ", p.Code, p.Secret)
	}
	if c.Picture != nil {
		add("picture: ", c.Picture.Alt, c.Picture.Secret)
	}
	for _, file := range c.Files {
		for line := range strings.Lines(string(file.Data)) {
			add(file.Name+": ", strings.TrimSpace(line), false)
		}
	}
	return lines
}

func TestNextLeadsThroughEveryHintToTheSolution(t *testing.T) {
	for name, post := range map[string]judge.Post{
		"fresh":         sudoku(sound),
		"in progress":   sudoku("53+4.7...." + lowerRows),
		"pencil-marked": marked(sudoku(sound)),
	} {
		c := card.For(post.Reports(), card.Public)
		presses := 0
		for label := "Hint"; ; label, presses = "Next", presses+1 {
			controls, state := c.Controls()
			i := slices.IndexFunc(controls, func(c card.Control) bool { return c.Label == label })
			if i < 0 {
				break
			}
			c = press(t, controls[i], state)
		}
		// Each hint of this puzzle places a digit, in three stages.
		if open := 81 - post.Pastes[0].Sudoku.Filled(); presses != 3*open || c.Title != fmt.Sprintf("Hint %d: last cell", open) {
			t.Errorf("%s: %d presses for %d open cells, ending in %q", name, presses, open, c.Title)
		}
	}
}

// These reports are made by hand, since running a budget out takes seconds.
func TestABudgetThatRanOutIsNeverAVerdict(t *testing.T) {
	paste := sudoku(sound).Pastes[0]
	unknown := judge.Report{Paste: paste, Visible: judge.Unknown, Solutions: judge.Unknown}
	late := unknown
	late.PastBudget = true
	cutShort := func(level rate.Level, technique rate.Technique) card.Card {
		rating := &rate.Rating{Level: level, Hardest: technique, AtLeast: true}
		return card.Verdict(&judge.Report{Paste: paste, Visible: judge.Unique, Solutions: judge.Unique, Rating: rating}, card.Public)
	}
	for want, c := range map[string]card.Card{
		"amber: Valid, but whether it can be finished is unknown\nNo rule is broken, but the search for solutions ran out": card.Verdict(&unknown, card.Public),
		"Earlier boards used up the work budget":                                                    card.Verdict(&late, card.Public),
		"2 valid (1 unknown, 1 past the work budget, given the rules check only)":                   card.For([]judge.Report{unknown, late}, card.Public),
		"amber: A solution\nThe search for others ran out":                                          card.Solution(judge.NewExplainer(&unknown, judge.Options{})),
		"this one is not known to have it":                                                          card.Hint(judge.NewExplainer(&unknown, judge.Options{}), 0),
		"diabolical or above (SE at least 7.5). Hardest technique needed: Nishio, or a harder one.": cutShort(75, rate.Nishio),
		"Difficulty: extreme (SE at least 9.5).":                                                    cutShort(95, rate.NestedChains),
	} {
		if got := strings.Join(cardLines(c), "\n"); !strings.Contains(got, want) {
			t.Errorf("want %q in:\n%s", want, got)
		}
	}
}
