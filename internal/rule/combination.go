package rule

import "github.com/gridjudge/gridjudge/grid"

// A combination makes its cells hold exactly the digits of one of its options,
// each once and in any order.
type combination struct {
	scope
	options []grid.DigitSet
}

func (c *combination) Narrow(candidates []grid.DigitSet) bool {
	possible, certain, settled := c.weigh(candidates)
	if possible == 0 || !keepOpen(candidates, possible&^settled) {
		return false
	}
	var once, twice grid.DigitSet
	for _, set := range candidates {
		twice |= once & set
		once |= set
	}
	// A digit that every option needs, and that has one place left, goes there.
	if lone := certain &^ twice &^ settled; lone != 0 {
		for i, set := range candidates {
			if set&lone != 0 {
				if candidates[i] &= lone; !IsSingle(candidates[i]) {
					return false
				}
			}
		}
	}
	return true
}

// weigh returns the digits of some, and of all, of the options that still fit.
func (c *combination) weigh(candidates []grid.DigitSet) (possible, certain, settled grid.DigitSet) {
	offered, settled, distinct := survey(candidates)
	if !distinct {
		return 0, 0, 0
	}
	certain = offered
	for _, option := range c.options {
		if option&^offered|settled&^option == 0 && allMeet(candidates, option) {
			possible, certain = possible|option, certain&option
		}
	}
	return possible, certain, settled
}

func (c *combination) Demanded(candidates []grid.DigitSet) grid.DigitSet {
	_, certain, _ := c.weigh(candidates)
	return certain
}

func (c *combination) Cost() int { return 20 + 6*len(c.scope) + 3*len(c.options) }

// setsSumming lists the sets of count digits, drawn from digits, that sum to total.
func setsSumming(digits grid.DigitSet, count, total int) []grid.DigitSet {
	var sets []grid.DigitSet
	var extend func(chosen, rest grid.DigitSet, count, total int)
	extend = func(chosen, rest grid.DigitSet, count, total int) {
		if count == 0 && total == 0 {
			sets = append(sets, chosen)
		}
		spread := count * (count - 1) / 2
		for count > 0 && rest != 0 && total >= count*int(rest.Min())+spread && total <= count*int(rest.Max())-spread {
			high := rest.Max()
			rest &^= high.Set()
			extend(chosen|high.Set(), rest, count-1, total-int(high))
		}
	}
	extend(0, digits, count, total)
	return sets
}

// runs lists the sets of count consecutive digits.
func runs(size, count int) []grid.DigitSet {
	var sets []grid.DigitSet
	for low := 1; low+count-1 <= size; low++ {
		sets = append(sets, between(low, low+count-1))
	}
	return sets
}

// gappedSets lists the sets of count digits of which no two are consecutive.
func gappedSets(size, count int) []grid.DigitSet {
	if count == 0 {
		return []grid.DigitSet{0}
	}
	var sets []grid.DigitSet
	for high := 2*count - 1; high <= size; high++ {
		for _, rest := range gappedSets(high-2, count-1) {
			sets = append(sets, rest|only(high))
		}
	}
	return sets
}
