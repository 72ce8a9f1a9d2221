package rule

import (
	"math/bits"

	"github.com/gridjudge/gridjudge/grid"
)

// maxExact is the most open cells of a sum for which every filling is tried.
const maxExact = 3

// A term is an open cell of a sum.
type term struct {
	set   *grid.DigitSet
	group *group
}

func areUnit(terms []term) bool {
	for _, t := range terms {
		if t.group.weight != 1 && t.group.weight != -1 {
			return false
		}
	}
	return true
}

// narrowExactly keeps just the digits with which two or three terms, of weight
// 1 or -1, can make total.
func narrowExactly(terms []term, total int) bool {
	a, b := terms[0], terms[1]
	if len(terms) == 2 {
		*a.set, *b.set = matches(*a.set, *b.set, a.group, b.group, total)
		return *a.set != 0
	}
	c := terms[2]
	var keptA, keptB, keptC grid.DigitSet
	for d := range c.set.All() {
		setA, setB := *a.set, *b.set
		if a.group == c.group {
			setA &^= d.Set()
		}
		if b.group == c.group {
			setB &^= d.Set()
		}
		if setA, setB = matches(setA, setB, a.group, b.group, total-c.group.weight*int(d)); setA != 0 {
			keptA, keptB, keptC = keptA|setA, keptB|setB, keptC|d.Set()
		}
	}
	*a.set, *b.set, *c.set = keptA, keptB, keptC
	return keptC != 0
}

// matches returns the digits of a, and of b, that make total with one of the other.
func matches(a, b grid.DigitSet, groupA, groupB *group, total int) (grid.DigitSet, grid.DigitSet) {
	total *= groupA.weight
	if groupA.weight != groupB.weight { // a - b = total
		a &= shifted(b, total)
		return a, shifted(a, -total)
	}
	if groupA == groupB && total%2 == 0 {
		a &^= only(total / 2)
	}
	a &= subtractedFrom(total, b)
	return a, subtractedFrom(total, a)
}

// shifted adds n to each digit of set.
func shifted(set grid.DigitSet, n int) grid.DigitSet {
	if n < 0 {
		return set >> uint(-n)
	}
	return set << uint(n)
}

// subtractedFrom takes each digit of set from total.
func subtractedFrom(total int, set grid.DigitSet) grid.DigitSet {
	return shifted(grid.DigitSet(bits.Reverse16(uint16(set))), total-grid.MaxSize-1)
}
