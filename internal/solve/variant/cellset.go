package variant

import (
	"iter"
	"math/bits"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/rule"
)

// maxCells is as many as an index can count, so arrays of this length need no
// bounds checks.
const maxCells = grid.MaxSize * grid.MaxSize

type index = rule.Index

// A cellSet has one bit for each cell.
type cellSet [maxCells / 64]uint64

func setOf(cells []index) (set cellSet) {
	for _, c := range cells {
		set.add(c)
	}
	return set
}

func (s *cellSet) add(c index)      { s[c/64] |= 1 << (c % 64) }
func (s *cellSet) remove(c index)   { s[c/64] &^= 1 << (c % 64) }
func (s *cellSet) has(c index) bool { return s[c/64]>>(c%64)&1 != 0 }
func (s *cellSet) isEmpty() bool    { return s[0]|s[1]|s[2]|s[3] == 0 }

func (s *cellSet) unite(t *cellSet) {
	s[0], s[1], s[2], s[3] = s[0]|t[0], s[1]|t[1], s[2]|t[2], s[3]|t[3]
}

func (s *cellSet) intersect(t *cellSet) {
	s[0], s[1], s[2], s[3] = s[0]&t[0], s[1]&t[1], s[2]&t[2], s[3]&t[3]
}

func (s *cellSet) subtract(t *cellSet) {
	s[0], s[1], s[2], s[3] = s[0]&^t[0], s[1]&^t[1], s[2]&^t[2], s[3]&^t[3]
}

func (s *cellSet) len() int {
	return bits.OnesCount64(s[0]) + bits.OnesCount64(s[1]) + bits.OnesCount64(s[2]) + bits.OnesCount64(s[3])
}

func (s *cellSet) all() iter.Seq[index] {
	return func(yield func(index) bool) {
		for w, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(index(w*64 + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}
