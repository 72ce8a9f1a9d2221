package rule

import "github.com/gridjudge/gridjudge/grid"

// A Relation lists, for each digit of one cell from 1 up, the digits that a
// second cell may hold beside it.
type Relation [grid.MaxSize]grid.DigitSet

// Partners returns the digits that go with at least one of digits.
func (r *Relation) Partners(digits grid.DigitSet) grid.DigitSet {
	var partners grid.DigitSet
	for ; digits != 0; digits &= digits - 1 {
		partners |= r[(digits.Min()-1)%grid.MaxSize]
	}
	return partners
}

// A Link is a relation as each of its two cells sees it.
type Link struct{ Forward, Backward Relation }

func newLink(size int, holds func(a, b int) bool) *Link {
	var link Link
	for a := range size {
		for b := range size {
			if holds(a+1, b+1) {
				link.Forward[a] |= 1 << b
				link.Backward[b] |= 1 << a
			}
		}
	}
	return &link
}

// A Pair relates two cells.
type Pair struct {
	cells [2]Index
	*Link
}

// Cells implements [Constraint].
func (p *Pair) Cells() []Index { return p.cells[:] }

// Narrow implements [Constraint].
func (p *Pair) Narrow(candidates []grid.DigitSet) bool {
	return keep(&candidates[1], p.Forward.Partners(candidates[0])) &&
		keep(&candidates[0], p.Backward.Partners(candidates[1]))
}

// Cost implements [Constraint].
func (p *Pair) Cost() int { return 20 }

// flanked is a line whose two ends decide what the cells between them may hold.
type flanked struct {
	scope
	// inner holds the digits allowed between each pair of end digits.
	inner [grid.MaxSize]Relation
}

func newFlanked(size int, line []Index, inner func(low, high int) grid.DigitSet) *flanked {
	f := &flanked{scope: line}
	for a := range size {
		for b := range size {
			f.inner[a][b] = inner(min(a, b)+1, max(a, b)+1)
		}
	}
	return f
}

func (f *flanked) Narrow(candidates []grid.DigitSet) bool {
	last := len(candidates) - 1
	middle := candidates[1:last]
	var firsts, lasts, inner grid.DigitSet
	for a := range candidates[0].All() {
		for b := range candidates[last].All() {
			if allowed := f.inner[a-1][b-1]; allMeet(middle, allowed) {
				firsts, lasts, inner = firsts|a.Set(), lasts|b.Set(), inner|allowed
			}
		}
	}
	return keep(&candidates[0], firsts) && keep(&candidates[last], lasts) && keepAll(middle, inner)
}

func (f *flanked) Cost() int { return 100 + 30*len(f.scope) }
