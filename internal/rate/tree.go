package rate

// A node is the claim that a candidate is on (true) or off (false).
type node uint16

const nodeCount = 2 * candidateCount

func (c candidate) off() node { return node(c) << 1 }
func (c candidate) on() node  { return node(c)<<1 | 1 }

func (n node) isOn() bool           { return n&1 != 0 }
func (n node) candidate() candidate { return candidate(n >> 1) }

// A cause is how a node was first derived.
type cause struct {
	// parent is the node that set it off or, for byPattern, an index of patterns.
	parent node
	// via is the house of the inference, or one of the values below.
	via house
	// depth counts the nodes on the way from the assumption, both included.
	depth uint8
}

const (
	inCell house = houseCount + iota
	byPattern
	assumed
)

// A tree is everything that follows from one assumption.
type tree struct {
	start   node
	on, off candidateSet
	// ons and offs list the nodes in the order they were derived.
	ons, offs []node
	// clashed is set when the candidate clash was derived both on and off. The
	// later of those two nodes has a cause but is not in the sets or lists.
	clashed bool
	clash   candidate

	patterns []patternUse
	premises []node
	// causes is valid for the nodes that were derived.
	causes [nodeCount]cause
}

func (t *tree) isOn(c candidate) bool { return t.on[c.digit()].has(c.cell()) }

// appendParents appends the nodes from which n follows directly. A candidate is
// on because all its rivals in a cell or house are off.
func (t *tree) appendParents(list []node, b *board, n node) []node {
	why := t.causes[n]
	c, d := n.candidate().cell(), n.candidate().digit()
	switch {
	case why.via == assumed:
	case why.via == byPattern:
		use := &t.patterns[why.parent]
		list = append(list, t.premises[use.from:use.to]...)
	case !n.isOn():
		list = append(list, why.parent)
	case why.via == inCell:
		for rival := range digitsIn(b.candidates[c] &^ d.set()) {
			list = append(list, candidateAt(c, rival).off())
		}
	default:
		for rival := range b.holders[d].and(houseArea[why.via]).and(peers[c]).all() {
			list = append(list, candidateAt(rival, d).off())
		}
	}
	return list
}

// An ancestry counts the nodes that a node depends on.
type ancestry struct {
	pending []node
	// A node has been counted when its stamp is the current one.
	stamps [nodeCount]uint32
	stamp  uint32
}

// count includes n itself, and stops early once it is above limit.
func (a *ancestry) count(t *tree, b *board, n node, limit int) int {
	if a.stamp++; a.stamp == 0 {
		a.stamps, a.stamp = [nodeCount]uint32{}, 1
	}
	total := 0
	pending := a.pending[:0]
	pending = append(pending, n)
	for len(pending) > 0 && total <= limit {
		n, pending = pending[len(pending)-1], pending[:len(pending)-1]
		if a.stamps[n] != a.stamp {
			a.stamps[n] = a.stamp
			total++
			pending = t.appendParents(pending, b, n)
		}
	}
	a.pending = pending
	return total
}
