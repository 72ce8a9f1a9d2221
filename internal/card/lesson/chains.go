package lesson

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/card/words"
	"github.com/gridjudge/gridjudge/internal/rate"
)

// tellChains tells the chains in full sentences if they fit, then as lists, and
// at last with the middle of each list left out.
func tellChains(step rate.Step) string {
	text := proof(step, inFull)
	for keep := maxLength / len("r1c1 is 1, "); len(text) > maxLength && keep >= 0; keep-- {
		text = proof(step, func(chain rate.Chain) string { return inBrief(chain, keep) })
	}
	return text
}

// proof puts one chain on a line, between an opening and a conclusion.
func proof(step rate.Step, tell func(rate.Chain) string) string {
	var lines []string
	for _, chain := range step.Chains {
		lines = append(lines, "Suppose "+claim(chain[0])+"."+tell(chain)+ending(step, chain))
	}
	told, start := strings.Join(lines, "\n"), step.Chains[0][0]
	switch step.Argument {
	case rate.Loop:
		return told + " That closes a ring, which also runs backwards: either all of this is true or all of it is false. " +
			"Either way, " + strings.Join(loopPairs(step), "; ") + ". " + outcome(step)
	case rate.Reversal, rate.Contradiction:
		return told + " That is a contradiction. " + outcome(step)
	case rate.EveryPlace:
		told = fmt.Sprintf("%s has %s places for %v.\n%s", words.Capitalised(step.Houses[0].String()), words.Spelled(len(lines)), start.Digit, told)
	case rate.EveryCandidate:
		told = fmt.Sprintf("%v is %s.\n%s", start.Cell, words.Any(digitsOf(candidatesOf(step, start.Cell))), told)
	}
	return told + "\nEvery case ends the same way. " + outcome(step)
}

func claim(i rate.Inference) string {
	if i.On {
		return cellIs(i.Candidate)
	}
	return fmt.Sprintf("%v is not %v", i.Cell, i.Digit)
}

// loopPairs names, for each removal, two cells of the loop that it sees and
// of which one holds its digit.
func loopPairs(step rate.Step) (pairs []string) {
	ring := step.Chains[0]
	for _, removed := range step.Eliminations {
		seen := func(on bool) grid.Cell {
			return ring[slices.IndexFunc(ring, func(i rate.Inference) bool {
				return i.On == on && i.Digit == removed.Digit && sees(i.Cell, removed.Cell)
			})].Cell
		}
		if pair := fmt.Sprintf("%v or %v is %v", seen(true), seen(false), removed.Digit); !slices.Contains(pairs, pair) {
			pairs = append(pairs, pair)
		}
	}
	return pairs
}
