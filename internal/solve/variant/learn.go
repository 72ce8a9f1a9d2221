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

	implied, gone [maxCells]grid.DigitSet
	reasons       []literal
	holders       [maxCells]index
}

// learn turns the conflict into a lemma, backtracks to where that lemma first
// narrows a cell, and applies it. It reports false if no guess is to blame.
func (s *search) learn(keepForever bool) bool {
	Stat[0]++
	if len(s.guesses) == 0 {
		return false
	}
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

	lemma := append(s.conflict[:0], literal{pivot, a.blamed[pivot]})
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
	s.chooser.age()
	s.spent += int64(5*s.cells + 10*len(lemma))
	Stat[2] += len(lemma)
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
		s.chooser.bump(l.cell, fresh)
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

// simplify stops blaming the losses that follow from other blamed ones. Of the
// cells besides pivot, it returns the last to suffer a blamed loss and the level
// of that loss, and it counts the levels that are involved.
func (s *search) simplify(pivot index) (level int, second index, levels int) {
	a := &s.analysis
	second = pivot
	for c := range s.cells {
		a.gone[c] = s.all &^ s.possible[c]
		a.implied[c] = a.gone[c]
	}
	for l, start := range s.guesses {
		end := len(s.trail)
		if l+1 < len(s.guesses) {
			end = s.guesses[l+1]
		}
		steps := s.trail[start:end]
		involved := false
		for i := range steps {
			involved = involved || a.blamed[steps[i].cell]&steps[i].lost != 0
		}
		s.spent += int64(20 * len(steps))
		for i := range steps {
			st := &steps[i]
			if P[4] != 0 && involved && s.isImplied(st) {
				a.implied[st.cell] |= st.lost
				a.blamed[st.cell] &^= st.lost
			} else if blamed := a.blamed[st.cell] & st.lost; blamed != 0 {
				a.implied[st.cell] |= blamed
				if st.cell != pivot {
					levels += oneIf(level != l+1)
					level, second = l+1, st.cell
				}
			}
			a.gone[st.cell] |= st.lost
		}
	}
	return level, second, levels
}

// isImplied reports whether all the causes of st are implied.
func (s *search) isImplied(st *step) bool {
	a := &s.analysis
	switch st.cause.kind {
	case byGuess:
		return false
	case byPeer:
		return a.implied[st.cause.from]|st.lost == s.all
	case byConstraint, byDemand:
		for _, c := range s.constraints[st.cause.id].cells {
			if a.gone[c] != a.implied[c] {
				return false
			}
		}
		return true
	}
	a.reasons = s.explain(a.reasons[:0], st, st.lost)
	for _, l := range a.reasons {
		if l.digits&^a.implied[l.cell] != 0 {
			return false
		}
	}
	return true
}
