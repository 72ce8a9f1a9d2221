package classic

import "math/bits"

// An outcome is what came of propagating a board.
type outcome struct {
	rounds  int
	refuted bool
	// starved holds the open cells left without a candidate, if that refuted it.
	starved cellSet
}

// propagate applies singles and locked candidates until neither finds more. It
// starts from the digits whose candidates have changed, and from cells known to
// have only one candidate.
func (b *board) propagate(changed digitMask, singles cellSet) (result outcome) {
	var waiting digitMask
	for changed != 0 {
		result.rounds++
		unsettled, ok := b.update(changed, singles)
		if !ok {
			result.refuted = true
			break
		}
		once, twice := b.tally()
		if result.starved = b.open.without(once); !result.starved.isEmpty() {
			result.refuted = true
			break
		}
		waiting = waiting&^changed | unsettled
		singles = b.open.without(twice)
		switch stale := once.without(b.open); {
		case !singles.isEmpty(): // placing them would only unsettle other digits again
			changed = b.digitsIn(singles)
		case !stale.isEmpty():
			changed = waiting | b.digitsIn(stale)
		default:
			changed = waiting
		}
	}
	return result
}

// update narrows each of the digits across the bands, down the stacks and across
// again, then places it in each row where one cell is left. It returns the digits
// that another pass might narrow further, or false if one has run out of room.
func (b *board) update(digits digitMask, singles cellSet) (unsettled digitMask, ok bool) {
	// Cells that this round's earlier digits took come off only near the end, so
	// that the processor can start on a digit before the last one is finished.
	wasOpen := b.open
	for digits != 0 {
		// Time any edit to this loop: on amd64 the bit scan waits for the last value
		// in its result register, and an unlucky choice of register ends the overlap.
		d := bits.TrailingZeros(digits)
		digits &= digits - 1
		digit := &b.digits[d]
		start := digit.candidates.and(wasOpen)
		if !singles.isEmpty() {
			start = cellSet{claimRows(start.upper, singles.upper), claimRows(start.lower, singles.lower)}
		}
		across := cellSet{lockTwoBands(start.upper | digit.placed.upper), lockBand(start.lower | digit.placed.lower)}

		columns := foldRows(across.upper)
		top, middle := neighbours[columns&oneRow], neighbours[columns>>bandBits&oneRow]
		bottom := neighbours[foldRows(across.lower)&oneRow]
		down := across.and(cellSet{
			uint64(usableColumns(middle, bottom)) | uint64(usableColumns(top, bottom))<<bandBits,
			usableColumns(top, middle),
		})
		if down.lower == 0 { // any empty band has emptied this one
			return 0, false
		}

		left := down.and(b.open.or(digit.placed))
		left = cellSet{lockTwoBands(left.upper), lockBand(left.lower)}
		unsettled |= down.xor(left).any() << d
		digit.candidates = cellSet{crowded(left.upper), crowded(left.lower)}
		digit.placed = left.xor(digit.candidates)
		b.open = b.open.without(digit.placed)
	}
	return unsettled, true
}
