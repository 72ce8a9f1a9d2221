package classic

// overbooked returns cells of one house that more digits need than can fit, or
// no cells if each house has a cell for every digit. Singles miss this, and
// guesses elsewhere could go on for millions of steps without running into it:
//
//	. 1 . | . . .
//	. 5 . | . . .     1, 5 and 6 cannot go in the middle column or the
//	. 6 . | . . .     top row of the lower box, and two of its other
//	------+------     cells are full: three digits must share the two
//	. . . | 1 5 6     cells marked ?.
//	2 . ? |
//	3 . ? |
func (b *board) overbooked() cellSet {
	var s seating
	for _, house := range &houses {
		s.taken = cellSet{}
		for d := range size {
			s.seats[d], s.tried = b.digits[d].candidates.and(house), cellSet{}
			if !s.seats[d].isEmpty() && !s.seat(d) {
				return s.tried
			}
		}
	}
	return cellSet{}
}

// A seating matches the digits of one house to its cells.
type seating struct {
	seats        [size]cellSet // by digit
	taken, tried cellSet
	occupant     [places]uint8
}

// seat finds d a cell, moving other digits along if it must.
func (s *seating) seat(d int) bool {
	if free := s.seats[d].without(s.taken); !free.isEmpty() {
		p, _ := free.pop()
		s.taken, s.occupant[p] = s.taken.or(p.set()), uint8(d)
		return true
	}
	rest := s.seats[d].without(s.tried)
	s.tried = s.tried.or(rest)
	for !rest.isEmpty() {
		var p place
		if p, rest = rest.pop(); s.seat(int(s.occupant[p])) {
			s.occupant[p] = uint8(d)
			return true
		}
	}
	return false
}
