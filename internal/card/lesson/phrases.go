package lesson

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/card/words"
	"github.com/gridjudge/gridjudge/internal/rate"
)

// maxLength is the most characters that a deduction may take, so that it
// fits on a card with the rest of its hint.
const maxLength = 1500

func digitsOf(set grid.DigitSet) []grid.Digit { return slices.Collect(set.All()) }

// houseNames returns "rows 2 and 5", or "box 1 and row 4".
func houseNames(houses []grid.House) string {
	rule := houses[0].Rule
	if len(houses) == 1 || slices.ContainsFunc(houses, func(h grid.House) bool { return h.Rule != rule }) {
		return words.All(houses)
	}
	numbers := make([]string, len(houses))
	for i, h := range houses {
		numbers[i] = strconv.Itoa(h.Index + 1)
	}
	if rule == grid.Box {
		return "boxes " + words.Listed(numbers)
	}
	return string(rule) + "s " + words.Listed(numbers)
}

// cellIs returns "r1c2 is 5".
func cellIs(c grid.Candidate) string { return fmt.Sprintf("%v is %v", c.Cell, c.Digit) }

// outcome is the last sentence of a deduction.
func outcome(step rate.Step) string {
	if len(step.Placements) > 0 {
		return "So " + cellIs(step.Placements[0]) + "."
	}
	return "Remove " + strings.Join(byDigit(step.Eliminations, "from"), "; ") + "."
}

// byDigit returns phrases such as "1 and 2 from r1c1" and "5 from r1c2 and r1c3".
func byDigit(candidates []grid.Candidate, preposition string) (groups []string) {
	var cells [grid.ClassicSize + 1][]grid.Cell
	var left grid.DigitSet
	for _, c := range candidates {
		cells[c.Digit] = append(cells[c.Digit], c.Cell)
		left |= c.Digit.Set()
	}
	for left != 0 {
		first := left.Min()
		alike := slices.DeleteFunc(digitsOf(left), func(d grid.Digit) bool { return !slices.Equal(cells[d], cells[first]) })
		for _, d := range alike {
			left &^= d.Set()
		}
		groups = append(groups, words.All(alike)+" "+preposition+" "+words.All(cells[first]))
	}
	return groups
}
