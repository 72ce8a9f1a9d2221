package lesson

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridjudge/gridjudge/internal/card/words"
	"github.com/gridjudge/gridjudge/internal/rate"
)

// inFull gives a sentence to each digit placed and each pattern used.
func inFull(chain rate.Chain) string {
	var text strings.Builder
	latest := 0
	for at, i := range chain {
		switch {
		case at == 0 || !i.On && i.Pattern == 0:
			continue
		case i.Pattern != 0:
			fmt.Fprintf(&text, " Then %s.", byPattern(i))
		case len(i.Houses) == 0:
			fmt.Fprintf(&text, " Then %v can't be %s, so it is %v.", i.Cell, rivalsOf(chain, i, latest), i.Digit)
		default:
			fmt.Fprintf(&text, " Then %s can't be %v, so %v has its %v in %v.", rivalsOf(chain, i, latest), i.Digit, i.Houses[0], i.Digit, i.Cell)
		}
		latest = at
	}
	return text.String()
}

// rivalsOf names the digits or cells whose loss forces i. Where a digit placed
// before the latest inference is the reason, it is recalled.
func rivalsOf(chain rate.Chain, i rate.Inference, latest int) string {
	var rivals []string
	for _, cause := range i.Causes {
		off := chain[cause]
		name := off.Cell.String()
		if len(i.Houses) == 0 {
			name = off.Digit.String()
		}
		if off.Pattern == 0 && len(off.Causes) > 0 && off.Causes[0] != latest {
			if reason := chain[off.Causes[0]]; reason.Cell == off.Cell {
				name += fmt.Sprintf(" (already %v)", reason.Digit)
			} else {
				name += " (as " + claim(reason) + ")"
			}
		}
		rivals = append(rivals, name)
	}
	if len(i.Houses) == 0 {
		return words.Either(rivals)
	}
	return words.Listed(rivals)
}

func byPattern(i rate.Inference) string {
	digits := words.All(digitsOf(i.Digits))
	if i.Pattern == rate.Pointing || i.Pattern == rate.Claiming {
		return fmt.Sprintf("every %s left in %v sees %v, which can't be %s", digits, i.Houses[0], i.Cell, digits)
	}
	return fmt.Sprintf("the %v on %s in %s takes %v from %v", i.Pattern, digits, houseNames(i.Houses), i.Digit, i.Cell)
}

// inBrief lists what follows, up to keep items from its start and its end.
func inBrief(chain rate.Chain, keep int) string {
	var items []string
	for _, i := range chain[1:] {
		switch {
		case i.Pattern != 0:
			items = append(items, fmt.Sprintf("%s (%v in %s)", claim(i), i.Pattern, houseNames(i.Houses)))
		case !i.On:
		case len(i.Houses) == 0:
			items = append(items, claim(i)+" (last candidate)")
		default:
			items = append(items, fmt.Sprintf("%s (last place in %v)", claim(i), i.Houses[0]))
		}
	}
	if len(items) == 0 {
		return ""
	}
	if skipped := len(items) - keep; skipped > 0 {
		items = slices.Replace(items, keep/2, keep/2+skipped, words.Counted(skipped, "more step"))
	}
	return " Then, in turn: " + strings.Join(items, "; ") + "."
}

// ending tells the off half of a clash, or a last inference that is off.
func ending(step rate.Step, chain rate.Chain) string {
	end, lead := chain[len(chain)-1], " Then"
	if step.Argument == rate.Contradiction {
		end = chain[slices.IndexFunc(chain, func(i rate.Inference) bool { return i.Candidate == end.Candidate && !i.On })]
	}
	if step.Argument == rate.Contradiction || step.Argument == rate.Reversal {
		lead = " But"
	}
	if end.On || end.Pattern != 0 || len(end.Causes) == 0 {
		return ""
	}
	return fmt.Sprintf("%s %v can't be %v, as %s.", lead, end.Cell, end.Digit, claim(chain[end.Causes[0]]))
}
