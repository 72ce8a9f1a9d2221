package classic

import "math/bits"

// propagate applies singles and locked candidates until neither finds more, and
// reports whether the board survived. It starts from the digits whose candidates
// have changed and the cells that have one candidate left.
func (b *board) propagate(changed digitMask, singles cellSet) (updates int, ok bool) {
	for changed != 0 {
		wasOpen := b.open
		updates += bits.OnesCount(changed)
		unsettled, ok := b.update(changed, singles)
		if !ok {
			return updates, false
		}
		once, twice := b.tally()
		if !b.open.without(once).isEmpty() {
			return updates, false
		}
		singles = b.open.without(twice)
		changed = unsettled | b.digitsIn(wasOpen.xor(b.open).or(singles))
	}
	return updates, true
}

// update makes one pass over each of the digits, and returns those that another
// pass might change.
func (b *board) update(digits digitMask, singles cellSet) (unsettled digitMask, ok bool) {
	// Starting each digit from the same open cells, rather than from what the
	// last one left, lets the processor work on several digits at once.
	wasOpen, open := b.open, b.open
	for ; digits != 0; digits &= digits - 1 {
		digit := &b.digits[bits.TrailingZeros(digits)]
		start := digit.candidates.and(wasOpen)
		across := cellSet{
			lockTwoBands(claimRows(start.upper, singles.upper) | digit.placed.upper),
			lockBand(claimRows(start.lower, singles.lower) | digit.placed.lower),
		}
		if uint32(across.upper) == 0 || across.upper>>bandBits == 0 || across.lower == 0 {
			return 0, false
		}

		columns := foldRows(across.upper)
		top, middle := neighbours[columns&oneRow], neighbours[columns>>bandBits&oneRow]
		bottom := neighbours[foldRows(across.lower)&oneRow]
		down := cellSet{
			usableColumns(middle, bottom)>>bandBits | usableColumns(top, bottom)<<bandBits,
			usableColumns(top, middle),
		}

		left := across.and(down).and(open.or(digit.placed))
		unsettled |= digits & -digits & -across.xor(left).any()
		digit.candidates = cellSet{crowded(left.upper), crowded(left.lower)}
		digit.placed = left.xor(digit.candidates)
		open = open.without(digit.placed)
	}
	b.open = open
	return unsettled, true
}
