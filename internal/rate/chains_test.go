package rate_test

import (
	"slices"
	"testing"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/rate"
)

var blank = grid.NewSudoku(9)

// checkChains reads a step's chains as a sceptical player would.
func checkChains(t *testing.T, step rate.Step) {
	t.Helper()
	for _, chain := range step.Chains {
		for i, inference := range chain[1:] {
			if !follows(step, chain[:i+1], inference) {
				t.Fatalf("%v on %v: %+v does not follow from %+v", step.Technique, step.Digits, inference, chain[:i+1])
			}
		}
	}
	if len(step.Chains) > 0 && !proves(step) {
		t.Fatalf("%v on %v: %+v do not prove %v %v", step.Technique, step.Digits, step.Chains, step.Placements, step.Eliminations)
	}
}

// rivals returns the other candidates of c's cell or, given a house, of its digit there.
func rivals(step rate.Step, c grid.Candidate, houses []grid.House) (others []grid.Candidate) {
	cells, digits := []grid.Cell{c.Cell}, grid.AllDigits(9)
	if len(houses) > 0 {
		cells, digits = blank.Cells(houses[0]), c.Digit.Set()
	}
	if !slices.Contains(cells, c.Cell) {
		return nil
	}
	for _, cell := range cells {
		for d := range (step.Candidates[cell.Index(9)] & digits).All() {
			if other := (grid.Candidate{Cell: cell, Digit: d}); other != c {
				others = append(others, other)
			}
		}
	}
	return others
}

func follows(step rate.Step, before rate.Chain, i rate.Inference) bool {
	var causes []grid.Candidate
	for _, cause := range i.Causes {
		if cause >= len(before) || before[cause].On != (!i.On && i.Pattern == 0) {
			return false
		}
		causes = append(causes, before[cause].Candidate)
	}
	switch others := rivals(step, i.Candidate, i.Houses); {
	case len(causes) == 0:
		return false
	case i.Pattern != 0:
		return !i.On && len(i.Houses) > 0 && i.Digits != 0
	case i.On:
		return slices.Equal(causes, others)
	default:
		return len(causes) == 1 && slices.Contains(others, causes[0])
	}
}

func proves(step rate.Step) bool {
	result, on := slices.Concat(step.Placements, step.Eliminations)[0], len(step.Placements) > 0
	says := func(c grid.Candidate, on bool) func(rate.Inference) bool {
		return func(i rate.Inference) bool { return i.Candidate == c && i.On == on }
	}
	first := step.Chains[0]
	start, end := first[0], first[len(first)-1]
	switch step.Argument {
	case rate.Loop:
		return says(start.Candidate, start.On)(end)
	case rate.Reversal:
		return says(result, !on)(start) && says(result, on)(end)
	case rate.Contradiction:
		return says(result, !on)(start) && slices.ContainsFunc(first, says(end.Candidate, !end.On))
	}
	var cases []grid.Candidate
	for _, chain := range step.Chains {
		if !says(result, on)(chain[len(chain)-1]) {
			return false
		}
		cases = append(cases, chain[0].Candidate)
	}
	if step.Argument == rate.BothWays {
		return says(start.Candidate, !start.On)(step.Chains[1][0])
	}
	return slices.Equal(cases[1:], rivals(step, start.Candidate, step.Houses))
}
