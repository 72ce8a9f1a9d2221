package variant

import (
	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/rule"
)

var P = [24]int{8, 50, 3, 2, 1, 1000, 100, 95, 0, 1}
var Stat [8]int

// A chooser picks guesses. It favours cells with few candidates that have been
// part of recent dead ends.
type chooser struct {
	activity [maxCells]float32
	byDigit  [maxCells][16]float32
	// bumpSize grows with each dead end, which makes the older ones count for less.
	bumpSize float32
	// lastHeld is the digit that each cell held last.
	lastHeld [maxCells]grid.DigitSet
	weights  [grid.MaxSize + 1]float32
}

func (ch *chooser) reset(m *model) {
	*ch = chooser{bumpSize: 1}
	for n := 2; n <= m.size; n++ {
		ch.weights[n] = 1 / float32(n)
		switch P[9] {
		case 0:
			ch.weights[n] = 1
		case 2:
			ch.weights[n] /= float32(n)
		case 3:
			ch.weights[n] = 1 / float32(n-1)
		}
	}
	for c := range m.cells {
		ch.activity[c] = float32(len(m.peers[c])+4*len(m.arcs[c])+8*len(m.constraintsOf[c])) / 32
	}
}

func (ch *chooser) bump(cell index, digits grid.DigitSet) {
	ch.activity[cell] += ch.bumpSize
	if P[8] >= 2 {
		for d := range digits.All() {
			ch.byDigit[cell][d-1] += ch.bumpSize
		}
	}
}

func (ch *chooser) age() {
	const ceiling = 1e20
	if ch.bumpSize *= 100 / float32(P[7]); ch.bumpSize > ceiling {
		ch.bumpSize /= ceiling
		for c := range ch.activity {
			ch.activity[c] = max(ch.activity[c]/ceiling, 1/ceiling)
			for d := range 16 {
				ch.byDigit[c][d] = max(ch.byDigit[c][d]/ceiling, 1/ceiling)
			}
		}
	}
}

func (ch *chooser) choose(candidates []grid.DigitSet) (cell index, digits grid.DigitSet, found bool) {
	var best float32
	for c, set := range candidates {
		if score := ch.activity[index(c)] * ch.weights[set.Len()]; score > best {
			cell, best = index(c), score
		}
	}
	set := candidates[cell]
	if rule.IsSingle(set) {
		return 0, 0, false
	}
	if held := ch.lastHeld[cell] & set; held != 0 && P[8]%2 == 0 {
		return cell, held, true
	}
	digits = set & -set
	if P[8] >= 2 {
		for d := range set.All() {
			if ch.byDigit[cell][d-1] > ch.byDigit[cell][digits.Min()-1] == (P[8] < 4) {
				digits = d.Set()
			}
		}
	}
	return cell, digits, true
}
