package card

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/rate"
)

// stepLongest is the most characters that a deduction may take, so that it
// fits on a card with the rest of its hint.
const stepLongest = 1500

// stepAll returns "a, b and c".
func stepAll[T fmt.Stringer](things []T) string { return listed(names(things)) }

// stepAny returns "a, b or c".
func stepAny[T fmt.Stringer](things []T) string { return stepEither(names(things)) }

func stepEither(items []string) string { return strings.Replace(listed(items), " and ", " or ", 1) }

func stepDigits(set grid.DigitSet) []grid.Digit { return slices.Collect(set.All()) }

// stepHouses returns "rows 2 and 5", or "box 1 and row 4".
func stepHouses(houses []grid.House) string {
	rule := houses[0].Rule
	if len(houses) == 1 || slices.ContainsFunc(houses, func(h grid.House) bool { return h.Rule != rule }) {
		return stepAll(houses)
	}
	numbers := make([]string, len(houses))
	for i, h := range houses {
		numbers[i] = strconv.Itoa(h.Index + 1)
	}
	if rule == grid.Box {
		return "boxes " + listed(numbers)
	}
	return string(rule) + "s " + listed(numbers)
}

// stepIs returns "r1c2 is 5".
func stepIs(c grid.Candidate) string { return fmt.Sprintf("%v is %v", c.Cell, c.Digit) }

// stepOutcome is the last sentence of a deduction.
func stepOutcome(step rate.Step) string {
	if len(step.Placements) > 0 {
		return "So " + stepIs(step.Placements[0]) + "."
	}
	return "Remove " + strings.Join(stepGrouped(step.Eliminations, "from"), "; ") + "."
}

// stepGrouped returns phrases such as "1 and 2 from r1c1" and "5 from r1c2 and r1c3".
func stepGrouped(candidates []grid.Candidate, preposition string) (groups []string) {
	var cells [grid.ClassicSize + 1][]grid.Cell
	var left grid.DigitSet
	for _, c := range candidates {
		cells[c.Digit] = append(cells[c.Digit], c.Cell)
		left |= c.Digit.Set()
	}
	for left != 0 {
		first := left.Min()
		alike := slices.DeleteFunc(stepDigits(left), func(d grid.Digit) bool { return !slices.Equal(cells[d], cells[first]) })
		for _, d := range alike {
			left &^= d.Set()
		}
		groups = append(groups, stepAll(alike)+" "+preposition+" "+stepAll(cells[first]))
	}
	return groups
}
