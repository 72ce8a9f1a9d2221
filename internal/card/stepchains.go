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
	for keep := stepLongest / len("r1c1 is 1, "); len(text) > stepLongest && keep >= 0; keep-- {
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
		return told + " That closes a ring, which also runs backwards: either all of this is true or all of it is false. " +
			"Either way, " + strings.Join(stepLoopPairs(step), "; ") + ". " + stepOutcome(step)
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

// stepLoopPairs names, for each removal, two cells of the loop that it sees and
// of which one holds its digit.
func stepLoopPairs(step rate.Step) (pairs []string) {
	ring := step.Chains[0]
	for _, removed := range step.Eliminations {
		seen := func(on bool) grid.Cell {
			return ring[slices.IndexFunc(ring, func(i rate.Inference) bool {
				return i.On == on && i.Digit == removed.Digit && stepSees(i.Cell, removed.Cell)
			})].Cell
		}
		if pair := fmt.Sprintf("%v or %v is %v", seen(true), seen(false), removed.Digit); !slices.Contains(pairs, pair) {
			pairs = append(pairs, pair)
		}
	}
	return pairs
}
