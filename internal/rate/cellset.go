package rate

import "math/bits"

// A cellSet is a set of cells, one bit each.
type cellSet struct{ lo, hi uint64 }

// only returns the set of c alone. Shifts by 64 or more give zero.
func only(c cell) cellSet { return cellSet{1 << c, 1 << (c - 64)} }

func (s cellSet) and(t cellSet) cellSet   { return cellSet{s.lo & t.lo, s.hi & t.hi} }
func (s cellSet) or(t cellSet) cellSet    { return cellSet{s.lo | t.lo, s.hi | t.hi} }
func (s cellSet) minus(t cellSet) cellSet { return cellSet{s.lo &^ t.lo, s.hi &^ t.hi} }
func (s cellSet) empty() bool             { return s.lo|s.hi == 0 }

func (s *cellSet) add(c cell)  { *s = s.or(only(c)) }
func (s *cellSet) drop(c cell) { *s = s.minus(only(c)) }

// all yields the cells in reading order.
func (s cellSet) all(yield func(cell) bool) {
	for word, base := s.lo, 0; ; word &= word - 1 {
		if word == 0 {
			if base != 0 || s.hi == 0 {
				return
			}
			word, base = s.hi, 64
		}
		if !yield(cell(base + bits.TrailingZeros64(word))) {
			return
		}
	}
}
