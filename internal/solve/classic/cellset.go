package classic

import "math/bits"

// A cellSet is a set of cells, laid out so that one machine operation works on
// up to six rows at once. A band takes 32 bits, and each row ends in a guard
// bit (g) that keeps carries and borrows from the next. From the lowest bit:
//
//	upper   row 1 g  row 2 g  row 3 g  ..  row 4 g  row 5 g  row 6 g  ..
//	lower   row 7 g  row 8 g  row 9 g  ..
type cellSet struct {
	upper uint64
	lower uint32
}

// A word is either part of a cellSet.
type word interface{ uint64 | uint32 }

// inEveryRow repeats a pattern of bits in each row of a word.
func inEveryRow[W word](pattern uint64) W { return W(pattern * rowStarts) }

const (
	rowBits  = size + 1
	bandBits = 32

	guard      = 1 << size
	oneRow     = guard - 1
	bandStarts = 1 | 1<<rowBits | 1<<(2*rowBits) // the first cell of each row of a band
	rowStarts  = bandStarts | bandStarts<<bandBits
)

func (s cellSet) and(t cellSet) cellSet     { return cellSet{s.upper & t.upper, s.lower & t.lower} }
func (s cellSet) or(t cellSet) cellSet      { return cellSet{s.upper | t.upper, s.lower | t.lower} }
func (s cellSet) xor(t cellSet) cellSet     { return cellSet{s.upper ^ t.upper, s.lower ^ t.lower} }
func (s cellSet) without(t cellSet) cellSet { return cellSet{s.upper &^ t.upper, s.lower &^ t.lower} }
func (s cellSet) isEmpty() bool             { return s.upper|uint64(s.lower) == 0 }

// add sums three sets in each cell, giving the two bits of the sum.
func add(a, b, c cellSet) (ones, twos cellSet) {
	x, y := a.upper^b.upper, a.lower^b.lower
	return cellSet{x ^ c.upper, y ^ c.lower}, cellSet{a.upper&b.upper | x&c.upper, a.lower&b.lower | y&c.lower}
}

// any is 1 if the set has a cell and 0 if not. Unlike a test it takes no jump,
// and the jumps of a search are ones that no processor can predict.
func (s cellSet) any() uint { return uint(-(s.upper | uint64(s.lower)) >> 63) }

// A place is the number of a cell's bit, counting on from upper into lower.
type place uint8

// places is the length of a table by place: a power of two, for masking.
const places = 128

func placeOf(row, col int) place { return place(row/3*bandBits + row%3*rowBits + col) }

func (p place) set() cellSet {
	bit, inLower := uint64(1)<<(p%64), -uint64(p/64)
	return cellSet{bit &^ inLower, uint32(bit & inLower)}
}

// pop splits off the first cell. Of an empty set, first is just some place.
func (s cellSet) pop() (first place, rest cellSet) {
	below, inLower := bits.Sub64(s.upper, 1, 0)
	first = place(bits.TrailingZeros64(s.upper|uint64(s.lower)&-inLower)) + place(inLower)*64
	return first % places, cellSet{s.upper & below, s.lower & (s.lower - uint32(inLower))}
}

// houses holds the cells of each row, column and box, and peers the cells that
// share a house with each cell.
var houses, peers = func() (houses [3 * size]cellSet, peers [places]cellSet) {
	of := func(row, col int) [3]int { return [3]int{row, size + col, 2*size + row/3*3 + col/3} }
	for i := range cells {
		for _, h := range of(i/size, i%size) {
			houses[h] = houses[h].or(placeOf(i/size, i%size).set())
		}
	}
	for i := range cells {
		p := placeOf(i/size, i%size)
		for _, h := range of(i/size, i%size) {
			peers[p] = peers[p].or(houses[h].without(p.set()))
		}
	}
	return houses, peers
}()
