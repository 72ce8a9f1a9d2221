package rate

import "github.com/gridjudge/gridjudge/grid"

// A board is a position, indexed in every way that some technique reads it.
type board struct {
	digits     [cellCount]grid.Digit
	candidates [cellCount]grid.DigitSet
	// places and holders say where each digit is a candidate.
	places  [houseCount][size]slots
	holders candidateSet

	open      [houseCount]slots
	openCells cellSet

	// singles are the digits that have one place left in a house.
	singles [houseCount]grid.DigitSet
	// singleHouses holds every house with such a digit, and perhaps others.
	singleHouses houseSet
	// lastHouses are the houses with one open cell.
	lastHouses houseSet

	// touched is where candidates have gone since it was last cleared.
	touched scope
}

// A scope is a part of the board. A pattern of one house, one digit or a few
// cells can only appear when that house, digit or one of those cells changes.
type scope struct {
	houses houseSet
	digits grid.DigitSet
	cells  cellSet
}

var wholeBoard = scope{allHouses, allNine, allCells}

func (s *scope) include(other scope) {
	s.houses |= other.houses
	s.digits |= other.digits
	s.cells = s.cells.or(other.cells)
}

func scopeOf(c cell, d digit) scope { return scope{housesOf[c], d.set(), only(c)} }

// load sets up a position. Marks may be nil, and may list digits that a filled
// cell rules out.
func (b *board) load(digits grid.Digits, marks []grid.DigitSet) {
	*b = board{touched: wholeBoard}
	copy(b.digits[:], digits)
	var taken [houseCount]grid.DigitSet
	for c, d := range b.digits {
		if d == 0 {
			b.openCells.add(cell(c))
			continue
		}
		for _, s := range &seats[c] {
			taken[s.house] |= d.Set()
		}
	}
	for c := range b.openCells.all() {
		at := &seats[c]
		candidates := allNine &^ (taken[at[0].house] | taken[at[1].house] | taken[at[2].house])
		if marks != nil {
			candidates &= marks[c]
		}
		b.mark(c, candidates)
	}
	for h := range house(houseCount) {
		b.noteOpen(h)
		var once, twice grid.DigitSet
		for _, c := range &houseCells[h] {
			twice |= once & b.candidates[c]
			once |= b.candidates[c]
		}
		b.singles[h] = once &^ twice
	}
	b.singleHouses = allHouses
}

func (b *board) mark(c cell, candidates grid.DigitSet) {
	box, column, row := seats[c][0], seats[c][1], seats[c][2]
	b.candidates[c] = candidates
	b.open[box.house] |= box.slot
	b.open[column.house] |= column.slot
	b.open[row.house] |= row.slot
	for d := range digitsIn(candidates) {
		b.holders[d].add(c)
		b.places[box.house][d] |= box.slot
		b.places[column.house][d] |= column.slot
		b.places[row.house][d] |= row.slot
	}
}

func (b *board) noteOpen(h house) {
	b.lastHouses = b.lastHouses&^h.set() | h.setIf(isSingle(b.open[h]))
}

// oneIf spares the processor a branch that it could not predict.
func oneIf(condition bool) uint8 {
	if condition {
		return 1
	}
	return 0
}

// remove takes the candidate d from c.
func (b *board) remove(c cell, d digit) {
	b.candidates[c] &^= d.set()
	b.holders[d].drop(c)
	b.touched.include(scopeOf(c, d))
	b.singleHouses |= housesOf[c]
	for _, s := range &seats[c] {
		left := b.places[s.house][d] &^ s.slot
		b.places[s.house][d] = left
		b.singles[s.house] = b.singles[s.house]&^d.set() | grid.DigitSet(oneIf(isSingle(left)))<<(d&15)
	}
}

// place writes d into c and removes the candidates that it rules out.
func (b *board) place(c cell, d digit) {
	b.digits[c] = d.public()
	b.openCells.drop(c)
	for other := range digitsIn(b.candidates[c]) {
		b.remove(c, other)
	}
	for peer := range b.holders[d].and(peers[c]).all() {
		b.remove(peer, d)
	}
	for _, s := range &seats[c] {
		b.open[s.house] &^= s.slot
		b.noteOpen(s.house)
	}
}

// withAtMost returns the open cells that have no more than n candidates.
func (b *board) withAtMost(n int) cellSet {
	// Count each cell's candidates in unary, all cells at once.
	var moreThan [size]cellSet
	for _, cells := range &b.holders {
		for i := n; i > 0; i-- {
			moreThan[i] = moreThan[i].or(moreThan[i-1].and(cells))
		}
		moreThan[0] = moreThan[0].or(cells)
	}
	return b.openCells.minus(moreThan[n])
}

// digitsOf returns every candidate that some of the cells has.
func (b *board) digitsOf(cells cellSet) (digits grid.DigitSet) {
	for c := range cells.all() {
		digits |= b.candidates[c]
	}
	return digits
}

// holding returns the cells that have some of the digits as a candidate.
func (b *board) holding(digits grid.DigitSet) (cells cellSet) {
	for d := range digitsIn(digits) {
		cells = cells.or(b.holders[d])
	}
	return cells
}

// candidatesIn returns the candidates of each cell of h.
func (b *board) candidatesIn(h house) (sets [size]grid.DigitSet) {
	for at, c := range &houseCells[h] {
		sets[at] = b.candidates[c]
	}
	return sets
}
