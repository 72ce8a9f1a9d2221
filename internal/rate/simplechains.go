package rate

// A chainKind is a set of rules for simple chains, and the price of what it finds.
type chainKind struct {
	rules       rules
	loop, chain Technique
	loopLevel   Level
	chainLevel  Level
}

// chainKinds are X, Y and XY. Y chains that are not loops count as XY.
var chainKinds = [...]chainKind{
	{houseRule, XCycle, XChain, 65, 66},
	{cellRule, YCycle, 0, 65, 0},
	{cellRule | houseRule, XYCycle, ForcingChain, 70, 70},
}

// simpleOrder breaks ties by kind, then start, then in the order of these.
const (
	loopFirst = iota
	removalSecond
	placementThird
)

func simpleOrder(kind int, start candidate, outcome int) int {
	return kind<<16 | int(start)<<2 | outcome
}

// simpleChains finds the best loop, or chain from a node to its own opposite.
func (s *solver) simpleChains() bool {
	c := s.startChains()
	for kind, k := range &chainKinds {
		c.rules = k.rules | pastClashes
		c.ignoreDeadEnds()
		for start := range s.eachCandidate(s.worthStarting(k.rules)) {
			most := c.mostNodes(k.loopLevel, simpleOrder(kind, start, loopFirst))
			if most < fewestNodes || !s.afford() {
				break
			}
			if k.chain != 0 || c.linked(start) {
				c.grow(&c.scratch, start.on(), most-1)
				c.closeChains(kind, start)
			}
		}
		if k.chain != 0 && c.best.rules == c.rules {
			c.placeByChain(kind)
		}
	}
	return s.afford() && s.conclude()
}

// fewestNodes is the length of the shortest loop or chain.
const fewestNodes = 4

// mostNodes returns the length of the longest find that would be the best.
func (c *chains) mostNodes(base Level, order int) int {
	if c.best.rank == unranked {
		return anyDepth
	}
	nodes := fewestNodes
	for nodes < anyDepth && rankOf(base, nodes, order) < c.best.rank {
		nodes += 2
	}
	return nodes - 2
}

// ignoreDeadEnds skips the candidates that turn nothing on when they are off.
func (c *chains) ignoreDeadEnds() {
	var pairs cellSet
	if c.rules&cellRule != 0 {
		pairs = c.base.withAtMost(2)
	}
	for d := range digit(size) {
		linked := pairs
		for h := range house(houseCount) {
			if c.rules&houseRule != 0 && count(c.base.places[h][d]) == 2 {
				linked = linked.or(houseArea[h])
			}
		}
		c.ignored[d] = c.base.holders[d].minus(linked)
	}
	c.effort += 30
}

func (c *chains) linked(x candidate) bool { return !c.ignored[x.digit()].has(x.cell()) }

// rivals reports whether a turns off b.
func (c *chains) rivals(a, b candidate) bool {
	if a.cell() == b.cell() {
		return a != b && c.rules&cellRule != 0
	}
	return a.digit() == b.digit() && housesOf[a.cell()]&housesOf[b.cell()] != 0
}

// appendPartners appends the candidates that turn on x when they are off.
func (c *chains) appendPartners(list []candidate, x candidate) []candidate {
	at, d := x.cell(), x.digit()
	if other := c.base.candidates[at] &^ d.set(); c.rules&cellRule != 0 && isSingle(other) {
		list = append(list, candidateAt(at, digit(lowest(other))))
	}
	for _, kind := range &boxRowColumn {
		s := seats[at][kind]
		if other := c.base.places[s.house][d] &^ s.slot; c.rules&houseRule != 0 && isSingle(other) {
			list = append(list, candidateAt(s.house.cell(lowest(other)), d))
		}
	}
	return list
}

// closeChains looks in the scratch tree for ways back to its start.
func (c *chains) closeChains(kind int, start candidate) {
	k, t := &chainKinds[kind], &c.scratch
	partners := c.appendPartners(make([]candidate, 0, 4), start)
	for _, last := range t.ons[1:] {
		nodes := int(t.causes[last].depth) + 1
		for _, closer := range partners {
			if !c.rivals(last.candidate(), closer) {
				continue
			}
			if r := rankOf(k.loopLevel, nodes, simpleOrder(kind, start, loopFirst)); r < c.best.rank && c.loopRemoves(last, closer) {
				c.best = proof{rank: r, technique: k.loop, argument: Loop, rules: c.rules, starts: [size]node{start.on()}, ways: 1, last: last, closer: closer}
			}
		}
		if k.chain == 0 || !c.rivals(last.candidate(), start) {
			continue
		}
		if r := rankOf(k.chainLevel, nodes, simpleOrder(kind, start, removalSecond)); r < c.best.rank {
			c.best = proof{rank: r, technique: k.chain, argument: Reversal, rules: c.rules, starts: [size]node{start.on()}, ways: 1, result: start.off(), last: last}
		}
	}
}

// placeByChain looks for a candidate that leads from off to on. Its partner
// then leads from on to off in as many nodes, so it can only win a tie.
func (c *chains) placeByChain(kind int) {
	k, t := &chainKinds[kind], &c.scratch
	for start := range c.base.eachCandidate(allNine) {
		order := simpleOrder(kind, start, placementThird)
		if order > c.best.order() {
			return
		}
		if !c.linked(start) {
			continue
		}
		if c.grow(t, start.off(), c.best.nodes()); !t.isOn(start) {
			continue
		}
		if r := rankOf(k.chainLevel, int(t.causes[start.on()].depth), order); r < c.best.rank {
			c.best = proof{rank: r, technique: k.chain, argument: Reversal, rules: c.rules, starts: [size]node{start.off()}, ways: 1, result: start.on()}
		}
	}
}

func (c *chains) loopRemoves(last node, closer candidate) bool {
	victims := c.loopVictims(last, closer)
	return !victims.cells().empty()
}

// loopVictims returns what the loop through last and closer removes. Either all
// its on nodes are true or all its off nodes are, so a candidate outside the
// loop that sees one of each is false.
func (c *chains) loopVictims(last node, closer candidate) (victims candidateSet) {
	var seeOn, seeOff candidateSet
	ring := only(closer.cell())
	seeOff[closer.digit()] = peers[closer.cell()]
	for n := last; ; n = c.scratch.causes[n].parent {
		at, d := n.candidate().cell(), n.candidate().digit()
		switch {
		case n == closer.off():
			return victims
		case n.isOn():
			seeOn[d] = seeOn[d].or(peers[at])
		default:
			seeOff[d] = seeOff[d].or(peers[at])
		}
		ring.add(at)
		if c.scratch.causes[n].via == assumed {
			break
		}
	}
	for d := range victims {
		victims[d] = c.base.holders[d].and(seeOn[d]).and(seeOff[d]).minus(ring)
	}
	c.effort += 4
	return victims
}
