package rate

// lastCell fills the one open cell of a house.
func (f *finder) lastCell() bool {
	for h := range f.lastHouses.all() {
		if f.singles[h] != 0 {
			f.single(LastCell, 10, h)
			return true
		}
	}
	return false
}

// hiddenSingle places a digit that has one place in a house.
func (f *finder) hiddenSingle() bool {
	for ; f.singleHouses != 0; f.singleHouses &= f.singleHouses - 1 {
		switch h := f.singleHouses.first(); {
		case f.singles[h] == 0:
		case h.isBox():
			f.single(HiddenSingle, 12, h)
			return true
		default:
			f.single(HiddenSingle, 15, h)
			return true
		}
	}
	return false
}

func (f *finder) single(technique Technique, level Level, h house) {
	d := digit(lowest(f.singles[h]))
	f.found = finding{technique: technique, level: level, pattern: d.set(), houses: h.set()}
	f.found.place(h.cell(lowest(f.places[h][d])), d)
}

// nakedSingle fills a cell that has one candidate.
func (f *finder) nakedSingle() bool {
	cells := f.withAtMost(1)
	if cells.empty() {
		return false
	}
	c := cells.first()
	f.found = finding{technique: NakedSingle, level: 23, pattern: f.candidates[c], cells: only(c)}
	f.found.place(c, digit(lowest(f.candidates[c])))
	return true
}
