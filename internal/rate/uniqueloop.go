package rate

import "github.com/gridjudge/gridjudge/grid"

// A loop is a set of cells that all have the same two candidates, in two
// colours, with one cell of each colour in every house that it touches. Filled
// with those two digits, it would be a deadly pattern.
//
//	12  . . | 12      If the last corner were 1 or 2, all four
//	12  . . | 127     could be swapped. It is 7.
type loop struct {
	pair  grid.DigitSet
	cells cellSet
	// outer are the cells with further candidates, which are extra.
	outer cellSet
	extra grid.DigitSet
	// coloured holds the houses that have a cell of each colour.
	coloured [2]houseSet
}

// uniqueLoop finds the cheapest use of a rectangle or longer loop, and of those
// the lowest type.
func (s *solver) uniqueLoop() bool {
	s.found = finding{}
	var started cellSet // each loop is grown from its first cell without extras
	for c := range s.withAtMost(2).all() {
		pair := s.candidates[c]
		started.add(c)
		pool := allCells.minus(started)
		for d := range digitsIn(pair) {
			pool = pool.and(s.holders[d])
		}
		if pool.count() >= 3 {
			s.growLoop(loop{pair: pair, cells: only(c), coloured: [2]houseSet{housesOf[c]}}, pool)
		}
	}
	return s.found.technique != 0
}

// growLoop gives a house that has a cell of one colour a cell of the other.
func (s *solver) growLoop(l loop, pool cellSet) {
	uneven := l.coloured[0] ^ l.coloured[1]
	if uneven == 0 {
		s.useLoop(&l)
		return
	}
	h := uneven.first()
	colour := oneIf(l.coloured[0]&h.set() != 0)
	for c := range pool.and(houseArea[h]).all() {
		if housesOf[c]&l.coloured[colour] != 0 {
			continue
		}
		next := l
		next.cells.add(c)
		next.coloured[colour] |= housesOf[c]
		if extra := s.candidates[c] &^ l.pair; extra != 0 {
			next.outer.add(c)
			next.extra |= extra
		}
		// No type can use more than two cells with different extras.
		if (next.outer.count() <= 2 || isSingle(next.extra)) && s.budget.Spend(1) {
			s.growLoop(next, pool.minus(only(c)))
		}
	}
}

func (s *solver) useLoop(l *loop) {
	switch {
	case l.outer.count() == 1:
		s.offerLoop(l, 0, 0, deadly{escape: OneCell}, l.pair, l.outer)
	case isSingle(l.extra):
		s.offerLoop(l, 0, 0, deadly{escape: OneDigit}, l.extra, l.outer.seenByAll())
	}
	if l.outer.count() != 2 {
		return
	}
	for h := range l.outer.sharedHouses().all() {
		if !isSingle(l.extra) {
			s.loopNakedSet(l, h)
			s.loopHiddenSet(l, h)
		}
		for d := range digitsIn(l.pair) {
			if count(s.places[h][d]) == 2 {
				s.offerLoop(l, h.set(), 0, deadly{escape: LockedDigit, digits: d.set()}, l.pair&^d.set(), l.outer)
			}
		}
	}
}

func (s *solver) loopNakedSet(l *loop, h house) {
	inBoth := l.extra & s.candidates[l.outer.first()] & s.candidates[l.outer.rest().first()]
	for n := 1; 2*(n+1) <= count(s.open[h]); n++ {
		if partners, digits := s.nakedPartners(h, n, l.outer, l.extra, inBoth); digits != 0 {
			how := deadly{escape: NakedSubset, partners: partners, digits: digits}
			s.offerLoop(l, h.set(), Level(n), how, digits, houseArea[h].minus(partners).minus(l.outer))
			return
		}
	}
}

// loopHiddenSet uses that at most one outer cell holds a digit of the pair.
func (s *solver) loopHiddenSet(l *loop, h house) {
	outer := h.slotsOf(l.outer)
	pairPlaces := h.slotsOf(s.holding(l.pair))
	others := s.digitsOf(houseArea[h]) &^ (l.pair | l.extra)
	for n := 0; 2*(n+2) < count(s.open[h]); n++ {
		choice{&s.places[h], n + 3}.extend(n, others, l.pair, pairPlaces, func(digits grid.DigitSet, at slots) bool {
			how := deadly{escape: HiddenSubset, partners: h.cells(at &^ outer), digits: digits}
			s.offerLoop(l, h.set(), Level(n), how, allNine&^digits, how.partners)
			return false
		})
	}
}

// offerLoop keeps a use of l, which strikes some digits from some cells, if it
// is the best so far.
func (s *solver) offerLoop(l *loop, houses houseSet, surcharge Level, how deadly, struck grid.DigitSet, from cellSet) {
	technique, level := priceLoop(l.cells.count())
	level += surcharge
	beaten := s.found.technique != 0 && (level > s.found.level || level == s.found.level && how.escape >= s.deadly.escape)
	if beaten || !s.holding(struck).meets(from) {
		return
	}
	s.found = finding{technique: technique, level: level, pattern: l.pair, houses: houses, cells: l.cells, outer: l.outer}
	s.strike(struck, from)
	s.deadly = how
	for d := range digitsIn(l.extra) {
		s.deadly.extras[d] = s.holders[d].and(l.outer)
	}
}

func priceLoop(cells int) (Technique, Level) {
	switch cells {
	case 4:
		return UniqueRectangle, 45
	case 6:
		return UniqueLoop, 46
	case 8:
		return UniqueLoop, 47
	default:
		return UniqueLoop, 50
	}
}
