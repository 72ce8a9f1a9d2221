package variant

import "github.com/gridjudge/gridjudge/grid"

// A chooser picks the cell to guess at. It favours cells with few candidates that
// have been part of recent dead ends.
type chooser struct {
	activity [maxCells]float32
	// bumpSize keeps growing, which makes older dead ends count for less.
	bumpSize float32
}

// perCandidate divides by a number of candidates, and rules out settled cells.
var perCandidate = [grid.MaxSize + 1]float32{
	0, 0, 1. / 2, 1. / 3, 1. / 4, 1. / 5, 1. / 6, 1. / 7, 1. / 8,
	1. / 9, 1. / 10, 1. / 11, 1. / 12, 1. / 13, 1. / 14, 1. / 15, 1. / 16,
}

// reset favours the cells that most rules touch, until dead ends say better.
func (ch *chooser) reset(m *model) {
	ch.bumpSize = 1
	for c := range m.cells {
		ch.activity[c] = float32(len(m.peers[c])+4*len(m.arcs[c])+8*len(m.constraintsOf[c])) / 32
	}
}

func (ch *chooser) bump(cell index) { ch.activity[cell] += ch.bumpSize }

// age makes all bumps so far fade by the given factor.
func (ch *chooser) age(factor float32) {
	const ceiling = 1e20
	if ch.bumpSize *= factor; ch.bumpSize > ceiling {
		ch.bumpSize /= ceiling
		for c := range ch.activity {
			ch.activity[c] = max(ch.activity[c]/ceiling, 1/ceiling)
		}
	}
}

func (ch *chooser) choose(candidates []grid.DigitSet) (cell index, found bool) {
	var best float32
	for c, set := range candidates {
		if score := ch.activity[index(c)] * perCandidate[set.Len()]; score > best {
			cell, best = index(c), score
		}
	}
	return cell, best > 0
}
