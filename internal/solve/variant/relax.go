package variant

import "github.com/gridjudge/gridjudge/grid"

// maxRelaxed is the most cells of a constraint whose explanation is worth paring.
const maxRelaxed = 24

// A supposition is a set of candidates for each cell of a constraint.
type supposition [maxRelaxed]grid.DigitSet

// explainFailure appends the losses that make c fail, supposing that the cell of
// st, if there is one, held one of digits. Constraints don't explain themselves:
// each cell is given its candidates back, and keeps them if c still fails. The
// fewer losses a lemma blames, the more often it applies.
func (s *search) explainFailure(out []literal, c *constraint, st *step, digits grid.DigitSet) []literal {
	if len(c.cells) > maxRelaxed || len(s.guesses) == 0 || !s.schedule.learning {
		return s.appendAllLosses(out, c)
	}
	var supposed, widest supposition
	for i, cell := range c.cells {
		widest[i] = s.possible[cell]
		switch {
		case st == nil:
		case cell == st.cell:
			widest[i] = digits
		case st.cause.kind == byDemand && s.sees[st.cell].has(cell):
			widest[i] &^= digits
		}
		if supposed[i] = widest[i] & s.candidates[cell]; supposed[i] == 0 {
			return append(out, literal{cell, widest[i]})
		}
	}
	proven := st == nil
	for i, cell := range c.cells {
		// Losses that are blamed already cost nothing more.
		if s.widen(c, &supposed, i, widest[i]&^s.analysis.blamed[cell]) {
			proven = true
		}
	}
	// Narrowing may remove a digit and yet overlook that supposing it fails.
	if !proven && !s.fails(c, &supposed, 0, supposed[0]) {
		return s.appendAllLosses(out, c)
	}
	for i, cell := range c.cells {
		out = append(out, literal{cell, widest[i] &^ supposed[i]})
	}
	return out
}

// widen gives the i-th cell of c all of more, or just the digits above or below
// its own, and reports whether it found that c fails even so.
func (s *search) widen(c *constraint, supposed *supposition, i int, more grid.DigitSet) bool {
	has := supposed[i]
	most := has | more
	upwards, downwards := most&^(has.Min().Set()-1), most&grid.AllDigits(int(has.Max()))
	for try, wider := range [...]grid.DigitSet{most, upwards, downwards} {
		if wider != has && (try == 0 || wider != most) && s.fails(c, supposed, i, wider) {
			supposed[i] = wider
			return true
		}
	}
	return false
}

// fails tries c on supposed, with set for its i-th cell.
func (s *search) fails(c *constraint, supposed *supposition, i int, set grid.DigitSet) bool {
	trial := s.trial[:len(c.cells)]
	copy(trial, supposed[:])
	trial[i] = set
	s.spent += c.cost
	return !c.Narrow(trial)
}

func (s *search) appendAllLosses(out []literal, c *constraint) []literal {
	for _, cell := range c.cells {
		out = append(out, literal{cell, s.all &^ s.candidates[cell]})
	}
	return out
}
