package variant

import "github.com/gridjudge/gridjudge/grid"

// An analysis traces one dead end back along the trail.
type analysis struct {
	// blamed holds the losses that together lead to the dead end.
	blamed [maxCells]grid.DigitSet
	// recent holds the losses since the latest guess, and open counts the cells
	// that are blamed for any of those.
	recent [maxCells]grid.DigitSet
	open   int

	// implied holds the losses that follow from blamed ones, of all that are gone.
	implied, gone [maxCells]grid.DigitSet
	reasons       []literal
}

// learn turns the conflict into a lemma, backtracks to where that lemma first
// narrows a cell, and applies it. It reports false if no guess is to blame.
func (s *search) learn(keepForever bool) bool {
	a := &s.analysis
	s.blame(s.conflict)
	pivot, found := s.tracePivot()
	if !found {
		clear(a.blamed[:s.cells])
		return false
	}
	s.backtrack(len(s.guesses) - 1)
	level, second, levels := s.simplify(pivot)
	s.backtrack(level)

	lemma := s.conflict[:0]
	lemma = append(lemma, literal{pivot, a.blamed[pivot]})
	if level > 0 {
		lemma = append(lemma, literal{second, a.blamed[second]})
	}
	for c, digits := range a.blamed[:s.cells] {
		if digits != 0 && index(c) != pivot && index(c) != second {
			lemma = append(lemma, literal{index(c), digits})
		}
	}
	clear(a.blamed[:s.cells])
	s.conflict = lemma
	s.spent += int64(5*s.cells + 10*len(lemma))
	if level == 0 {
		return s.restrict(pivot, lemma[0].digits, cause{kind: byGuess})
	}
	if keepForever {
		levels = 0
	}
	return s.restrict(pivot, lemma[0].digits, cause{kind: byLemma, id: s.lemmas.add(lemma, levels)})
}

func (s *search) blame(losses []literal) {
	a := &s.analysis
	for _, l := range losses {
		had := a.blamed[l.cell]
		fresh := l.digits & s.possible[l.cell] &^ had
		if fresh == 0 {
			continue
		}
		a.blamed[l.cell] = had | fresh
		a.open += oneIf(had&a.recent[l.cell] == 0) & oneIf(fresh&a.recent[l.cell] != 0)
		s.chooser.bump(l.cell)
	}
	s.spent += int64(10 * len(losses))
}

// tracePivot replaces blamed losses by their causes, latest first, until just one
// cell is blamed for anything since the latest guess that matters.
func (s *search) tracePivot() (pivot index, found bool) {
	a := &s.analysis
	for ; len(s.guesses) > 0; s.backtrack(len(s.guesses) - 1) {
		a.open = 0
		latest := s.trail[s.guesses[len(s.guesses)-1]:]
		for i := range latest {
			a.recent[latest[i].cell] |= latest[i].lost
		}
		for c, recent := range a.recent[:s.cells] {
			a.open += oneIf(recent&a.blamed[c] != 0)
		}
		for a.open > 1 {
			last := s.undo()
			if digits := a.blamed[last.cell] & last.lost; digits != 0 {
				a.blamed[last.cell] &^= digits
				a.open -= oneIf(a.blamed[last.cell]&a.recent[last.cell] == 0)
				a.reasons = s.explain(a.reasons[:0], &last, digits)
				s.blame(a.reasons)
			}
		}
		for c, recent := range a.recent[:s.cells] {
			if recent&a.blamed[c] != 0 {
				pivot = index(c)
			}
		}
		clear(a.recent[:s.cells])
		if a.open == 1 {
			return pivot, true
		}
	}
	return 0, false
}
