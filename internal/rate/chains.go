package rate

import (
	"iter"
	"math"
	"math/bits"

	"github.com/gridjudge/gridjudge/grid"
)

// chains is the workspace of the chain rungs. It is large, so a solver makes it
// only when it gets that far.
type chains struct {
	propagator
	ancestry ancestry
	scratch  tree
	// grown holds, for each candidate, what follows if it is on, or nil.
	grown [candidateCount]*tree
	spare []*tree
	used  int

	best proof
}

// A proof is what it takes to grow the chains of a finding again.
type proof struct {
	rank
	technique Technique
	argument  Argument
	rules     rules
	// starts are the assumptions, and result is what follows from each.
	starts [size]node
	ways   int
	result node
	// last is the last on node of a chain or loop that comes back to its start,
	// and closer the candidate through which a loop does so.
	last   node
	closer candidate
	house  houseSet
}

// A rank orders the finds of a rung: by level, then nodes, then order.
type rank uint64

const unranked rank = math.MaxUint64

func rankOf(base Level, nodes, order int) rank {
	return rank(base+lengthSurcharge(nodes))<<48 | rank(nodes)<<32 | rank(order)
}

func (r rank) level() Level { return Level(r >> 48) }
func (r rank) nodes() int   { return int(uint16(r >> 32)) }
func (r rank) order() int   { return int(uint32(r)) }

// lengthSurcharge is 0.1 for each of 4, 6, 8, 12, 16, 24... that nodes-2 exceeds.
func lengthSurcharge(nodes int) Level {
	if nodes <= 6 {
		return 0
	}
	// The thresholds are the numbers whose binary form is 10 or 11, then zeros.
	n := uint(nodes - 3)
	width := bits.Len(n)
	return Level(2*(width-3) + 1 + int(n>>(width-2)&1))
}

// startChains readies the workspace for one rung.
func (s *solver) startChains() *chains {
	if s.chains == nil {
		s.chains = new(chains)
		s.chains.trial.collect = s.chains.usePattern
	}
	c := s.chains
	c.base, c.ignored, c.effort, c.best = &s.board, candidateSet{}, 0, proof{rank: unranked}
	return c
}

// afford pays for the propagation done so far.
func (s *solver) afford() bool {
	const nodesPerUnit = 6
	cost := workFor(s.chains.effort, nodesPerUnit)
	s.chains.effort = 0
	return s.budget.Spend(cost)
}

// conclude turns the best proof, if any, into the finding.
func (s *solver) conclude() bool {
	best := &s.chains.best
	if best.rank == unranked {
		return false
	}
	s.found = finding{technique: best.technique, level: best.level(), houses: best.house}
	c, d := best.result.candidate().cell(), best.result.candidate().digit()
	switch {
	case best.argument == Loop:
		s.chains.regrow(best.starts[0])
		s.found.removed = s.chains.loopVictims(best.last, best.closer)
	case best.result.isOn():
		s.found.place(c, d)
	default:
		s.strike(d.set(), only(c))
	}
	return true
}

// regrow returns the tree of one of the best proof's assumptions.
func (c *chains) regrow(start node) *tree {
	c.rules, c.ignored = c.best.rules, candidateSet{}
	c.grow(&c.scratch, start, min(c.best.nodes(), anyDepth))
	return &c.scratch
}

// worthStarting returns the digits from which the rules may find something.
// Without the cell rule a chain keeps to one digit, which must have changed.
func (s *solver) worthStarting(r rules) grid.DigitSet {
	if r&cellRule == 0 {
		return s.scope.digits
	}
	return allNine
}

// eachCandidate yields the candidates of some digits, by cell and then by digit.
func (b *board) eachCandidate(digits grid.DigitSet) iter.Seq[candidate] {
	return func(yield func(candidate) bool) {
		for c := range b.openCells.all() {
			for d := range digitsIn(b.candidates[c] & digits) {
				if !yield(candidateAt(c, d)) {
					return
				}
			}
		}
	}
}
