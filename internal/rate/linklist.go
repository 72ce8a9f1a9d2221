package rate

// A strongLink splits the places of a digit in a house into two ends, one of
// which must hold it.
type strongLink struct {
	house house
	ends  [2]linkEnd
}

// A linkEnd is one cell or, in a grouped link, a few in one box and line.
type linkEnd struct {
	cells  cellSet
	houses houseSet // that hold them all
	seenBy cellSet
}

func (l *strongLink) cells() cellSet { return l.ends[0].cells.or(l.ends[1].cells) }

// maxLinks allows one digit a link in each line and two in each box.
const maxLinks = 4 * size

// A linkList holds the strong links of one digit. Its indexes are sets of
// links, by number.
type linkList struct {
	// rowLength is how many links are to be joined, which affects what counts as one.
	rowLength int
	links     [maxLinks]strongLink
	count     int
	// endsIn holds the links with their first, or second, end within a house.
	endsIn  [houseCount][2]uint64
	through [cellCount]uint64
}

func (s *linkList) fill(b *board, d digit) {
	s.count, s.endsIn, s.through = 0, [houseCount][2]uint64{}, [cellCount]uint64{}
	for h := range house(houseCount) {
		if places := b.places[h][d]; places&(places-1) != 0 {
			s.split(h, places)
		}
	}
}

// overlapping returns the links that share a cell with l.
func (s *linkList) overlapping(l *strongLink) (links uint64) {
	for c := range l.cells().all() {
		links |= s.through[c]
	}
	return links
}

// split lists the links that the places of the digit make in h.
func (s *linkList) split(h house, places slots) {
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
	case !s.splitCross(h, places) && s.rowLength > 2:
		s.splitInTwo(h, places, &thirds)
		s.splitInTwo(h, places, &boxColumns)
	}
}

// splitInTwo links places that lie in just two of a house's three parts.
func (s *linkList) splitInTwo(h house, places slots, parts *[3]slots) {
	for i, part := range parts {
		if places&part == 0 {
			s.add(h, places, places&parts[(i+1)%3])
			return
		}
	}
}

// splitCross links places that lie in one row and one column of a box.
func (s *linkList) splitCross(h house, places slots) bool {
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
			if !isSingle(across) || isSingle(down) && s.rowLength == 2 {
				s.add(h, places, down)
			}
			return true
		}
	}
	return false
}

func (s *linkList) add(h house, places, end slots) {
	link, bit := &s.links[s.count], uint64(1)<<s.count
	s.count++
	link.house = h
	for side, at := range [2]slots{end, places &^ end} {
		end := linkEnd{houses: allHouses, seenBy: allCells}
		for i := range members[int](at) {
			c := h.cell(i)
			end = linkEnd{end.cells.or(only(c)), end.houses & housesOf[c], end.seenBy.and(peers[c])}
			s.through[c] |= bit
		}
		for shared := range end.houses.all() {
			s.endsIn[shared][side] |= bit
		}
		link.ends[side] = end
	}
}
