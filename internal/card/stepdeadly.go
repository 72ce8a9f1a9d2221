package card

import (
	"fmt"
	"strings"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/rate"
)

// stepDeadly explains the techniques that rely on there being one solution.
func stepDeadly(step rate.Step) string {
	return stepDanger(step) + " " + stepEscape(step) + " " + stepOutcome(step)
}

func stepDanger(step rate.Step) string {
	if step.Technique == rate.BivalueGrave {
		return fmt.Sprintf("Without %s, every open cell would have two candidates, and every digit two places in each row, column and box that lacks it. "+
			"The candidates left over from one solution would then make a second, but this puzzle has only one.", strings.Join(stepGrouped(step.Deadly.Extras, "in"), " and "))
	}
	return fmt.Sprintf("If %s held only %s, those digits could be swapped to give a second solution, but this puzzle has only one.",
		stepAll(step.Cells), stepAll(stepDigits(step.Pattern)))
}

func stepEscape(step rate.Step) string {
	how := step.Deadly
	var extra grid.DigitSet
	for _, c := range how.Extras {
		extra |= c.Digit.Set()
	}
	needed := fmt.Sprintf("So %s must be %s", stepAny(step.Outer), stepAny(stepDigits(extra)))
	switch pair := stepDigits(step.Pattern); {
	case how.Escape == rate.OneCell:
		return needed + "."
	case how.Escape == rate.OneDigit:
		return needed + ", and a cell that sees each of them can't be."
	case how.Escape == rate.NakedSubset:
		return needed + fmt.Sprintf(". Whichever cell that is, it and %s use up %s in %v.", stepAll(how.Partners), stepAll(stepDigits(how.Digits)), step.Houses[0])
	case how.Escape == rate.HiddenSubset:
		return fmt.Sprintf("So at most one of %s is %s. In %v, the digits %s can only go there and in %s, so they fill %s.",
			stepAll(step.Outer), stepAny(pair), step.Houses[0], stepAll(stepDigits(how.Digits)), stepAll(how.Partners), stepAll(how.Partners))
	case step.Technique == rate.BivalueGrave:
		needed = fmt.Sprintf("So one of %s holds that extra candidate.", stepAll(step.Outer))
	default:
		needed = fmt.Sprintf("So one of %s is neither %v nor %v.", stepAll(step.Outer), pair[0], pair[1])
	}
	return needed + fmt.Sprintf(" The other must be %v, which has no other place in %v.", how.Digits.Min(), step.Houses[0])
}
