package classic

import "math/bits"

// A cellSet is a set of cells, laid out so that one machine operation works on
// many rows at once. A band of three rows takes half a word, and each row is
// followed by a guard bit (g) that stops a carry from reaching the next:
//
//	bit     0        9 10       19 20       29    32                           61
//	upper   111111111g 222222222g  333333333g     444444444g 555555555g 666666666g
//	lower   777777777g 888888888g  999999999g
type cellSet struct{ upper, lower uint64 }

const (
	rowBits  = size + 1
	bandBits = 32

	firstRow  = 1<<size - 1
	bandStart = 1 | 1<<rowBits | 1<<(2*rowBits) // the first cell of each row of a band
	rowStarts = bandStart | bandStart<<bandBits
	guards    = rowStarts << size
	wholeBand = bandStart * firstRow
)

var allCells = cellSet{rowStarts * firstRow, wholeBand}

// A place is the number of a cell's bit, counting on from upper into lower.
type place uint8

const places = 128

func placeOf(row, col int) place { return place(row/3*bandBits + row%3*rowBits + col) }

func (p place) row() int { return int(p/bandBits*3 + p%bandBits/rowBits) }
func (p place) col() int { return int(p % bandBits % rowBits) }

func (p place) set() cellSet {
	bit, lower := uint64(1)<<(p%64), -uint64(p/64)
	return cellSet{bit &^ lower, bit & lower}
}

func (s cellSet) and(t cellSet) cellSet     { return cellSet{s.upper & t.upper, s.lower & t.lower} }
func (s cellSet) or(t cellSet) cellSet      { return cellSet{s.upper | t.upper, s.lower | t.lower} }
func (s cellSet) without(t cellSet) cellSet { return cellSet{s.upper &^ t.upper, s.lower &^ t.lower} }
func (s cellSet) isEmpty() bool             { return s.upper|s.lower == 0 }

// first returns the first cell of a set that is not empty.
func (s cellSet) first() place {
	word, offset := s.upper, 0
	if word == 0 {
		word, offset = s.lower, 64
	}
	return place(bits.TrailingZeros64(word) + offset)
}
