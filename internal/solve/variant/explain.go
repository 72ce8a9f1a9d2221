package variant

import "github.com/gridjudge/gridjudge/grid"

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
	byRefutation                     // the opposite guess led only to dead ends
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
	default: // guesses and refutations are never asked to explain themselves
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
