package rate

import "math/bits"

// A linkSearch looks for a row of strong links, joined end to end. Two joined
// ends cannot both hold the digit, so one of the two free ends does.
//
//	a === b
//	      |    If a is not the digit then b is, c is not, and d is.
//	d === c    So no cell that sees a and d is.
type linkSearch struct {
	linkList
	digit digit
	row   [3]strongLink
	// best is the row of the finding, which removes so many candidates.
	best    [3]strongLink
	removes int
}

// strongLinks finds the cheapest row of n links, and of those the one that
// removes most.
func (s *solver) strongLinks(n int) bool {
	search := &s.linkSearch
	search.rowLength, search.removes = n, 0
	for d := range digitsIn(s.scope.digits) {
		// Each link takes two places of its own, and there must be a victim.
		if s.holders[d].count() <= 2*n {
			continue
		}
		search.digit = d
		search.fill(&s.board, d)
		s.budget.Spend(workFor(search.count*n, 3))
		for i := range search.count {
			link := &search.links[i]
			overlapping := search.overlapping(link)
			for side := range link.ends {
				if victims := link.ends[side].seenBy.and(s.holders[d]).minus(houseArea[link.house]); !victims.empty() {
					search.row[0] = link.from(side)
					s.joinLinks(1, overlapping, victims)
				}
			}
		}
	}
	return search.removes > 0
}

// from returns the link turned so that the given end is its first.
func (l *strongLink) from(side int) strongLink {
	return strongLink{l.house, [2]linkEnd{l.ends[side], l.ends[1-side]}}
}

// joinLinks extends a row of so many links, whose first end sees the victims,
// with links other than those barred.
func (s *solver) joinLinks(have int, barred uint64, victims cellSet) {
	search := &s.linkSearch
	tail := search.row[have-1].ends[1].houses
	var joinable [2]uint64
	for h := range tail.all() {
		joinable[0] |= search.endsIn[h][0]
		joinable[1] |= search.endsIn[h][1]
	}
	last := have+1 == search.rowLength
	for side, links := range joinable {
		for links &^= barred; links != 0; links &= links - 1 {
			next := &search.links[bits.TrailingZeros64(links)]
			left := victims.minus(houseArea[next.house])
			if search.rowLength > 2 {
				left = left.minus(houseArea[joint(tail&next.ends[side].houses)])
			}
			if last {
				left = left.and(next.ends[1-side].seenBy)
			}
			if left.empty() {
				continue
			}
			if search.row[have] = next.from(side); last {
				s.offerLinks(left)
			} else {
				s.joinLinks(have+1, barred|search.overlapping(next), left)
			}
		}
	}
}

// joint picks the house through which two ends are joined: a line if they share one.
func joint(shared houseSet) house {
	if lines := shared >> firstColumn << firstColumn; lines != 0 {
		return lines.first()
	}
	return shared.first()
}

func (s *solver) offerLinks(victims cellSet) {
	search := &s.linkSearch
	row := search.row[:search.rowLength]
	technique, level := priceLinks(row)
	if technique == 0 || search.removes > 0 && (level > s.found.level || level == s.found.level && victims.count() <= search.removes) {
		return
	}
	search.removes = victims.count()
	s.found = finding{technique: technique, level: level, pattern: search.digit.set()}
	s.strike(search.digit.set(), victims)
	search.best = search.row
	for _, link := range row {
		s.found.houses |= link.house.set()
		s.found.cells = s.found.cells.or(link.cells())
	}
}

// priceLinks returns no technique for two links in boxes, which the scale
// leaves to the chains.
func priceLinks(row []strongLink) (Technique, Level) {
	grouped, parallel, boxes := false, true, 0
	for _, link := range row {
		grouped = grouped || link.cells().count() > 2
		parallel = parallel && link.house.kind() == row[0].house.kind()
		boxes += int(oneIf(link.house.isBox()))
	}
	switch three := len(row) == 3; {
	case three && grouped:
		return ThreeStrongLinks, 57
	case three && boxes > 0:
		return ThreeStrongLinks, 55
	case three && parallel:
		return ThreeStrongLinks, 54
	case three:
		return ThreeStrongLinks, 56
	case boxes == 2:
		return 0, 0
	case grouped:
		return GroupedTurbotFish, 43
	case boxes == 1:
		return TurbotFish, 42
	case parallel:
		return Skyscraper, 40
	default:
		return TwoStringKite, 41
	}
}
