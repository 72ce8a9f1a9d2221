package lesson

import (
	"fmt"
	"strings"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/card/words"
	"github.com/gridjudge/gridjudge/internal/rate"
)

// tellDeadly explains the techniques that rely on there being one solution.
func tellDeadly(step rate.Step) string {
	return danger(step) + " " + escape(step) + " " + outcome(step)
}

func danger(step rate.Step) string {
	if step.Technique == rate.BivalueGrave {
		return fmt.Sprintf("Without %s, every open cell would have two candidates, and every digit two places in each row, column and box that lacks it. "+
			"The candidates left over from one solution would then make a second, but this puzzle has only one.", strings.Join(byDigit(step.Deadly.Extras, "in"), " and "))
	}
	return fmt.Sprintf("If %s held only %s, those digits could be swapped to give a second solution, but this puzzle has only one.",
		words.All(step.Cells), words.All(digitsOf(step.Pattern)))
}

func escape(step rate.Step) string {
	how := step.Deadly
	var extra grid.DigitSet
	for _, c := range how.Extras {
		extra |= c.Digit.Set()
	}
	needed := fmt.Sprintf("So %s must be %s", words.Any(step.Outer), words.Any(digitsOf(extra)))
	switch pair := digitsOf(step.Pattern); {
	case how.Escape == rate.OneCell:
		return needed + "."
	case how.Escape == rate.OneDigit:
		return needed + ", and a cell that sees each of them can't be."
	case how.Escape == rate.NakedSubset:
		return needed + fmt.Sprintf(". Whichever cell that is, it and %s use up %s in %v.", words.All(how.Partners), words.All(digitsOf(how.Digits)), step.Houses[0])
	case how.Escape == rate.HiddenSubset:
		return fmt.Sprintf("So at most one of %s is %s. In %v, the digits %s can only go there and in %s, so they fill %s.",
			words.All(step.Outer), words.Any(pair), step.Houses[0], words.All(digitsOf(how.Digits)), words.All(how.Partners), words.All(how.Partners))
	case step.Technique == rate.BivalueGrave:
		needed = fmt.Sprintf("So one of %s holds that extra candidate.", words.All(step.Outer))
	default:
		needed = fmt.Sprintf("So one of %s is neither %v nor %v.", words.All(step.Outer), pair[0], pair[1])
	}
	return needed + fmt.Sprintf(" The other must be %v, which has no other place in %v.", how.Digits.Min(), step.Houses[0])
}
