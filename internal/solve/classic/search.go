package classic

import (
	"math/bits"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/work"
)

// patience is how many guesses may fail in a row before the search turns careful.
const patience = 200

type search struct {
	count, limit int
	first        grid.Digits
	budget       work.Budget
	history      history
	// fruitless counts the guesses refuted since the last solution.
	fruitless int
}

func (s *search) done() bool { return s.count >= s.limit || s.budget.Exhausted() }

// explore counts the solutions of b, which it uses up. It reports whether
// propagation alone showed that there are none.
func (s *search) explore(b *board, changed digitMask, singles cellSet) (refuted bool) {
	result := b.propagate(changed, singles)
	if !s.budget.Spend(boardCost + work.Budget(result.rounds+roundsPerUnit/2)/roundsPerUnit) {
		return false
	}
	switch {
	case result.refuted:
		// Blame up to two starved cells, which takes no jump.
		first, rest := result.starved.pop()
		second, _ := rest.pop()
		s.history[first] += uint32(result.starved.any())
		s.history[second] += uint32(rest.any())
	case b.open.isEmpty():
		s.found(b)
	default:
		s.guess(b)
	}
	return result.refuted
}

func (s *search) found(b *board) {
	if s.count++; s.count == 1 && s.first != nil {
		b.store((*[cells]grid.Digit)(s.first))
	}
	s.fruitless = 0
}

// guess tries each candidate of one cell in turn.
func (s *search) guess(b *board) {
	p, ok := s.choose(b)
	if !ok {
		return
	}
	options := b.digitsIn(p.set())
	// Each guess uses a board up. The first takes b itself, so that it need not
	// wait for the copy, and the last needs no copy to be kept.
	spare := *b
	now, later := b, &spare
	for rest := options; ; now, later = later, now {
		now.place(bits.TrailingZeros(rest), p)
		if s.explore(now, options, cellSet{}) {
			s.history[p%places]++
			s.fruitless++
		}
		if rest &= rest - 1; rest == 0 || s.done() {
			return
		}
		if rest&(rest-1) != 0 {
			*now = *later
		}
	}
}

// choose picks a cell to guess in, unless it finds that b has no solution. A long
// run of failures suggests a contradiction that the guesses keep missing, which
// is worth a slower look at every step, on the way back up as well.
func (s *search) choose(b *board) (p place, ok bool) {
	if s.fruitless < patience {
		return s.history.busiest(b), true
	}
	if !s.budget.Spend(carefulCost) {
		return 0, false
	}
	culprits := b.overbooked()
	if culprits.isEmpty() {
		return s.history.mostTroubled(b), true
	}
	for !culprits.isEmpty() {
		p, culprits = culprits.pop()
		s.history[p]++
	}
	return 0, false
}
