package card

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/rate"
)

// stepChains tells the chains in full sentences if they fit, then as lists, and
// at last with the middle of each list left out.
func stepChains(step rate.Step) string {
	text := stepProof(step, stepInFull)
	for keep := stepLongest / len("r1c1 is 1, "); len(text) > stepLongest && keep > 1; keep-- {
		text = stepProof(step, func(chain rate.Chain) string { return stepInBrief(chain, keep) })
	}
	return text
}

// stepProof puts one chain on a line, between an opening and a conclusion.
func stepProof(step rate.Step, tell func(rate.Chain) string) string {
	var lines []string
	for _, chain := range step.Chains {
		lines = append(lines, "Suppose "+stepClaim(chain[0])+"."+tell(chain)+stepEnding(step, chain))
	}
	told, start := strings.Join(lines, "\n"), step.Chains[0][0]
	switch step.Argument {
	case rate.Loop:
		return told + " The ring is closed, so it works backwards too: either all of this holds, or the opposite of it all does. " +
			"A candidate that is ruled out both ways is false. " + stepOutcome(step)
	case rate.Reversal, rate.Contradiction:
		return told + " That is a contradiction. " + stepOutcome(step)
	case rate.EveryPlace:
		told = fmt.Sprintf("%s has %s places for %v.\n%s", capitalised(step.Houses[0].String()), spelled(len(lines)), start.Digit, told)
	case rate.EveryCandidate:
		told = fmt.Sprintf("%v is %s.\n%s", start.Cell, stepAny(stepDigits(stepCandidates(step, start.Cell))), told)
	}
	return told + "\nEvery case ends the same way. " + stepOutcome(step)
}

func stepClaim(i rate.Inference) string {
	if i.On {
		return stepIs(i.Candidate)
	}
	return fmt.Sprintf("%v is not %v", i.Cell, i.Digit)
}

// stepInFull gives a sentence to each digit placed and each pattern used. The
// candidates that a placed digit rules out are named where they are needed.
func stepInFull(chain rate.Chain) string {
	var text strings.Builder
	for _, i := range chain[1:] {
		var cells []grid.Cell
		var digits []grid.Digit
		for _, cause := range i.Causes {
			cells, digits = append(cells, chain[cause].Cell), append(digits, chain[cause].Digit)
		}
		switch {
		case i.Pattern != 0:
			fmt.Fprintf(&text, " Then %s (%s).", stepClaim(i), stepPatternIn(i))
		case !i.On:
		case len(i.Houses) == 0:
			fmt.Fprintf(&text, " Then %v can't be %s, so it is %v.", i.Cell, stepAny(digits), i.Digit)
		default:
			fmt.Fprintf(&text, " Then %v can't go in %s, so %v has it in %v.", i.Digit, stepAny(cells), i.Houses[0], i.Cell)
		}
	}
	return text.String()
}

func stepPatternIn(i rate.Inference) string {
	return fmt.Sprintf("%v on %s in %s", i.Pattern, stepAll(stepDigits(i.Digits)), stepHouses(i.Houses))
}

// stepInBrief lists what follows, up to keep items from its start and its end.
func stepInBrief(chain rate.Chain, keep int) string {
	var items []string
	for _, i := range chain[1:] {
		switch {
		case i.Pattern != 0:
			items = append(items, fmt.Sprintf("%s (%s)", stepClaim(i), stepPatternIn(i)))
		case !i.On:
		case len(i.Houses) == 0:
			items = append(items, stepClaim(i)+" (last candidate)")
		default:
			items = append(items, fmt.Sprintf("%s (last place in %v)", stepClaim(i), i.Houses[0]))
		}
	}
	if len(items) == 0 {
		return ""
	}
	if skipped := len(items) - keep; skipped > 0 {
		items = slices.Replace(items, keep/2, keep/2+skipped, "after "+counted(skipped, "more step"))
	}
	return " Then, in turn: " + strings.Join(items, "; ") + "."
}

// stepEnding tells the off half of a clash, or a last inference that is off.
func stepEnding(step rate.Step, chain rate.Chain) string {
	end, lead := chain[len(chain)-1], " That means"
	if step.Argument == rate.Contradiction {
		end = chain[slices.IndexFunc(chain, func(i rate.Inference) bool { return i.Candidate == end.Candidate && !i.On })]
	}
	if step.Argument == rate.Contradiction || step.Argument == rate.Reversal {
		lead = " But"
	}
	if end.On || end.Pattern != 0 || len(end.Causes) == 0 {
		return ""
	}
	return fmt.Sprintf("%s %v can't be %v, as %s.", lead, end.Cell, end.Digit, stepClaim(chain[end.Causes[0]]))
}
