package variant

import (
	"slices"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/rule"
)

// leftovers applies the law of leftovers. If k rows are mostly covered by k
// regions, then what the regions miss of the rows holds the same digits as what
// they have outside.
//
//	A A A B     The top row and region A both hold every digit,
//	A B B B     so the B in the one equals the A below it.
func (m *model) leftovers() []rule.Constraint {
	var found []rule.Constraint
	known := map[cellSet]bool{}
	regions := m.houses[2*m.size : min(len(m.houses), 3*m.size)]
	for _, area := range m.areas() {
		if area[0] >= 2*m.size {
			break
		}
		var lines, cover cellSet
		for _, h := range area {
			lines.unite(&m.houses[h].set)
		}
		for _, region := range regions {
			if region.set.intersect(&lines); 2*region.set.len() > m.size {
				whole := setOf(region.cells)
				cover.unite(&whole)
			}
		}
		missed, outside := lines, cover
		missed.subtract(&cover)
		outside.subtract(&lines)
		both := missed
		both.unite(&outside)
		if n := missed.len(); n > 0 && n <= m.size*2/3 && n == outside.len() && !known[both] {
			known[both] = true
			found = append(found, sameDigits(slices.AppendSeq(slices.Collect(missed.all()), outside.all())))
		}
	}
	return found
}

// sameDigits is cells whose two halves hold the same digits, in any order. It
// follows from the houses, and leaves it to them to count repeats.
type sameDigits []index

func (s sameDigits) Cells() []index { return s }

func (s sameDigits) Cost() int { return 20 + 8*len(s) }

func (s sameDigits) Narrow(candidates []grid.DigitSet) bool {
	a, b := candidates[:len(s)/2], candidates[len(s)/2:]
	return narrowTo(a, b) && narrowTo(b, a)
}

// narrowTo keeps in sets only what others offer, and places what they have settled on.
func narrowTo(sets, others []grid.DigitSet) bool {
	var offered, settled, once, twice grid.DigitSet
	for i, other := range others {
		offered |= other
		settled |= other & -grid.DigitSet(oneIf(rule.IsSingle(other)))
		twice |= once & sets[i]
		once |= sets[i]
	}
	lone := settled &^ twice
	for i, set := range sets {
		if set&lone != 0 {
			set &= lone
		}
		if sets[i] = set & offered; sets[i] == 0 {
			return false
		}
	}
	return settled&^once == 0
}
