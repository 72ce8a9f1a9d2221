package rate

import "github.com/gridjudge/gridjudge/grid"

// bivalueGrave finds a board on which, but for a few extras, every open cell
// has two candidates and every digit two places in each house that lacks it.
// That is a deadly pattern: the candidates that one solution leaves are another.
func (s *solver) bivalueGrave() bool {
	extras, ok := s.graveExtras()
	if !ok || !s.isGraveWithout(&extras) {
		return false
	}
	outer, extra := extras.cells(), extras.digits()
	s.found = finding{technique: BivalueGrave, level: 57, cells: s.openCells, outer: outer}
	s.deadly = deadly{extras: extras}
	switch seeing := outer.seenByAll(); {
	case outer.count() == 1:
		s.found.level, s.deadly.escape = 56, OneCell
		s.strike(allNine&^extra, outer)
		return true
	case isSingle(extra) && s.holding(extra).meets(seeing):
		s.deadly.escape = OneDigit
		s.strike(extra, seeing)
		return true
	default:
		return s.graveLockedDigit(extra) || !isSingle(extra) && s.graveNakedSet(extra)
	}
}

// graveExtras guesses the extras: where a digit has more than two places in a
// house, it is extra in the one cell with more than two candidates. If only one
// digit is ever in surplus, it is extra in all such cells.
func (b *board) graveExtras() (extras candidateSet, ok bool) {
	crowded := b.openCells.minus(b.withAtMost(2))
	var surplus grid.DigitSet
	var suspects cellSet
	for h := range house(houseCount) {
		for d := range digit(size) {
			if count(b.places[h][d]) <= 2 {
				continue
			}
			cells := b.holders[d].and(houseArea[h]).and(crowded)
			if cells.empty() {
				return extras, false
			}
			if !cells.several() {
				extras[d] = extras[d].or(cells)
			}
			surplus, suspects = surplus|d.set(), suspects.or(cells)
		}
	}
	if isSingle(surplus) {
		extras[lowest(surplus)] = suspects
	}
	return extras, surplus != 0
}

func (b *board) isGraveWithout(extras *candidateSet) bool {
	if b.holders.count()-extras.count() != 2*b.openCells.count() {
		return false
	}
	grave := *b
	for d := range digit(size) {
		for c := range extras[d].all() {
			grave.remove(c, d)
		}
	}
	for h := range grave.places {
		for _, places := range grave.places[h] {
			if places != 0 && count(places) != 2 {
				return false
			}
		}
	}
	return grave.withAtMost(2) == b.openCells
}

func (s *solver) graveLockedDigit(extra grid.DigitSet) bool {
	outer := s.found.outer
	if outer.count() != 2 || outer.sharedHouses() == 0 {
		return false
	}
	locked := s.candidates[outer.first()] & s.candidates[outer.rest().first()] &^ extra
	if !isSingle(locked) {
		return false
	}
	s.found.houses = outer.sharedHouses().first().set()
	s.deadly.escape, s.deadly.digits = LockedDigit, locked
	for d := range digitsIn(allNine &^ locked) {
		s.strike(d.set(), outer.minus(s.deadly.extras[d]))
	}
	return true
}

func (s *solver) graveNakedSet(extra grid.DigitSet) bool {
	const mostPartners = 5
	outer := s.found.outer
	for n := 1; n <= mostPartners; n++ {
		for h := range outer.sharedHouses().all() {
			if partners, digits := s.nakedPartners(h, n, outer, extra, 0); digits != 0 {
				s.found.level, s.found.houses = 57+Level(n), h.set()
				s.deadly.escape, s.deadly.partners, s.deadly.digits = NakedSubset, partners, digits
				s.strike(digits, houseArea[h].minus(partners).minus(outer))
				return true
			}
		}
	}
	return false
}
