package classic

import (
	"math"
	"math/bits"

	"github.com/gridjudge/gridjudge/grid"
)

// A board holds what is known of each digit, numbered from zero.
type board struct {
	digits [size]digitCells
	// open holds the cells that no digit has been placed in.
	open cellSet
}

type digitCells struct {
	// candidates may still list cells that are no longer open.
	candidates cellSet
	placed     cellSet
}

// digitMask is a set of digits, numbered from zero.
type digitMask = uint

const allDigits digitMask = 1<<size - 1

// load sets the board up with each given as the only candidate of its cell, and
// returns those cells.
func (b *board) load(digits *[cells]grid.Digit) (givens cellSet) {
	var bands [3][16]uint32
	for row := range 3 {
		bit := uint32(1) << placeOf(row, 0)
		for i := row * size; i < (row+1)*size; i++ {
			bands[0][digits[i]%16] |= bit
			bands[1][digits[i+3*size]%16] |= bit
			bands[2][digits[i+6*size]%16] |= bit
			bit <<= 1
		}
	}
	with := func(d int) cellSet {
		return cellSet{uint64(bands[0][d]) | uint64(bands[1][d])<<bandBits, bands[2][d]}
	}
	empty := with(0)
	for d := range size {
		b.digits[d].candidates = empty.or(with(d + 1))
	}
	b.open = cellSet{rowStarts * oneRow, bandStarts * oneRow}
	return b.open.without(empty)
}

// store writes out a solved board.
func (b *board) store(digits *[cells]grid.Digit) {
	band := func(rows []grid.Digit, w uint64, digit grid.Digit) {
		rows[bits.TrailingZeros64(w)] = digit
		rows[bits.TrailingZeros64(w>>rowBits)+size] = digit
		rows[bits.TrailingZeros64(w>>(2*rowBits))+2*size] = digit
	}
	for d := range size {
		placed, digit := b.digits[d].placed, grid.Digit(d+1)
		band(digits[:], placed.upper, digit)
		band(digits[3*size:], placed.upper>>bandBits, digit)
		band(digits[6*size:], uint64(placed.lower), digit)
	}
}

// place puts digit d in the open cell p.
func (b *board) place(d int, p place) {
	cell, digit := p.set(), &b.digits[d]
	digit.candidates = digit.candidates.without(peers[p%places].or(cell))
	digit.placed = digit.placed.or(cell)
	b.open = b.open.without(cell)
}

// digitsIn returns the digits that have a candidate among cells. Like tally it
// runs in every round, and is written out word by word: the compiler unrolls no
// loop, and with cellSet's methods it loads every digit first and spills them.
func (b *board) digitsIn(cells cellSet) digitMask {
	// push shifts in a bit through the carry flag, which takes no jump.
	push := func(mask uint, d int) uint {
		c := &b.digits[d].candidates
		_, carry := bits.Add64(c.upper&cells.upper|uint64(c.lower&cells.lower), math.MaxUint64, 0)
		mask, _ = bits.Add(mask, mask, uint(carry))
		return mask
	}
	return push(push(push(push(push(push(push(push(push(0, 8), 7), 6), 5), 4), 3), 2), 1), 0)
}

// tally returns the cells with at least one candidate, and with at least two.
func (b *board) tally() (once, twice cellSet) {
	count := func(d int) {
		c := &b.digits[d].candidates
		twice.upper |= once.upper & c.upper
		twice.lower |= once.lower & c.lower
		once.upper |= c.upper
		once.lower |= c.lower
	}
	count(0)
	count(1)
	count(2)
	count(3)
	count(4)
	count(5)
	count(6)
	count(7)
	count(8)
	return once, twice
}
