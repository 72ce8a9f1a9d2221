package card

import (
	"fmt"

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
			"The candidates left over from one solution would then make a second, but this puzzle has only one.", stepGrouped(step.Deadly.Extras, "in"))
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
	text := fmt.Sprintf("So %s must be %s", stepAny(step.Outer), stepAny(stepDigits(extra)))
	switch how.Escape {
	case rate.OneDigit:
		return text + ", and a cell that sees each of them can't be."
	case rate.NakedSubset:
		return text + fmt.Sprintf(". That cell, together with %s, uses up %s in %v.", stepAll(how.Partners), stepAll(stepDigits(how.Digits)), step.Houses[0])
	case rate.HiddenSubset:
		return text + fmt.Sprintf(". In %v, the digits %s then have only the other of those two cells and %s, and need every one.",
			step.Houses[0], stepAll(stepDigits(how.Digits)), stepAll(how.Partners))
	case rate.LockedDigit:
		return text + fmt.Sprintf(". The other of the two must be %v, which has no other place in %v.", how.Digits.Min(), step.Houses[0])
	default:
		return text + "."
	}
}
