package rate

import (
	"slices"

	"github.com/gridjudge/gridjudge/grid"
)

// A Step is one deduction, with all that is needed to phrase and draw it.
type Step struct {
	Technique Technique
	Level     Level

	// Digits and Candidates are the position before the step. No candidate
	// sees its own digit, and a filled cell has none.
	Digits     grid.Digits
	Candidates []grid.DigitSet

	Placements   []grid.Candidate
	Eliminations []grid.Candidate
}

// After returns the position that the step leaves, from which [Path] goes on
// just as it would have.
func (s Step) After() (grid.Digits, []grid.DigitSet) {
	var b board
	b.load(s.Digits, s.Candidates)
	b.apply(&s)
	return b.position()
}

func (b *board) apply(s *Step) {
	for _, c := range s.Eliminations {
		b.remove(cellOf(c.Cell), digitOf(c.Digit))
	}
	for _, c := range s.Placements {
		b.place(cellOf(c.Cell), digitOf(c.Digit))
	}
}

func (b *board) position() (grid.Digits, []grid.DigitSet) {
	return slices.Clone(b.digits[:]), slices.Clone(b.candidates[:])
}
