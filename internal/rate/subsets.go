package rate

import "github.com/gridjudge/gridjudge/grid"

// A shape is one size of a family of patterns.
type shape struct {
	size      int
	technique Technique
	level     Level
}

// nakedSet finds n cells of a house with n digits between them, which then go
// from the house's other cells. In a house with fewer than 2n open cells the
// others are a smaller hidden set, so that is left to its own rung.
func (f *finder) nakedSet(s shape) bool {
	for h := range f.scope.houses.all() {
		if count(f.open[h]) < 2*s.size {
			continue
		}
		sets := f.candidatesIn(h)
		if (choice{&sets, s.size}).each(s.size, func(at slots, digits grid.DigitSet) bool {
			cells := h.cells(at)
			return f.subset(s, h, cells, digits, digits, houseArea[h].minus(cells))
		}) {
			return true
		}
	}
	return false
}

// hiddenSet finds n digits with n places in a house between them, which then
// lose their other candidates.
func (f *finder) hiddenSet(s shape) bool {
	for h := range f.scope.houses.all() {
		if count(f.open[h]) <= 2*s.size {
			continue
		}
		if (choice{&f.places[h], s.size}).each(s.size, func(digits grid.DigitSet, at slots) bool {
			cells := h.cells(at)
			return f.subset(s, h, cells, digits, allNine&^digits, cells)
		}) {
			return true
		}
	}
	return false
}

// subset takes a naked or hidden set as the finding, if it removes anything.
func (f *finder) subset(s shape, h house, cells cellSet, digits, struck grid.DigitSet, from cellSet) bool {
	if !f.holding(struck).meets(from) {
		return false
	}
	f.found = finding{technique: s.technique, level: s.level, pattern: digits, houses: h.set(), cells: cells}
	f.strike(struck, from)
	return f.settled()
}

// directHiddenSet finds a hidden set that leaves another digit one place in
// the same house.
func (f *finder) directHiddenSet(s shape) bool {
	for h := range f.scope.houses.all() {
		if count(f.open[h]) <= s.size {
			continue
		}
		if (choice{&f.places[h], s.size}).each(s.size, func(digits grid.DigitSet, at slots) bool {
			return f.uncoverInHouse(s, h, digits, at)
		}) {
			return true
		}
	}
	return false
}

func (f *finder) uncoverInHouse(s shape, h house, digits grid.DigitSet, at slots) bool {
	for d := range digitsIn(allNine &^ digits) {
		if left := f.places[h][d] &^ at; isSingle(left) {
			f.found = finding{technique: s.technique, level: s.level, pattern: digits, houses: h.set(), cells: h.cells(at)}
			f.found.place(h.cell(lowest(left)), d)
			return true
		}
	}
	return false
}
