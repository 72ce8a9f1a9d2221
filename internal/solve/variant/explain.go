package variant

import (
	"math/bits"

	"github.com/gridjudge/gridjudge/grid"
)

func trailingZeros(x uint32) int { return bits.TrailingZeros32(x) }

// A literal says that a cell holds one of some digits. It is false once the cell
// has lost them all, and an explanation is a list of false literals.
type literal struct {
	cell   index
	digits grid.DigitSet
}

// A cause says what made a step. It is turned into literals only if a dead end
// is traced through that step.
type cause struct {
	kind  causeKind
	from  index
	digit grid.Digit
	id    int32
}

type causeKind uint8

const (
	byGuess         causeKind = iota // or a given
	byPeer                           // the cell from is settled
	byArc                            // arc id of the cell from
	byLonePlace                      // digit has one place in house id
	byHousePointing                  // the cell sees every place for digit in house id
	byLemma                          // lemma id
	byConstraint                     // constraint id
	byDemand                         // the cell sees every place for digit in constraint id
)

// explain appends the earlier losses that made st take digits from its cell. The
// candidates must be as they were before st.
func (s *search) explain(out []literal, st *step, digits grid.DigitSet) []literal {
	switch why := st.cause; why.kind {
	case byPeer:
		return append(out, literal{why.from, s.all &^ digits})
	case byArc:
		return append(out, literal{why.from, s.arcs[why.from][why.id].backward.Partners(digits)})
	case byLonePlace:
		var self cellSet
		self.add(st.cell)
		return appendLosses(out, s.houses[why.id].cells, why.digit.Set(), &self)
	case byHousePointing:
		return appendLosses(out, s.houses[why.id].cells, why.digit.Set(), &s.sees[st.cell])
	case byLemma:
		for _, l := range s.lemmas.literalsOf(why.id) {
			if l.cell != st.cell {
				out = append(out, l)
			}
		}
		return out
	case byConstraint:
		return s.explainFailure(out, &s.constraints[why.id], st, digits)
	default:
		return s.explainFailure(out, &s.constraints[why.id], st, digits)
	}
}

// appendLosses says that cells, but for those in except, have lost digits.
func appendLosses(out []literal, cells []index, digits grid.DigitSet, except *cellSet) []literal {
	for _, c := range cells {
		if except == nil || !except.has(c) {
			out = append(out, literal{c, digits})
		}
	}
	return out
}

// explainFailure appends the losses that make c fail, supposing that the cell of
// st, if there is one, held one of digits. Constraints don't explain themselves:
// each cell is given its candidates back, and keeps them if c still fails. The
// fewer losses a lemma blames, the more often it applies.
func (s *search) explainFailure(out []literal, c *constraint, st *step, digits grid.DigitSet) []literal {
	var supposed, trial [maxRelaxed]grid.DigitSet
	n := len(c.cells)
	if n > maxRelaxed || len(s.guesses) == 0 || P[3] == 0 {
		return s.appendAllLosses(out, c)
	}
	_ = trial
	var ceiling [maxRelaxed]grid.DigitSet
	for i, cell := range c.cells {
		ceiling[i] = s.possible[cell]
		switch {
		case st == nil:
		case cell == st.cell:
			ceiling[i] = digits
		case st.cause.kind == byDemand && s.sees[st.cell].has(cell):
			ceiling[i] &^= digits
		}
		if supposed[i] = ceiling[i] & s.candidates[cell]; supposed[i] == 0 {
			return append(out, literal{cell, ceiling[i]})
		}
	}
	fails := func(i int, set grid.DigitSet) bool {
		sets := s.sets[1][:n]
		copy(sets, supposed[:])
		sets[i] = set
		s.spent += c.cost
		return !c.Narrow(sets)
	}
	proven := st == nil
	for i, cell := range c.cells {
		// Losses that the lemma blames already cost nothing.
		have, most := supposed[i], ceiling[i]&^s.analysis.blamed[cell]|supposed[i]
		if have == most {
			continue
		}
		upwards, downwards := most&^(have&-have-1), most&grid.AllDigits(int(have.Max()))
		switch {
		case fails(i, most):
			supposed[i], proven = most, true
		case P[3] == 1:
		case upwards != most && upwards != have && fails(i, upwards):
			supposed[i], proven = upwards, true
		case downwards != most && downwards != have && fails(i, downwards):
			supposed[i], proven = downwards, true
		}
	}
	if !proven && !fails(0, supposed[0]) {
		Stat[1]++
		return s.appendAllLosses(out, c)
	}
	for i, cell := range c.cells {
		if lost := ceiling[i] &^ supposed[i]; lost != 0 {
			out = append(out, literal{cell, lost})
		}
	}
	return out
}

const maxRelaxed = 24

func (s *search) appendAllLosses(out []literal, c *constraint) []literal {
	for _, cell := range c.cells {
		out = append(out, literal{cell, s.all &^ s.candidates[cell]})
	}
	return out
}
