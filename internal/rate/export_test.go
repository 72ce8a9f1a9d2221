package rate

import "github.com/gridjudge/gridjudge/grid"

// After returns the position that the step leaves, from which [Path] goes on
// just as it would have.
func (s Step) After() (grid.Digits, []grid.DigitSet) {
	var b board
	b.load(s.Digits, s.Candidates)
	for _, c := range s.Eliminations {
		b.remove(cell(c.Cell.Index(size)), digit(c.Digit-1))
	}
	for _, c := range s.Placements {
		b.place(cell(c.Cell.Index(size)), digit(c.Digit-1))
	}
	return b.position()
}
