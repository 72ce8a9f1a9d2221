package rate

import "github.com/gridjudge/gridjudge/grid"

// smallWing finds a pivot that sees two pincers, xz and yz. The pivot is xy in
// an XY-wing and xyz in an XYZ-wing; either way one of the three cells is z.
func (f *finder) smallWing(s shape) bool {
	pairs := f.withAtMost(2)
	for pivot := range f.withAtMost(s.size).minus(f.withAtMost(s.size - 1)).all() {
		own := f.candidates[pivot]
		for pincers := pairs.and(peers[pivot]); pincers.several(); pincers = pincers.rest() {
			a := pincers.first()
			if count(own|f.candidates[a]) != 3 {
				continue
			}
			for b := range pincers.rest().all() {
				z, xy := f.candidates[a]&f.candidates[b], f.candidates[a]^f.candidates[b]
				if !isSingle(z) || own&^z != xy {
					continue
				}
				outer := only(a).or(only(b))
				holders := f.holding(z)
				if victims := outer.or(only(pivot)).and(holders).seenByAll(); victims.meets(holders) {
					f.found = finding{technique: s.technique, level: s.level, pattern: xy | z, cells: only(pivot), outer: outer}
					f.strike(z, victims)
					return true
				}
			}
		}
	}
	return false
}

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
	best := &s.found
	if best.technique == 0 || wing.level < best.level || wing.level == best.level && wing.removed.count() > best.removed.count() {
		*best = *wing
	}
}

// fullest returns the most candidates that any of the cells has.
func (b *board) fullest(cells cellSet) (most int) {
	for c := range cells.all() {
		most = max(most, count(b.candidates[c]))
	}
	return most
}
