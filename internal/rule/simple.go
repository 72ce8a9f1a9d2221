package rule

import "github.com/gridjudge/gridjudge/grid"

// Allowed limits one cell to some digits.
type Allowed struct {
	scope
	digits grid.DigitSet
}

// Narrow implements [Constraint].
func (a *Allowed) Narrow(candidates []grid.DigitSet) bool { return keep(&candidates[0], a.digits) }

// Cost implements [Constraint].
func (a *Allowed) Cost() int { return 5 }

// Distinct forbids its cells to repeat a digit.
type Distinct struct{ scope }

// Narrow implements [Constraint].
func (d *Distinct) Narrow(candidates []grid.DigitSet) bool {
	offered, settled, distinct := survey(candidates)
	return distinct && offered.Len() >= len(candidates) && keepOpen(candidates, ^settled)
}

// Cost implements [Constraint].
func (d *Distinct) Cost() int { return 5 * len(d.scope) }

// keepOpen narrows the sets that hold several digits.
func keepOpen(sets []grid.DigitSet, allowed grid.DigitSet) bool {
	for i, set := range sets {
		if !IsSingle(set) && !keep(&sets[i], allowed) {
			return false
		}
	}
	return true
}

// includes makes its cells hold each digit at least as often as it is listed.
type includes struct {
	scope
	digits grid.DigitSet
	times  [grid.MaxSize + 1]int
}

func newIncludes(cells []Index, digits []grid.Digit) *includes {
	c := &includes{scope: cells}
	for _, d := range digits {
		c.digits |= d.Set()
		c.times[d]++
	}
	return c
}

func (c *includes) Narrow(candidates []grid.DigitSet) bool {
	var missing grid.DigitSet
	wanted := 0
	for d := range c.digits.All() {
		places, placed := 0, 0
		for _, set := range candidates {
			if set.Has(d) {
				places++
			}
			if set == d.Set() {
				placed++
			}
		}
		switch {
		case places < c.times[d]:
			return false
		case placed >= c.times[d]:
		case places == c.times[d]:
			confine(candidates, d.Set())
		default:
			missing, wanted = missing|d.Set(), wanted+c.times[d]-placed
		}
	}
	free := 0
	for _, set := range candidates {
		if !IsSingle(set) && set&missing != 0 {
			free++
		}
	}
	if free == wanted {
		confine(candidates, missing)
	}
	return free >= wanted
}

// confine makes every set that can hold one of digits hold one.
func confine(sets []grid.DigitSet, digits grid.DigitSet) {
	for i, set := range sets {
		if set&digits != 0 {
			sets[i] &= digits
		}
	}
}

func (c *includes) Demanded([]grid.DigitSet) grid.DigitSet { return c.digits }

func (c *includes) Cost() int { return 80 }
