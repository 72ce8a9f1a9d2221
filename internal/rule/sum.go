package rule

import (
	"math/bits"
	"slices"

	"github.com/gridjudge/gridjudge/grid"
)

// A Sum makes its cells' digits, each times its weight, add up to Total.
type Sum struct {
	scope
	// Weights holds a weight, never zero, for each cell.
	Weights []int
	Total   int
	// groups cuts the cells into runs that have one weight and never repeat a digit.
	groups []group
}

type group struct{ start, end, weight int }

// NewSum returns the sum with these cells and weights.
func NewSum(cells []Index, weights []int, total int) *Sum {
	s := &Sum{scope: cells, Weights: weights, Total: total, groups: make([]group, len(cells))}
	for i, weight := range weights {
		s.groups[i] = group{i, i + 1, weight}
	}
	return s
}

// Knowing returns a sharper form of s for a board on which the cells that differ
// reports never hold the same digit.
func (s *Sum) Knowing(size int, differ func(a, b Index) bool) Constraint {
	sharp := &Sum{scope: slices.Clone(s.scope), Weights: slices.Clone(s.Weights), Total: s.Total}
	cells, weights := sharp.scope, sharp.Weights
	for start, end := 0, 0; start < len(cells); start = end {
		best := sharp.groupFrom(start, start, differ)
		for seed := start + 1; seed < min(len(cells), start+2*size) && len(best) < len(cells)-start; seed++ {
			if members := sharp.groupFrom(seed, start, differ); len(members) > len(best) {
				best = members
			}
		}
		slices.Sort(best)
		for _, i := range best {
			cells[i], cells[end], weights[i], weights[end] = cells[end], cells[i], weights[end], weights[i]
			end++
		}
		sharp.groups = append(sharp.groups, group{start, end, weights[start]})
	}
	switch {
	case len(cells) == 2:
		return &Pair{[2]Index(cells), newLink(size, func(a, b int) bool { return a*weights[0]+b*weights[1] == s.Total })}
	case len(sharp.groups) == 1 && s.Total%weights[0] == 0:
		return &combination{cells, setsSumming(upTo(size), len(cells), s.Total/weights[0])}
	}
	return sharp
}

// groupFrom returns the place of seed, and of as many cells from start on as can
// join it in a group.
func (s *Sum) groupFrom(seed, start int, differ func(a, b Index) bool) []int {
	members := append(make([]int, 0, grid.MaxSize), seed)
	for step := 1; step < len(s.scope)-start; step++ {
		i := start + (seed-start+step)%(len(s.scope)-start)
		mayEqual := func(member int) bool { return !differ(s.scope[member], s.scope[i]) }
		if s.Weights[i] == s.Weights[seed] && !slices.ContainsFunc(members, mayEqual) {
			members = append(members, i)
		}
	}
	return members
}

// Narrow implements [Constraint].
func (s *Sum) Narrow(candidates []grid.DigitSet) bool {
	var (
		open      [maxExact]term
		opened    int
		rest      = s.Total // less the settled cells
		low, high int       // of the open cells
	)
	for g := range s.groups {
		group := &s.groups[g]
		var r reach
		for i := group.start; i < group.end; i++ {
			set := candidates[i]
			if IsSingle(set) {
				rest -= group.weight * int(set.Max())
				continue
			}
			r.add(set)
			if opened < maxExact {
				open[opened] = term{&candidates[i], group}
			}
			opened++
		}
		least, most := group.weight*r.least, group.weight*r.most
		low, high = low+min(least, most), high+max(least, most)
	}
	switch {
	case rest < low || rest > high:
		return false
	case opened >= 2 && opened <= maxExact && areUnit(open[:opened]):
		return narrowExactly(open[:opened], rest)
	}
	for _, group := range s.groups {
		rise, fall := rest-low, high-rest
		if group.weight < 0 {
			rise, fall = fall, rise
		}
		if weight := max(group.weight, -group.weight); weight > 1 {
			rise, fall = rise/weight, fall/weight
		}
		if min(rise, fall) < grid.MaxSize && !narrowGroup(candidates[group.start:group.end], rise, fall) {
			return false
		}
	}
	return true
}

// Cost implements [Constraint].
func (s *Sum) Cost() int { return 30 + 14*len(s.scope) }

// A reach is the least and the most that cells with different digits can sum to.
// Each cell takes the first digit, from its own lowest up, that no other has
// taken; and likewise from its highest down.
type reach struct {
	least, most int
	// lows has a bit for each digit taken upwards; highs is its mirror image.
	lows, highs uint32
}

func (r *reach) add(set grid.DigitSet) {
	low, high := firstFree(r.lows, lowest(set)), firstFree(r.highs, mirroredHighest(set))
	r.lows, r.least = r.lows|low, r.least+bits.Len32(low)
	r.highs, r.most = r.highs|high, r.most+grid.MaxSize+1-bits.Len32(high)
}

func lowest(set grid.DigitSet) uint32 { return uint32(set & -set) }

func mirroredHighest(set grid.DigitSet) uint32 { return 1 << ((grid.MaxSize - set.Max()) & 31) }

// firstFree returns the first bit, from the bit from up, that is not taken.
func firstFree(taken, from uint32) uint32 { return (taken + from) &^ taken }

// narrowGroup keeps the digits with which the sum of a group's open cells lies at
// most rise above its least, and at most fall below its most.
func narrowGroup(sets []grid.DigitSet, rise, fall int) bool {
	var r reach
	plainLeast, plainMost := 0, 0 // were repeats allowed
	for _, set := range sets {
		if !IsSingle(set) {
			r.add(set)
			plainLeast, plainMost = plainLeast+int(set.Min()), plainMost+int(set.Max())
		}
	}
	for i, set := range sets {
		if IsSingle(set) {
			continue
		}
		// Without this cell, the others can close up by no more than the last
		// digit of the unbroken run of taken digits that it stands in.
		top := min(bits.Len32(firstFree(r.lows, lowest(set)))-1, int(set.Min())+r.least-plainLeast)
		bottom := max(grid.MaxSize+2-bits.Len32(firstFree(r.highs, mirroredHighest(set))), int(set.Max())+r.most-plainMost)
		if !keep(&sets[i], between(bottom-fall, top+rise)) {
			return false
		}
	}
	return true
}
