package solve

import (
	"math/rand/v2"
	"slices"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/work"
)

// A board has many cores. These bound the search for a smaller one.
const (
	corePatience  = 50 // attempts in a row that find none
	coreAllowance = 15 * work.Millisecond
)

// Core returns a small set of the digits of s that can't all stand: alone on the
// board they have no solution, and without any one of them the rest have. It is
// empty if a variant's clues are impossible by themselves. If s has a solution
// after all, or the budget runs out, ok is false.
func Core(s *grid.Sudoku, budget *work.Budget) (cells []grid.Cell, ok bool) {
	t := newTrial(s, budget)
	if t.count(1) > 0 {
		return nil, false
	}
	filled, _ := t.split()
	core := t.shrink(s.Digits, filled)
	t.optionally(coreAllowance, func() { core = t.smallerCore(s.Digits, filled, core) })
	if t.cutShort {
		return nil, false
	}
	return t.cells(core), true
}

// shrink takes the impossible digits off the board in the given order, putting
// back each one without which the rest have a solution. It returns those cells.
func (t *trial) shrink(digits grid.Digits, order []int) (core []int) {
	copy(t.Digits, digits)
	for _, cell := range order {
		if t.countWith(cell, 0, 1) > 0 {
			core = append(core, cell)
		} else {
			t.Digits[cell] = 0
		}
	}
	return core
}

// smallerCore shrinks the board again in other orders. Digits that come late in
// the order tend to stay, so each attempt ends with those that have most to do
// with one cell of the best core so far: small cores are tightly knit.
func (t *trial) smallerCore(digits grid.Digits, filled, best []int) []int {
	rng := rand.New(rand.NewPCG(1, 1))
	rank := make([]int, len(digits))
	for fruitless := 0; fruitless < corePatience && len(best) > 1; fruitless++ {
		pivot := best[rng.IntN(len(best))]
		sameDigit, sameHouse, inBest := rng.IntN(200), rng.IntN(200), rng.IntN(200)
		for _, cell := range filled {
			rank[cell] = rng.IntN(100) +
				bonus(digits[cell] == digits[pivot], sameDigit) +
				bonus(t.sharesHouse(cell, pivot), sameHouse) +
				bonus(slices.Contains(best, cell), inBest)
		}
		slices.SortStableFunc(filled, func(a, b int) int { return rank[a] - rank[b] })
		core := t.shrink(digits, filled)
		if t.cutShort {
			break
		}
		if len(core) < len(best) {
			fruitless = -1
		}
		if len(core) <= len(best) {
			best = core
		}
	}
	return best
}

func bonus(earned bool, points int) int {
	if earned {
		return points
	}
	return 0
}
