package rate

// A strong link splits the places of a digit in a house into two ends, one of
// which must hold it. Where links are joined end to end, and the joined ends
// cannot both hold the digit, one of the two free ends does.
//
//	a === b
//	      |       If a is not the digit then b is, c is not, and d is.
//	x d = c       So x, which sees a and d, is not.
type strongLink struct {
	house    house
	from, to linkEnd
}

// A linkEnd is one cell or, in a grouped link, a few in one box and line.
type linkEnd struct {
	cells  cellSet
	houses houseSet // that hold them all
}

func (l *strongLink) cells() cellSet { return l.from.cells.or(l.to.cells) }

// maxLinks bounds the links of one digit: up to two a house, each both ways.
const maxLinks = 4 * houseCount

// A linkSearch looks for the best row of n strong links.
type linkSearch struct {
	n     int
	digit digit
	links []strongLink
	row   [3]*strongLink
	// best is the row of the finding, which removes so many candidates.
	best    [3]strongLink
	removes int

	buffer [maxLinks]strongLink
}

// strongLinks finds the cheapest row of n links, and of those the one that
// removes most.
func (s *solver) strongLinks(n int) bool {
	search := &s.linkSearch
	search.n, search.removes = n, 0
	for d := range digitsIn(s.scope.digits) {
		search.digit, search.links = d, search.buffer[:0]
		for h := range house(houseCount) {
			if places := s.places[h][d]; places&(places-1) != 0 {
				search.split(h, places)
			}
		}
		s.budget.Spend(workFor(len(search.links)*len(search.links)*(n-1), 40))
		for i := range search.links {
			first := &search.links[i]
			if victims := first.from.cells.seenByAll().and(s.holders[d]).minus(houseArea[first.house]); !victims.empty() {
				search.row[0] = first
				s.joinLinks(1, first.cells(), victims)
			}
		}
	}
	return search.removes > 0
}

// split lists the links that the places of the digit make in h.
func (s *linkSearch) split(h house, places slots) {
	switch {
	case inOneThird[places] || h.isBox() && inOneBoxColumn[places]:
		// Two places where a box meets a line are the line's link.
		if !h.isBox() && count(places) == 2 {
			s.add(h, places, places&-places)
		}
	case count(places) == 2:
		s.add(h, places, places&-places)
	case !h.isBox():
		s.splitInTwo(h, places, &thirds)
	case !s.splitCross(h, places) && s.n > 2:
		s.splitInTwo(h, places, &thirds)
		s.splitInTwo(h, places, &boxColumns)
	}
}

// splitInTwo links places that lie in just two of a house's three parts.
func (s *linkSearch) splitInTwo(h house, places slots, parts *[3]slots) {
	for i, part := range parts {
		if places&part == 0 {
			s.add(h, places, places&parts[(i+1)%3])
			return
		}
	}
}

// splitCross links places that lie in one row and one column of a box.
func (s *linkSearch) splitCross(h house, places slots) bool {
	for _, row := range thirds {
		for _, column := range boxColumns {
			if places&^(row|column) != 0 {
				continue
			}
			// The cell where the arms cross goes with either, and an arm of one
			// cell is worth more without it. For an L of three cells the scale
			// counts just one of the two ways in rows of three links.
			across, down := places&row&^column, places&column&^row
			if isSingle(across) {
				s.add(h, places, across)
			}
			if !isSingle(across) || isSingle(down) && s.n == 2 {
				s.add(h, places, down)
			}
			return true
		}
	}
	return false
}

func (s *linkSearch) add(h house, places, end slots) {
	a, b := h.cells(end), h.cells(places&^end)
	from, to := linkEnd{a, a.sharedHouses()}, linkEnd{b, b.sharedHouses()}
	s.links = append(s.links, strongLink{h, from, to}, strongLink{h, to, from})
}

// joinLinks extends a row of so many links, which uses some cells and whose
// first end sees the victims.
func (s *solver) joinLinks(have int, used, victims cellSet) {
	search := &s.linkSearch
	tail := search.row[have-1].to.houses
	for i := range search.links {
		next := &search.links[i]
		if next.from.houses&tail == 0 || next.cells().meets(used) {
			continue
		}
		left := victims.minus(houseArea[next.house])
		if search.n > 2 {
			left = left.minus(houseArea[joint(tail&next.from.houses)])
		}
		search.row[have] = next
		if have+1 < search.n {
			s.joinLinks(have+1, used.or(next.cells()), left)
		} else if left = left.and(next.to.cells.seenByAll()); !left.empty() {
			s.offerLinks(left)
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
	row := search.row[:search.n]
	technique, level := priceLinks(row)
	if technique == 0 || search.removes > 0 && (level > s.found.level || level == s.found.level && victims.count() <= search.removes) {
		return
	}
	search.removes = victims.count()
	s.found = finding{technique: technique, level: level, pattern: search.digit.set()}
	s.strike(search.digit.set(), victims)
	for i, link := range row {
		search.best[i] = *link
		s.found.houses |= link.house.set()
		s.found.cells = s.found.cells.or(link.cells())
	}
}

// priceLinks returns no technique for two links in boxes, which the scale
// leaves to the chains.
func priceLinks(row []*strongLink) (Technique, Level) {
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
