package rate

import "github.com/gridjudge/gridjudge/grid"

// An alignment is two or three cells, and the small cells that see them all. A
// way to fill the cells is out if it repeats a digit in a house or takes every
// candidate of a small cell. A candidate goes if every way that uses it is out.
type alignment struct {
	cells  []cell
	smalls []grid.DigitSet
	// usable are each cell's candidates that some way is known to use.
	usable [3]grid.DigitSet
}

// alignedPair tries each two cells that two cells of two candidates see.
func (s *solver) alignedPair() bool {
	return s.eachAlignedPair(s.withAtMost(2), func(a, b cell, common cellSet) bool {
		return s.exclude(AlignedPair, 62, common, a, b)
	})
}

// alignedTriple adds a third cell, itself small, that sees one of the two.
func (s *solver) alignedTriple() bool {
	small := s.withAtMost(3)
	return s.eachAlignedPair(small, func(a, b cell, common cellSet) bool {
		pair := only(a).or(only(b))
		thirds := small.and(peers[a].or(peers[b])).minus(pair)
		if !s.scope.cells.meets(common.or(pair)) {
			thirds = thirds.and(s.scope.cells)
		}
		if thirds.empty() {
			return false
		}
		s.budget.Spend(1)
		for c := range thirds.and(s.helpers(common, s.candidates[a]|s.candidates[b])).all() {
			triedWithThirdB := c < b && small.has(b) && peers[b].meets(only(a).or(only(c)))
			if shared := common.and(peers[c]); !triedWithThirdB && shared.several() && s.exclude(AlignedTriple, 75, shared, a, b, c) {
				return true
			}
		}
		return false
	})
}

// helpers returns the cells that could help a pair with the given digits to
// empty one of the small cells.
func (b *board) helpers(small cellSet, digits grid.DigitSet) (cells cellSet) {
	for c := range small.all() {
		switch missing := b.candidates[c] &^ digits; {
		case missing == 0:
			cells = cells.or(peers[c])
		case isSingle(missing):
			cells = cells.or(peers[c].and(b.holders[lowest(missing)]))
		}
	}
	return cells
}

func (s *solver) eachAlignedPair(small cellSet, visit func(a, b cell, common cellSet) bool) bool {
	var earlier cellSet
	for b := range s.openCells.all() {
		seen := small.and(peers[b])
		if !seen.several() {
			continue
		}
		for a := range earlier.all() {
			if common := seen.and(peers[a]); common.several() && visit(a, b, common) {
				return true
			}
		}
		earlier.add(b)
	}
	return false
}

func (s *solver) exclude(technique Technique, level Level, small cellSet, cells ...cell) bool {
	var digits grid.DigitSet
	for _, c := range cells {
		digits |= s.candidates[c]
	}
	var buffer [2 * size]grid.DigitSet
	smalls, outer := buffer[:0], cellSet{}
	for c := range small.all() {
		if s.candidates[c]&^digits == 0 {
			smalls = append(smalls, s.candidates[c])
			outer.add(c)
		}
	}
	if outer.empty() {
		return false
	}
	s.budget.Spend(1)
	a := alignment{cells: cells, smalls: smalls}
	a.fill(&s.board, 0, [3]grid.DigitSet{})
	var unusable grid.DigitSet
	for i, c := range cells {
		unusable |= s.candidates[c] &^ a.usable[i]
	}
	if unusable == 0 {
		return false
	}
	s.found = finding{technique: technique, level: level, pattern: digits, outer: outer}
	for i, c := range cells {
		s.found.cells.add(c)
		s.strike(allNine&^a.usable[i], only(c))
	}
	return true
}

// fill tries the ways to fill the cells from the i-th on, given the digits
// chosen for those before, and reports whether there is any.
func (a *alignment) fill(b *board, i int, chosen [3]grid.DigitSet) bool {
	c := a.cells[i]
	options := b.candidates[c]
	for j, other := range a.cells[:i] {
		if housesOf[c]&housesOf[other] != 0 {
			options &^= chosen[j]
		}
	}
	for _, small := range a.smalls {
		if left := small &^ (chosen[0] | chosen[1]); isSingle(left) {
			options &^= left
		}
	}
	if i+1 < len(a.cells) {
		for d := range digitsIn(options) {
			if chosen[i] = d.set(); !a.fill(b, i+1, chosen) {
				options &^= d.set()
			}
		}
	}
	a.usable[i] |= options
	return options != 0
}
