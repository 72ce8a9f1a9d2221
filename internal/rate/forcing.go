package rate

// A forcing is one of the rungs that follow every branch of an assumption.
type forcing struct {
	technique Technique
	level     Level
	rules     rules
}

var (
	nishio            = forcing{Nishio, 75, houseRule | dynamic}
	multipleChains    = forcing{CellForcingChains, 80, cellRule | houseRule}
	dynamicChains     = forcing{DynamicChains, 85, cellRule | houseRule | dynamic}
	dynamicChainsPlus = forcing{DynamicChainsPlus, 90, cellRule | houseRule | dynamic | withPatterns}
)

// forcingChains finds the proof with the fewest nodes. Ties go to the lowest
// [Argument], and then to the first found.
func (s *solver) forcingChains(f *forcing) bool {
	c := s.startChains()
	c.rules, c.grown, c.used = f.rules, [candidateCount]*tree{}, 0
	starts := s.openCells
	if f.rules&dynamic == 0 {
		starts = starts.minus(s.withAtMost(2))
	} else if !s.tryBothWays(f) {
		return false
	}
	if f.rules&cellRule == 0 {
		return s.conclude()
	}
	for at := range starts.all() {
		if c.forceFrom(f, at); !s.afford() {
			return false
		}
	}
	return s.conclude()
}

// tryBothWays assumes each candidate on and then off. It reports whether the
// budget lasted.
func (s *solver) tryBothWays(f *forcing) bool {
	c := s.chains
	for x := range s.eachCandidate(s.worthStarting(f.rules)) {
		on, off := c.ifOn(x), &c.scratch
		c.refute(f, on, x.on())
		c.grow(off, x.off(), c.depthWorthGrowing())
		c.refute(f, off, x.off())
		if f.rules&cellRule != 0 && count(s.candidates[x.cell()]) > 2 {
			c.agree(f, BothWays, 0, []*tree{on, off})
		}
		if !s.afford() {
			return false
		}
	}
	return true
}

// depthWorthGrowing leaves room for a second branch in a better proof.
func (c *chains) depthWorthGrowing() int { return min(c.best.nodes()-1, anyDepth) }

// ifOn returns what follows if x is on.
func (c *chains) ifOn(x candidate) *tree {
	if c.grown[x] == nil {
		if c.used == len(c.spare) {
			c.spare = append(c.spare, new(tree))
		}
		c.grown[x] = c.spare[c.used]
		c.used++
		c.grow(c.grown[x], x.on(), c.depthWorthGrowing())
	}
	return c.grown[x]
}

// refute offers the clash in t, if it has one, as proof that start is false.
func (c *chains) refute(f *forcing, t *tree, start node) {
	if !t.clashed {
		return
	}
	nodes := c.nodesBehind(t, t.clash.on(), c.best.nodes())
	nodes += c.nodesBehind(t, t.clash.off(), c.best.nodes()-nodes)
	if r := rankOf(f.level, nodes, int(Contradiction)); r < c.best.rank {
		c.best = proof{rank: r, technique: f.technique, argument: Contradiction, rules: f.rules, starts: [size]node{start}, ways: 1, result: start ^ 1}
	}
}

func (c *chains) nodesBehind(t *tree, n node, limit int) int {
	if c.rules&dynamic == 0 {
		return int(t.causes[n].depth)
	}
	nodes := c.ancestry.count(t, c.base, n, limit)
	c.effort += nodes / 2
	return nodes
}

// forceFrom tries the candidates of a cell, and the places of each of them in
// the houses where this cell is the first.
func (c *chains) forceFrom(f *forcing, at cell) {
	var buffer [size]*tree
	for d := range digitsIn(c.base.candidates[at]) {
		for _, kind := range &boxRowColumn {
			s := seats[at][kind]
			places := c.base.places[s.house][d]
			if places&(s.slot-1) != 0 {
				continue
			}
			branches := buffer[:0]
			for i := range members[int](places) {
				branches = append(branches, c.ifOn(candidateAt(s.house.cell(i), d)))
			}
			c.agree(f, EveryPlace, s.house.set(), branches)
		}
	}
	branches := buffer[:0]
	for d := range digitsIn(c.base.candidates[at]) {
		branches = append(branches, c.ifOn(candidateAt(at, d)))
	}
	c.agree(f, EveryCandidate, 0, branches)
}

// agree offers each node that all the branches derive, one of which is true.
func (c *chains) agree(f *forcing, argument Argument, h houseSet, branches []*tree) {
	first := branches[0]
	var on, off candidateSet
	for d := range size {
		on[d], off[d] = first.on[d], first.off[d]
		for _, t := range branches[1:] {
			on[d], off[d] = on[d].and(t.on[d]), off[d].and(t.off[d])
		}
	}
	c.effort += 2 * len(branches)
	c.agreeOn(f, argument, h, branches, first.ons, &on)
	c.agreeOn(f, argument, h, branches, first.offs, &off)
}

func (c *chains) agreeOn(f *forcing, argument Argument, h houseSet, branches []*tree, results []node, common *candidateSet) {
	left := common.count()
	for i := 0; left > 0; i++ {
		result := results[i]
		if !common[result.candidate().digit()].has(result.candidate().cell()) {
			continue
		}
		left--
		c.effort++
		r := rankOf(f.level, c.nodesInAll(branches, result), int(argument))
		if r >= c.best.rank {
			continue
		}
		c.best = proof{rank: r, technique: f.technique, argument: argument, rules: f.rules, ways: len(branches), result: result, house: h}
		if f.technique == CellForcingChains && argument == EveryPlace {
			c.best.technique = HouseForcingChains
		}
		for i, t := range branches {
			c.best.starts[i] = t.start
		}
	}
}

// nodesInAll sums the nodes behind result in each branch. Once the sum cannot
// be the best it returns some number that is not.
func (c *chains) nodesInAll(branches []*tree, result node) int {
	limit, total := c.best.nodes(), 0
	for _, t := range branches {
		total += int(t.causes[result].depth)
	}
	// Each depth is a lower bound, and far cheaper than a count.
	for _, t := range branches {
		if total > limit {
			break
		}
		total -= int(t.causes[result].depth)
		total += c.nodesBehind(t, result, limit-total)
	}
	return total
}
