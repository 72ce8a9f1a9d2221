package rate

import "github.com/gridjudge/gridjudge/grid"

// An Argument is the way in which chains prove a step.
type Argument uint8

// The arguments. Among proofs of the same length the scale prefers the earlier.
const (
	// Loop: one chain comes back to its assumption, which it repeats.
	Loop Argument = iota + 1
	// Reversal: one chain ends in the opposite of its assumption.
	Reversal
	// BothWays: two chains, from a candidate on and off, end alike.
	BothWays
	// EveryCandidate: a chain from each candidate of a cell; all end alike.
	EveryCandidate
	// EveryPlace: a chain from each place of a digit in a house; all end alike.
	EveryPlace
	// Contradiction: one chain has its last candidate both on and off.
	Contradiction
)

// A Chain is an assumption and then what follows, each inference after its causes.
type Chain []Inference

// An Inference says that a candidate is true (on) or false.
type Inference struct {
	grid.Candidate
	On bool
	// Causes are the indexes in the chain of what it follows from.
	Causes []int
	// Houses is where it follows: none if within the cell, two for an X-wing.
	Houses []grid.House
	// Pattern, unless zero, is a pattern of Digits that the causes bring about
	// and that removes the candidate.
	Pattern Technique
	Digits  grid.DigitSet
}

// explain writes out the best proof.
func (c *chains) explain() []Chain {
	best := &c.best
	var all []Chain
	for _, start := range best.starts[:best.ways] {
		w := chainWriter{board: c.base, tree: c.regrow(start), index: map[node]int{}}
		switch {
		case best.argument == Contradiction:
			w.writeClash()
		case best.argument == Loop:
			w.write(best.last)
			w.follow(best.last, best.closer.off())
			w.follow(best.closer.off(), start)
		case best.argument == Reversal && start.isOn():
			w.write(best.last)
			w.follow(best.last, best.result)
		default:
			w.write(best.result)
		}
		all = append(all, w.chain)
	}
	return all
}

type chainWriter struct {
	board *board
	tree  *tree
	chain Chain
	index map[node]int
}

// write adds n to the chain, after all that it depends on, and returns its index.
func (w *chainWriter) write(n node) int {
	if i, ok := w.index[n]; ok {
		return i
	}
	inference := Inference{Candidate: n.candidate().public(), On: n.isOn()}
	for _, parent := range w.tree.appendParents(nil, w.board, n) {
		inference.Causes = append(inference.Causes, w.write(parent))
	}
	switch why := w.tree.causes[n]; why.via {
	case assumed, inCell:
	case byPattern:
		use := w.tree.patterns[why.parent]
		inference.Pattern, inference.Digits, inference.Houses = use.technique, use.digits, use.houses.public()
	default:
		inference.Houses = why.via.set().public()
	}
	w.index[n] = len(w.chain)
	w.chain = append(w.chain, inference)
	return w.index[n]
}

// writeClash ends the chain with the half of the clash that was derived last.
func (w *chainWriter) writeClash() {
	first := w.tree.clash.on()
	if !w.tree.isOn(w.tree.clash) {
		first ^= 1
	}
	w.write(first)
	w.write(first ^ 1)
}

// follow adds an inference that closes a simple chain, and is not in its tree.
func (w *chainWriter) follow(from, to node) {
	a, b := from.candidate(), to.candidate()
	inference := Inference{Candidate: b.public(), On: to.isOn(), Causes: []int{len(w.chain) - 1}}
	for h := range (housesOf[a.cell()] & housesOf[b.cell()]).all() {
		if a.cell() != b.cell() && (!to.isOn() || count(w.board.places[h][b.digit()]) == 2) {
			inference.Houses = h.set().public()
		}
	}
	w.chain = append(w.chain, inference)
}
