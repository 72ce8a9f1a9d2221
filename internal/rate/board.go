package rate

import "github.com/gridjudge/gridjudge/grid"

// A board is a position, indexed in every way that some technique reads it.
type board struct {
	digits       [cellCount]grid.Digit
	candidates   [cellCount]grid.DigitSet
	places       [houseCount][size]slots
	holders      [size]cellSet
	singles      [houseCount]grid.DigitSet
	singleHouses houseSet
}

func (b *board) load(digits grid.Digits, marks []grid.DigitSet) {
	*b = board{}
	for c := range cell(cellCount) {
		b.candidates[c] = allNine
		for d := range digit(size) {
			b.holders[d].add(c)
			b.places[c%houseCount][d] = allNine
		}
	}
	for c := range cell(cellCount) {
		if digits[c] != 0 {
			b.place(c, digitOf(digits[c]))
		} else if marks != nil {
			for d := range (b.candidates[c] &^ marks[c]).All() {
				b.remove(c, digitOf(d))
			}
		}
	}
}

func (b *board) remove(c cell, d digit) {
	b.candidates[c] &^= d.set()
	b.holders[d].drop(c)
	for _, s := range seats[c] {
		b.places[s.house][d] &^= s.slot
		b.singles[s.house] &^= d.set()
		if isSingle(b.places[s.house][d]) {
			b.singles[s.house] |= d.set()
		}
		b.singleHouses &^= 1 << s.house
		if b.singles[s.house] != 0 {
			b.singleHouses |= 1 << s.house
		}
	}
}

func (b *board) place(c cell, d digit) {
	b.digits[c] = d.public()
	for other := range b.candidates[c].All() {
		b.remove(c, digitOf(other))
	}
	for peer := range b.holders[d].and(peers[c]).all {
		b.remove(peer, d)
	}
}
