package lesson

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/card/words"
	"github.com/gridjudge/gridjudge/internal/rate"
)

// tellAligned lists, for each candidate removed, why no way to use it works.
func tellAligned(step rate.Step) string {
	opening := fmt.Sprintf("Try the ways to fill %s together. ", words.All(step.Cells))
	var cases strings.Builder
	for _, removed := range step.Eliminations {
		others := slices.DeleteFunc(slices.Clone(step.Cells), func(c grid.Cell) bool { return c == removed.Cell })
		ways := waysToFill(step, []grid.Candidate{removed}, others)
		fmt.Fprintf(&cases, "If %s, each way that repeats no digit in a row, column or box empties a cell: %s. ", cellIs(removed), strings.Join(ways, "; "))
	}
	if text := opening + cases.String() + outcome(step); len(text) <= maxLength {
		return text
	}
	return opening + fmt.Sprintf("Every way that uses one of the candidates to be removed either repeats a digit in a row, column or box, or leaves %s with no candidate. %s",
		words.Any(step.Outer), outcome(step))
}

// waysToFill says which cell is emptied by each way to fill the open cells, given
// some digits already chosen.
func waysToFill(step rate.Step, chosen []grid.Candidate, open []grid.Cell) (ways []string) {
	var used grid.DigitSet
	var parts []string
	for _, c := range chosen {
		used |= c.Digit.Set()
		parts = append(parts, fmt.Sprintf("%v in %v", c.Digit, c.Cell))
	}
	if i := slices.IndexFunc(step.Outer, func(c grid.Cell) bool { return candidatesOf(step, c)&^used == 0 }); i >= 0 {
		return []string{fmt.Sprintf("%s leaves nothing for %v", strings.Join(parts[1:], " with "), step.Outer[i])}
	}
	for d := range candidatesOf(step, open[0]).All() {
		repeats := slices.ContainsFunc(chosen, func(c grid.Candidate) bool { return c.Digit == d && sees(c.Cell, open[0]) })
		if !repeats {
			ways = append(ways, waysToFill(step, append(slices.Clip(chosen), grid.Candidate{Cell: open[0], Digit: d}), open[1:])...)
		}
	}
	return ways
}
