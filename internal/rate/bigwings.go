package rate

import (
	"cmp"

	"github.com/gridjudge/gridjudge/grid"
)

// A bigWing is a core of n cells in one house with n+1 digits between them, and
// a tip that holds just two of those, x and z. If the tip sees every x of the
// core, it is either z itself or leaves the core n digits, z among them.
type bigWing struct {
	technique Technique
	coreSize  int
	// levels are by the number of candidates in the core's fullest cell.
	levels [6]Level
}

var (
	wxyzWing  = bigWing{WXYZWing, 3, [6]Level{2: 55, 3: 56, 4: 55}}
	vwxyzWing = bigWing{VWXYZWing, 4, [6]Level{2: 63, 3: 64, 4: 63, 5: 62}}
)

// bigWing finds the cheapest wing, and of those the one that removes most.
func (s *solver) bigWing(w *bigWing) bool {
	pairs := s.withAtMost(2)
	s.found = finding{}
	for h := range house(houseCount) {
		if count(s.open[h]) <= w.coreSize {
			continue
		}
		sets := s.candidatesIn(h)
		choice{&sets, w.coreSize + 1}.each(w.coreSize, func(at slots, digits grid.DigitSet) bool {
			s.budget.Spend(1)
			core := h.cells(at)
			tips := pairs.minus(core).minus(s.holding(allNine &^ digits))
			if !tips.empty() {
				s.tryTips(w, h, core, digits, tips)
			}
			return false
		})
	}
	return s.found.technique != 0
}

func (s *solver) tryTips(w *bigWing, h house, core cellSet, digits grid.DigitSet, tips cellSet) {
	// For each digit, its candidates that see all of its places in the core.
	var seeing candidateSet
	for d := range digitsIn(digits) {
		seeing[d] = core.and(s.holders[d]).seenByAll().and(s.holders[d])
	}
	for tip := range tips.and(seeing.cells()).all() {
		pair := s.candidates[tip]
		x, z := digit(lowest(pair)), digit(lowest(pair&(pair-1)))
		var removed candidateSet
		if seeing[x].has(tip) && seeing[z].has(tip) {
			// The tip takes x or z from the core, which then needs all the rest.
			removed = seeing
			removed[x], removed[z] = cellSet{}, cellSet{}
		}
		if seeing[x].has(tip) {
			removed[z] = seeing[z].and(peers[tip])
		}
		if seeing[z].has(tip) {
			removed[x] = seeing[x].and(peers[tip])
		}
		if !removed.cells().empty() {
			s.offerWing(&finding{
				technique: w.technique, level: w.levels[s.fullest(core)], pattern: digits,
				houses: h.set(), cells: core, outer: only(tip), removed: removed,
			})
		}
	}
}

func (s *solver) offerWing(wing *finding) {
	if s.found.technique == 0 || s.compareWings(wing, &s.found) < 0 {
		s.found = *wing
	}
}

// compareWings puts the better wing first. The later tests matter because one
// wing's removal can spoil another, and so change the rating.
func (b *board) compareWings(v, w *finding) int {
	if order := cmp.Or(cmp.Compare(v.level, w.level), cmp.Compare(w.removed.count(), v.removed.count())); order != 0 {
		return order
	}
	return cmp.Or(
		cmp.Compare(b.wingWeight(w), b.wingWeight(v)),
		cmp.Compare(v.cells.minus(w.cells).first(), w.cells.minus(v.cells).first()),
	)
}

// wingWeight is greater if the wing needs its tip to see both x and z, then if
// its core has a fuller cell, then if its core has more candidates.
func (b *board) wingWeight(w *finding) int {
	removes := w.removed.digits()
	doublyLinked := !isSingle(removes) || removes&b.digitsOf(w.outer) == 0
	weight := int(oneIf(doublyLinked))<<16 | b.fullest(w.cells)<<8
	for c := range w.cells.all() {
		weight += count(b.candidates[c])
	}
	return weight
}

// fullest returns the most candidates that any of the cells has.
func (b *board) fullest(cells cellSet) (most int) {
	for c := range cells.all() {
		most = max(most, count(b.candidates[c]))
	}
	return most
}
