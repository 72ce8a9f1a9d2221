package variant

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
			if involved && s.isImplied(st) {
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
	case byGuess, byRefutation:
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
