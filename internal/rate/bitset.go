package rate

import (
	"iter"
	"math/bits"

	"github.com/gridjudge/gridjudge/grid"
)

type bitset interface{ ~uint16 | ~uint32 }

func count[S bitset](s S) int     { return bits.OnesCount32(uint32(s)) }
func lowest[S bitset](s S) int    { return bits.TrailingZeros32(uint32(s)) }
func isSingle[S bitset](s S) bool { return s^(s-1) > s-1 }

// members yields the numbers of the bits that are set, from the lowest.
func members[M ~int | ~uint8, S bitset](s S) iter.Seq[M] {
	return func(yield func(M) bool) {
		for rest := uint32(s); rest != 0 && yield(M(bits.TrailingZeros32(rest))); {
			rest &= rest - 1
		}
	}
}

// A cellSet is a set of cells, one bit each.
type cellSet struct{ lo, hi uint64 }

var allCells = cellSet{1<<64 - 1, 1<<(cellCount-64) - 1}

// only returns the set of c alone. Shifts by 64 or more give zero.
func only(c cell) cellSet { return cellSet{1 << c, 1 << (c - 64)} }

func (s cellSet) and(t cellSet) cellSet   { return cellSet{s.lo & t.lo, s.hi & t.hi} }
func (s cellSet) or(t cellSet) cellSet    { return cellSet{s.lo | t.lo, s.hi | t.hi} }
func (s cellSet) minus(t cellSet) cellSet { return cellSet{s.lo &^ t.lo, s.hi &^ t.hi} }
func (s cellSet) empty() bool             { return s.lo|s.hi == 0 }
func (s cellSet) meets(t cellSet) bool    { return !s.and(t).empty() }
func (s cellSet) has(c cell) bool         { return s.meets(only(c)) }
func (s cellSet) count() int              { return bits.OnesCount64(s.lo) + bits.OnesCount64(s.hi) }

func (s *cellSet) add(c cell)  { *s = s.or(only(c)) }
func (s *cellSet) drop(c cell) { *s = s.minus(only(c)) }

// first is the first cell, in reading order, of a set that is not empty.
func (s cellSet) first() cell {
	if s.lo != 0 {
		return cell(bits.TrailingZeros64(s.lo))
	}
	return cell(64 + bits.TrailingZeros64(s.hi))
}

// rest is the set without its first cell.
func (s cellSet) rest() cellSet {
	lo, borrow := bits.Sub64(s.lo, 1, 0)
	return cellSet{s.lo & lo, s.hi & (s.hi - borrow)}
}

// several reports whether the set has two cells or more.
func (s cellSet) several() bool { return !s.rest().empty() }

// all yields the cells in reading order.
func (s cellSet) all() iter.Seq[cell] {
	return func(yield func(cell) bool) {
		for left := s; !left.empty() && yield(left.first()); {
			left = left.rest()
		}
	}
}

// seenByAll returns the cells that see every cell of s.
func (s cellSet) seenByAll() cellSet {
	seen := allCells
	for c := range s.all() {
		seen = seen.and(peers[c])
	}
	return seen
}

// sharedHouses returns the houses that hold every cell of s.
func (s cellSet) sharedHouses() houseSet {
	shared := allHouses
	for c := range s.all() {
		shared &= housesOf[c]
	}
	return shared
}

// A candidateSet holds, for each digit, some cells.
type candidateSet [size]cellSet

func (s *candidateSet) count() (n int) {
	for _, cells := range s {
		n += cells.count()
	}
	return n
}

// cells returns the cells in which the set has any digit.
func (s *candidateSet) cells() (cells cellSet) {
	for _, some := range s {
		cells = cells.or(some)
	}
	return cells
}

// digits returns the digits that the set has in any cell.
func (s *candidateSet) digits() (digits grid.DigitSet) {
	for d := range digit(size) {
		if !s[d].empty() {
			digits |= d.set()
		}
	}
	return digits
}
