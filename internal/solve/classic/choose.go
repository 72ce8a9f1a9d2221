package classic

import "math/bits"

// A history counts, by cell, the guesses that failed there or that left it with
// no candidate. Guessing in those cells keeps the search near a contradiction
// until it is proved.
type history [places]uint32

// A bid is a cell with its score above it, so that max picks the best.
type bid uint64

func bidFor(p place, score uint64) bid { return bid(score*places + uint64(p)) }
func (b bid) place() place             { return place(b % places) }

// busiest chooses among the cells with the fewest candidates. It takes the one
// whose guess should have the most consequences: many open peers, above all peers
// that are as nearly decided, and a history of failures.
func (h *history) busiest(b *board) place {
	const peersPerFailure = 4
	choices := b.fewestCandidates()
	// Two lower words fit in one, so that one count serves for both.
	lower := uint64(b.open.lower) | uint64(choices.lower)<<bandBits
	var best bid
	for rest := choices; !rest.isEmpty(); {
		var p place
		p, rest = rest.pop()
		seen := peers[p]
		score := bits.OnesCount64(seen.upper&b.open.upper) + bits.OnesCount64(seen.upper&choices.upper) +
			bits.OnesCount64(uint64(seen.lower)*(1|1<<bandBits)&lower)
		best = max(best, bidFor(p, uint64(score)+peersPerFailure*uint64(h[p])))
	}
	return best.place()
}

// mostTroubled chooses among all open cells, by failures against candidates.
func (h *history) mostTroubled(b *board) place {
	const precision = 1 << 12
	var best bid
	for rest := b.open; !rest.isEmpty(); {
		var p place
		p, rest = rest.pop()
		options := uint64(bits.OnesCount(b.digitsIn(p.set())))
		best = max(best, bidFor(p, (uint64(h[p])+1)*precision/(options*options)))
	}
	return best.place()
}

// fewestCandidates returns the open cells with two candidates or, if there are
// none, those with three, and so on.
func (b *board) fewestCandidates() cellSet {
	// Each cell's count is held in binary, across four sets.
	d := &b.digits
	ones1, twos1 := add(d[0].candidates, d[1].candidates, d[2].candidates)
	ones2, twos2 := add(d[3].candidates, d[4].candidates, d[5].candidates)
	ones3, twos3 := add(d[6].candidates, d[7].candidates, d[8].candidates)
	ones, twos4 := add(ones1, ones2, ones3)
	twos5, fours1 := add(twos1, twos2, twos3)
	twos, fours2 := twos4.xor(twos5), twos4.and(twos5)
	fours, eights := fours1.xor(fours2), fours1.and(fours2)

	fewest := b.open
	if pairs := fewest.without(ones.or(fours).or(eights)); !pairs.isEmpty() {
		return pairs
	}
	for _, bit := range [...]cellSet{eights, fours, twos, ones} {
		if fewer := fewest.without(bit); !fewer.isEmpty() {
			fewest = fewer
		}
	}
	return fewest
}
