package rate

import "math"

// rules say which inferences a propagation may make. A candidate that is on
// always turns off its digit in the cells that it sees.
type rules uint8

const (
	// cellRule: on turns off the cell's other digits; off turns on its last.
	cellRule rules = 1 << iota
	// houseRule: off turns on the digit's last place in a house.
	houseRule
	// dynamic: a candidate that is off no longer counts as a rival.
	dynamic
	// withPatterns: when nothing else follows, simple patterns are tried.
	withPatterns
	// pastClashes: go on when a candidate is both on and off.
	pastClashes
)

// anyDepth is the deepest that a tree can record.
const anyDepth = math.MaxUint8 - 2

// A propagator grows trees, breadth first. The order of its inferences decides
// the length of each chain, and so is part of the scale.
type propagator struct {
	base  *board
	rules rules
	// ignored are candidates that are not worth turning off.
	ignored candidateSet
	// trial is the board less the candidates that are off.
	trial  finder
	tree   *tree
	stalls patternState
	// effort counts the nodes derived, and other work in like amounts.
	effort int
}

// boxRowColumn is the order in which a cell's seats are visited.
var boxRowColumn = [3]int{0, 2, 1}

// grow fills t with what follows from start, up to a depth.
func (p *propagator) grow(t *tree, start node, depth int) {
	p.tree, t.start = t, start
	t.on, t.off, t.clashed = candidateSet{}, p.ignored, false
	t.ons, t.offs = t.ons[:0], t.offs[:0]
	view := p.base
	if p.rules&dynamic != 0 {
		view = &p.trial.board
		view.candidates, view.places = p.base.candidates, p.base.places
	}
	if p.rules&withPatterns != 0 {
		// A pattern can be close to the assumption, however late it appears.
		depth = anyDepth
		p.resetPatterns()
	}
	if c, d := start.candidate().cell(), start.candidate().digit(); start.isOn() {
		p.turnOn(c, d, cause{via: assumed, depth: 1})
	} else {
		p.turnOff(c, d, cause{via: assumed, depth: 1})
	}
	p.spread(view, depth)
	p.effort += 4 + len(t.ons) + len(t.offs)
}

// spread follows every pending on node before any off node, until a clash.
func (p *propagator) spread(view *board, depth int) {
	t := p.tree
	for nextOn, nextOff := 0, 0; !t.clashed; {
		switch {
		case nextOn < len(t.ons):
			p.followOn(t.ons[nextOn])
			nextOn++
		case nextOff < len(t.offs):
			if int(t.causes[t.offs[nextOff]].depth) >= depth {
				return
			}
			p.followOff(view, t.offs[nextOff])
			nextOff++
		case p.rules&withPatterns == 0 || !p.applyPatterns():
			return
		}
	}
}

// followOn turns off the rivals of n.
func (p *propagator) followOn(n node) {
	t := p.tree
	c, d := n.candidate().cell(), n.candidate().digit()
	why := cause{parent: n, via: inCell, depth: t.causes[n].depth + 1}
	if p.rules&cellRule != 0 {
		for rival := range digitsIn(p.base.candidates[c] &^ d.set()) {
			if !t.off[rival].has(c) && !p.turnOff(c, rival, why) {
				return
			}
		}
	}
	rivals := p.base.holders[d].and(peers[c]).minus(t.off[d])
	for i := 0; !rivals.empty(); i++ {
		why.via = seats[c][boxRowColumn[i]].house
		for rival := range rivals.and(houseArea[why.via]).all() {
			if !p.turnOff(rival, d, why) {
				return
			}
		}
		rivals = rivals.minus(houseArea[why.via])
	}
}

// followOff turns on any rival of n that is left alone in its cell or house.
func (p *propagator) followOff(view *board, n node) {
	t := p.tree
	c, d := n.candidate().cell(), n.candidate().digit()
	why := cause{parent: n, via: inCell, depth: t.causes[n].depth + 1}
	deletes := p.rules&dynamic != 0
	digits := view.candidates[c] &^ d.set()
	if deletes {
		view.candidates[c] = digits
	}
	if p.rules&cellRule != 0 && isSingle(digits) && !p.turnOn(c, digit(lowest(digits)), why) || p.rules&houseRule == 0 {
		return
	}
	for _, kind := range &boxRowColumn {
		s := seats[c][kind]
		places := view.places[s.house][d] &^ s.slot
		if deletes {
			view.places[s.house][d] = places
		}
		if why.via = s.house; isSingle(places) && !p.turnOn(s.house.cell(lowest(places)), d, why) {
			return
		}
	}
}

// turnOn reports whether the propagation can go on.
func (p *propagator) turnOn(c cell, d digit, why cause) bool {
	t, n := p.tree, candidateAt(c, d).on()
	if t.on[d].has(c) {
		return true
	}
	t.causes[n] = why
	if p.rules&pastClashes == 0 && t.off[d].has(c) {
		t.clashed, t.clash = true, n.candidate()
		return false
	}
	t.on[d].add(c)
	t.ons = append(t.ons, n)
	return true
}

// turnOff is like turnOn, for a candidate that is not yet off.
func (p *propagator) turnOff(c cell, d digit, why cause) bool {
	t, n := p.tree, candidateAt(c, d).off()
	t.causes[n] = why
	if p.rules&pastClashes == 0 && t.on[d].has(c) {
		t.clashed, t.clash = true, n.candidate()
		return false
	}
	t.off[d].add(c)
	t.offs = append(t.offs, n)
	return true
}
