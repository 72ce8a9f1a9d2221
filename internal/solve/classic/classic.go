// Package classic counts the solutions of 9×9 sudokus with the usual rules.
package classic

import (
	"math/bits"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/work"
)

const size = grid.ClassicSize

var bandFilter, turned = func() (f [512]uint32, t [512]uint64) {
	for i := range 512 {
		for _, p := range [6][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}} {
			need, keep := 0, uint32(0)
			for r, k := range p {
				need |= 1 << (r + 3*k)
				keep |= 7 << (rowBits*r + 3*k)
			}
			if i&need == need {
				f[i] |= keep
			}
		}
		t[i] = uint64(i>>1&0o333|i<<2&0o444)*bandStart | uint64(i>>2&0o111|i<<1&0o666)*bandStart<<32
	}
	return
}()

type board struct {
	free, placed [size]cellSet
	open         cellSet
}

func claimRows(x, singles uint64) uint64 {
	negated := guards - singles
	untouched := negated & guards
	return x & (untouched - untouched>>size | negated&singles)
}

func crowdedRows(x uint64) uint64 {
	crowded := (x&(x-rowStarts) + rowStarts*firstRow) & guards
	return crowded - crowded>>size
}

func triads(x uint64) uint64 {
	return (x | x<<1 | x<<2) & (0o444 * rowStarts) * (1<<3 | 1<<12 | 1<<21)
}

func (b *board) propagate(dirty uint, singles cellSet) bool {
	for dirty != 0 {
		before := b.open
		again := uint(0)
		for ; dirty != 0; dirty &= dirty - 1 {
			d := bits.TrailingZeros(dirty)
			free := b.free[d].and(b.open)
			up := claimRows(free.upper, free.upper&singles.upper) | b.placed[d].upper
			lo := claimRows(free.lower, free.lower&singles.lower) | b.placed[d].lower
			t := triads(up)
			up &= uint64(bandFilter[uint32(t)>>23]) | uint64(bandFilter[t>>55])<<32
			lo &= uint64(bandFilter[uint32(triads(lo))>>23])
			if uint32(up) == 0 || up>>32 == 0 || lo == 0 {
				return false
			}
			c := up | up>>10 | up>>20
			e0, e1, e2 := turned[c&511], turned[c>>32&511], turned[(lo|lo>>10|lo>>20)&511]
			s2 := bits.RotateLeft64(e2, 32)
			k0, k1, k2 := e1&s2, e0&s2, e0&bits.RotateLeft64(e1, 32)
			x := cellSet{up & (uint64(uint32(k0|k0>>32)) | (k1|k1<<32)>>32<<32), lo & (k2 | k2>>32)}
			if x != (cellSet{up, lo}) {
				again |= 1 << d
			}
			b.free[d] = x.and(cellSet{crowdedRows(x.upper), crowdedRows(x.lower)})
			b.placed[d] = x.without(b.free[d])
			b.open = b.open.without(b.placed[d])
		}
		var once, twice cellSet
		for _, f := range &b.free {
			twice = twice.or(once.and(f))
			once = once.or(f)
		}
		if !b.open.without(once).isEmpty() {
			return false
		}
		singles = b.open.without(twice)
		touched := before.without(b.open).or(singles)
		dirty = again
		for d, f := range &b.free {
			if !f.and(touched).isEmpty() {
				dirty |= 1 << d
			}
		}
	}
	return true
}

type search struct {
	count, limit int
	budget       work.Budget
	first        grid.Digits
}

func (s *search) run(b *board, dirty uint, singles cellSet) {
	if !s.budget.Spend(2) || !b.propagate(dirty, singles) {
		return
	}
	if b.open.isEmpty() {
		if s.count++; s.count == 1 && s.first != nil {
			for d, cells := range b.placed {
				for !cells.isEmpty() {
					p := cells.first()
					s.first[p.row()*size+p.col()] = grid.Digit(d + 1)
					cells = cells.without(p.set())
				}
			}
		}
		return
	}
	var once, twice, thrice cellSet
	for _, f := range &b.free {
		thrice = thrice.or(twice.and(f))
		twice = twice.or(once.and(f))
		once = once.or(f)
	}
	pairs := b.open.without(thrice)
	if pairs.isEmpty() {
		pairs = b.open
	}
	cell := pairs.first().set()
	dirty = 0
	for d, f := range &b.free {
		if !f.and(cell).isEmpty() {
			dirty |= 1 << d
			b.free[d] = f.without(cell)
		}
	}
	for rest := dirty; rest != 0 && s.count < s.limit && !s.budget.Exhausted(); rest &= rest - 1 {
		next := *b
		d := bits.TrailingZeros(rest)
		next.free[d] = next.free[d].or(cell)
		s.run(&next, dirty, cell)
	}
}

// Count counts the ways to finish the 81 digits, up to limit.
func Count(digits grid.Digits, limit int, budget *work.Budget, first grid.Digits) (count int, complete bool) {
	var holding [size + 1]cellSet
	for i, d := range digits {
		holding[d] = holding[d].or(placeOf(i/size, i%size).set())
	}
	b := board{open: allCells}
	for d := range b.free {
		b.free[d] = holding[0].or(holding[d+1])
	}
	s := search{limit: limit, budget: *budget, first: first}
	s.run(&b, firstRow, allCells.without(holding[0]))
	*budget = s.budget
	return s.count, !budget.Exhausted()
}
