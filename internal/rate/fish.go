package rate

// fish finds n parallel lines whose places for a digit lie in n crossing lines.
// The n copies of the digit use up the crossing lines, so it goes from their
// other cells.
//
//	5 . . 5    Two rows have their 5s in the same two columns:
//	x . . x    an X-wing. No x is a 5.
//	5 . . 5
func (f *finder) fish(s shape) bool {
	return f.fishIn(s, firstColumn, firstRow) || f.fishIn(s, firstRow, firstColumn)
}

func (f *finder) fishIn(s shape, base, cover house) bool {
	for d := range digitsIn(f.scope.digits) {
		var lines [size]slots
		unplaced := 0
		for i := range lines {
			lines[i] = f.places[base+house(i)][d]
			unplaced += int(oneIf(lines[i] != 0))
		}
		// With fewer copies to place, a smaller fish lies the other way.
		if unplaced < 2*s.size {
			continue
		}
		if (choice{&lines, s.size}).each(s.size, func(chosen, crossed slots) bool {
			bases, covers := houseSet(chosen)<<base, houseSet(crossed)<<cover
			victims := covers.area().minus(bases.area())
			if !victims.meets(f.holders[d]) {
				return false
			}
			f.found = finding{
				technique: s.technique, level: s.level, pattern: d.set(),
				houses: bases, cover: covers, cells: f.holders[d].and(bases.area()),
			}
			f.strike(d.set(), victims)
			return f.settled()
		}) {
			return true
		}
	}
	return false
}
