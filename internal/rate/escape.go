package rate

import "github.com/gridjudge/gridjudge/grid"

// A deadly pattern is a set of candidates that, if it filled its cells, could
// be swapped for a second solution. So one of the other candidates of those
// cells, its extras, is true. The argument needs only that the cells are open
// and that no true candidate is missing: it holds from a player's position too.

// An Escape is how a step uses the extras of a deadly pattern.
type Escape uint8

// The escapes, in the order of the types that players number 1, 2, 3, 3 and 4.
const (
	// OneCell has all the extras, so it holds one of them.
	OneCell Escape = iota + 1
	// OneDigit is every extra, so it goes from cells that see them all.
	OneDigit
	// NakedSubset: the extras act as one cell in a naked set.
	NakedSubset
	// HiddenSubset: the two cells with extras act as one place in a hidden set.
	HiddenSubset
	// LockedDigit: one of the two cells with extras holds a digit of the
	// pattern, so the other must hold an extra.
	LockedDigit
)

// deadly is what a finding of a uniqueness technique has beside its fields.
type deadly struct {
	escape Escape
	extras candidateSet
	// The other cells of a subset, and its digits or the locked one.
	partners cellSet
	digits   grid.DigitSet
}

// nakedPartners finds n cells of h that make a naked set with one of the extra
// digits, which the outer cells hold. The cells must have every digit of the
// set between them, but for those spared.
func (b *board) nakedPartners(h house, n int, outer cellSet, extra, spared grid.DigitSet) (partners cellSet, digits grid.DigitSet) {
	sets := b.candidatesIn(h)
	c := choice{&sets, n + 1}
	c.extend(n, c.narrow()&^h.slotsOf(outer), 0, extra, func(at slots, union grid.DigitSet) bool {
		cells := h.cells(at)
		if b.digitsOf(cells)|spared != union || !b.holding(union).meets(houseArea[h].minus(cells).minus(outer)) {
			return false
		}
		partners, digits = cells, union
		return true
	})
	return partners, digits
}
