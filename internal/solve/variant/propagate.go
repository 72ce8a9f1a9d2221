package variant

import (
	"math/bits"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/rule"
)

// A step is one narrowing of one cell.
type step struct {
	lost, left grid.DigitSet
	cell       index
	cause      cause
}

// restrict keeps only the allowed candidates of cell. If none would be left it
// sets the conflict and reports false, as does all that calls it.
func (s *search) restrict(cell index, allowed grid.DigitSet, why cause) bool {
	had := s.candidates[cell]
	if had&^allowed == 0 {
		return true
	}
	next := step{lost: had &^ allowed, left: had & allowed, cell: cell, cause: why}
	if next.left == 0 {
		s.conflict = s.explain(append(s.conflict[:0], literal{cell, s.all &^ had}), &next, had)
		return false
	}
	s.candidates[cell] = next.left
	s.trail = append(s.trail, next)
	return true
}

// propagate draws every consequence of the trail. Constraints come before houses, as
// they find a dead end sooner.
func (s *search) propagate() bool {
	for ok := true; ok; {
		switch {
		case s.head < len(s.trail):
			s.head++
			ok = s.follow(&s.trail[s.head-1])
		case !s.constraintQueue.isEmpty() && s.spent <= s.allowance:
			ok = s.checkConstraint(s.constraintQueue.pop())
		case !s.houseQueue.isEmpty():
			ok = s.checkHouse(s.houseQueue.pop())
		default:
			return true
		}
	}
	return false
}

func (s *search) clearQueues() {
	for !s.houseQueue.isEmpty() {
		s.houseLosses[s.houseQueue.pop()] = 0
	}
	for !s.constraintQueue.isEmpty() {
		s.constraintQueue.pop()
	}
}

func (s *search) follow(st *step) bool {
	cell := st.cell
	s.spent += 30
	for _, h := range s.housesOf[cell] {
		// A digit that has just been placed in a house needs no other place there.
		if st.cause.kind != byPeer || !s.houses[h].set.has(st.cause.from) {
			s.houseLosses[h] |= st.lost
			s.houseQueue.push(h)
		}
	}
	if st.left != s.candidates[cell] {
		return true // a later step on this cell will do the rest
	}
	for _, c := range s.constraintsOf[cell] {
		s.constraintQueue.push(c)
	}
	s.spent += int64(2 * (len(s.housesOf[cell]) + len(s.constraintsOf[cell])))
	if rule.IsSingle(st.left) && !s.clearPeers(cell, st.left) {
		return false
	}
	return s.followArcs(cell) && s.checkLemmas(cell)
}

// clearPeers takes the digit of a settled cell from all that it sees.
func (s *search) clearPeers(cell index, digit grid.DigitSet) bool {
	holders, count := &s.holders, index(0)
	for _, peer := range s.peers[cell] {
		holders[count] = peer
		count += index(oneIf(s.candidates[peer]&digit != 0))
	}
	s.spent += int64(2 * len(s.peers[cell]))
	for _, peer := range holders[:count] {
		if !s.restrict(peer, ^digit, cause{kind: byPeer, from: cell}) {
			return false
		}
	}
	return true
}

func (s *search) followArcs(cell index) bool {
	s.spent += int64(15 * len(s.arcs[cell]))
	for i, arc := range s.arcs[cell] {
		allowed := arc.forward.Partners(s.candidates[cell])
		if s.candidates[arc.to]&^allowed != 0 && !s.restrict(arc.to, allowed, cause{kind: byArc, from: cell, id: int32(i)}) {
			return false
		}
	}
	return true
}

// checkHouse looks at the digits that have few places left in a house.
func (s *search) checkHouse(h int32) bool {
	house, losses := &s.houses[h], s.houseLosses[h]
	s.houseLosses[h] = 0
	s.spent += int64(5 * len(house.cells))
	var once, twice, thrice, often grid.DigitSet
	for _, c := range house.cells {
		set := s.candidates[c]
		often |= thrice & set
		thrice |= twice & set
		twice |= once & set
		once |= set
	}
	if missing := s.all &^ once; missing != 0 {
		s.conflict = appendLosses(s.conflict[:0], house.cells, missing&-missing, nil)
		return false
	}
	if lone := losses &^ twice; lone != 0 {
		for _, c := range house.cells {
			for d := range (s.candidates[c] & lone).All() {
				if !s.restrict(c, d.Set(), cause{kind: byLonePlace, digit: d, id: h}) {
					return false
				}
			}
		}
	}
	few := losses & twice &^ often
	return few == 0 || s.point(house.cells, &house.set, few, cause{kind: byHousePointing, id: h})
}

// point takes each of digits, which cells must hold somewhere, from the outside
// cells that see all its places there.
func (s *search) point(cells []index, inside *cellSet, digits grid.DigitSet, why cause) bool {
	for ; digits != 0; digits &= digits - 1 {
		digit := digits & -digits
		var places uint32
		for i, c := range cells {
			places |= uint32(oneIf(s.candidates[c]&digit != 0)) << (i & 31)
		}
		if places == 0 {
			continue
		}
		s.spent += int64(30 + 2*len(cells))
		seeing := s.sees[cells[bits.TrailingZeros32(places)]]
		for places &= places - 1; places != 0; places &= places - 1 {
			seeing.intersect(&s.sees[cells[bits.TrailingZeros32(places)]])
		}
		seeing.subtract(inside)
		for c := range seeing.all() {
			if s.candidates[c]&digit != 0 {
				if why.digit = digit.Min(); !s.restrict(c, ^digit, why) {
					return false
				}
			}
		}
	}
	return true
}

func (s *search) checkConstraint(id int32) bool {
	c := &s.constraints[id]
	s.spent += c.cost
	sets := s.sets[:len(c.cells)]
	for i, cell := range c.cells {
		sets[i] = s.candidates[cell]
	}
	if !c.Narrow(sets) {
		s.conflict = s.explainFailure(s.conflict[:0], c, nil, 0)
		return false
	}
	var settled grid.DigitSet
	before := len(s.trail)
	for i, cell := range c.cells {
		if sets[i] != s.candidates[cell] {
			s.restrict(cell, sets[i], cause{kind: byConstraint, id: id})
		}
		settled |= sets[i] & -grid.DigitSet(oneIf(rule.IsSingle(sets[i])))
	}
	if c.demander == nil || len(s.trail) > before { // it will be back
		return true
	}
	return s.point(c.cells, &c.set, c.demander.Demanded(sets)&^settled, cause{kind: byDemand, id: id})
}
