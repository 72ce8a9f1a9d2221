// Package classic counts the solutions of 9×9 sudokus with the usual rules.
//
// Each digit's possible cells are a bitboard. Singles and locked candidates are
// applied to them with hardly a jump; when those stall, the search guesses in a
// cell chosen by its surroundings and by where guesses have failed before.
package classic

import (
	"math/bits"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/work"
)

const (
	size  = grid.ClassicSize
	cells = size * size
)

// patience is how many guesses may fail in a row before the search turns careful.
const patience = 200

// What the steps cost in units of work.
const (
	updatesPerUnit = 6
	carefulCost    = 16
)

// Count counts the ways to finish the 81 digits, up to limit, and writes the
// first into first unless that is nil. If the budget runs out, complete is false.
func Count(digits grid.Digits, limit int, budget *work.Budget, first grid.Digits) (count int, complete bool) {
	var b board
	givens := b.load((*[cells]grid.Digit)(digits))
	s := search{limit: limit, budget: *budget, first: first}
	s.explore(&b, allDigits, givens)
	*budget = s.budget
	return s.count, !budget.Exhausted()
}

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
	updates, ok := b.propagate(changed, singles)
	switch {
	case !s.budget.Spend(work.Budget(1 + updates/updatesPerUnit)):
	case !ok:
		return true
	case b.open.isEmpty():
		s.found(b)
	default:
		s.guess(b)
	}
	return false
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
	cell := p.set()
	options := b.digitsIn(cell)
	for rest := options; rest != 0; rest &= rest - 1 {
		digit := &b.digits[bits.TrailingZeros(rest)]
		digit.candidates = digit.candidates.without(cell)
	}
	for rest := options; rest != 0 && !s.done(); rest &= rest - 1 {
		next := *b
		digit := &next.digits[bits.TrailingZeros(rest)]
		digit.candidates = digit.candidates.or(cell)
		if s.explore(&next, options, cell) {
			s.history[p%places]++
			s.fruitless++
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
	if !s.budget.Spend(carefulCost) || !b.seatable() {
		return 0, false
	}
	return s.history.mostTroubled(b), true
}
