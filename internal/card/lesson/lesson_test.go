package lesson

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/puzzletest"
	"github.com/gridjudge/gridjudge/internal/rate"
	"github.com/gridjudge/gridjudge/internal/render"
	"github.com/gridjudge/gridjudge/internal/work"
)

// exampleSteps are the steps of puzzles that between them need every technique.
var exampleSteps = sync.OnceValues(func() (steps []rate.Step, err error) {
	data, err := os.ReadFile("../../rate/testdata/examples.txt")
	for line := range strings.Lines(string(data)) {
		if digits, _, _ := strings.Cut(line, " "); digits != "#" {
			steps = slices.AppendSeq(steps, rate.Path(puzzletest.Sudoku(digits).Digits, nil, new(10*work.Second)))
		}
	}
	return steps, err
})

func stepsToTell(t *testing.T) []rate.Step {
	t.Helper()
	steps, err := exampleSteps()
	if err != nil {
		t.Fatal(err)
	}
	return steps
}

// The file holds the wording of the first example of each kind of deduction.
func TestWording(t *testing.T) {
	const file = "testdata/steps.txt"
	firsts := slices.Clone(stepsToTell(t))
	kind := func(s rate.Step) int { return int(s.Technique)<<16 | int(s.Deadly.Escape)<<8 | int(s.Argument) }
	slices.SortStableFunc(firsts, func(a, b rate.Step) int { return kind(a) - kind(b) })
	var hints []string
	for _, step := range slices.CompactFunc(firsts, func(a, b rate.Step) bool { return kind(a) == kind(b) }) {
		where, _ := Where(step)
		deduction := Deduction(step)
		hints = append(hints, fmt.Sprintf("%v\n%s\n%s\n%s", step.Digits, where, Technique(step), deduction))
	}
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(strings.Split(strings.TrimSpace(string(data)), "\n\n"), hints); diff != "" {
		t.Errorf("hints differ from %s (-want +got):\n%s", file, diff)
	}
}

func TestWhereGivesNothingAway(t *testing.T) {
	names := regexp.MustCompile(`r\dc\d|(rows?|columns?|box(es)?) \d((, | and )\d)*`)
	for _, step := range stepsToTell(t) {
		text, marks := Where(step)
		if rest := names.ReplaceAllString(text, "") + Technique(step); strings.ContainsAny(rest, "123456789") {
			t.Fatalf("%v names a digit early: %s", step.Technique, rest)
		}
		if len(marks.Spots)+len(marks.Links)+len(marks.Outlines)+len(marks.Added) > 0 {
			t.Fatalf("%v is marked early: %+v", step.Technique, marks)
		}
		if len(step.Placements) > 0 && len(step.Chains) == 0 && strings.Contains(text, step.Placements[0].Cell.String()) {
			t.Fatalf("%v names its cell early: %s", step.Technique, text)
		}
	}
	if _, marks := Where(stepsToTell(t)[0]); marks.Candidates != nil {
		t.Error("candidates give away the first single of an easy puzzle")
	}
}

func TestDeductionShowsItsResult(t *testing.T) {
	for _, step := range stepsToTell(t) {
		text, marks := Deduction(step), Marks(step)
		if len(text) > maxLength || strings.Contains(text, "%!") {
			t.Fatalf("%v is told in %d characters: %s", step.Technique, len(text), text)
		}
		toned := map[render.Tone][]grid.Candidate{}
		for _, spot := range marks.Spots {
			toned[spot.Tone] = append(toned[spot.Tone], spot.Candidate)
			if !marks.Candidates[spot.Cell.Index(9)].Has(spot.Digit) {
				t.Fatalf("%v on %v marks %v, which is no candidate", step.Technique, step.Digits, spot)
			}
		}
		if !slices.Equal(toned[render.Bad], step.Eliminations) || !slices.Equal(toned[render.Good], step.Placements) {
			t.Fatalf("%v on %v is marked %v", step.Technique, step.Digits, toned)
		}
		if linked := len(step.Links)+len(step.Chains) > 0; linked != (len(marks.Links) > 0) {
			t.Fatalf("%v on %v has the links %v", step.Technique, step.Digits, marks.Links)
		}
	}
}

func TestShortensLongChains(t *testing.T) {
	for ways, want := range map[int]string{2: "(last place in row 1)", 9: "more steps"} {
		chain := rate.Chain{{Candidate: grid.Candidate{Digit: 1}, On: true}}
		for i := range 16 {
			chain = append(chain, rate.Inference{Candidate: chain[0].Candidate, On: true, Causes: []int{i}, Houses: []grid.House{{Rule: grid.Row}}})
		}
		text := tellChains(rate.Step{
			Argument: rate.EveryPlace, Houses: chain[1].Houses,
			Chains: slices.Repeat([]rate.Chain{chain}, ways), Placements: []grid.Candidate{chain[0].Candidate},
		})
		if len(text) > maxLength || !strings.Contains(text, want) || !strings.HasSuffix(text, "So r1c1 is 1.") {
			t.Errorf("%d chains are told in %d characters; want %q in:\n%s", ways, len(text), want, text)
		}
	}
}
