package fingerprint

import "slices"

// A trait is a number that describes a cell, line or box in a way that no
// disguise changes. Preferring high or low traits therefore picks the same
// arrangements from every disguise. Equal traits cost time, never correctness.
type trait uint64

// scramble makes sums of different traits unlikely to be equal.
func (t trait) scramble() trait {
	t *= 0x9E3779B97F4A7C15
	return (t ^ t>>29) * 0xBF58476D1CE4E5B9
}

// findTraits describes each entry by whether it is given, how often its digit
// is, and how often that digit sits beside each other one in a box. The last
// tells digits apart even on a full grid.
func (c *canonicalizer) findTraits() {
	const counterBits = 6
	var (
		uses  [entries]trait
		mates [entries / 2]uint64 // for each digit, a counter for each digit
	)
	meet := func(x, y, z entry) {
		x, y, z = x%entries/2, y%entries/2, z%entries/2
		met := uint64(1)<<(counterBits*x%64) + 1<<(counterBits*y%64) + 1<<(counterBits*z%64)
		mates[x] += met
		mates[y] += met
		mates[z] += met
	}
	for i := 0; i < cells; i += 3 {
		meet(c.board[i], c.board[i+1], c.board[i+2])
	}
	for band := 0; band < cells; band += 3 * size {
		for i := band; i < band+size; i++ {
			meet(c.board[i], c.board[i+size], c.board[i+2*size])
		}
	}
	for _, e := range c.board[:cells] {
		uses[e%entries]++
	}
	for d := 1; d <= size; d++ {
		t, counters := uses[2*d], mates[d]
		for range size {
			counters >>= counterBits
			t += 16 << (counters % (1 << counterBits) * 4 % 64)
		}
		c.trait[2*d], c.trait[2*d+1] = t.scramble(), (^t).scramble()
	}
}

// traitOf describes the three cells in which line crosses a chute.
func (c *canonicalizer) traitOf(line uint8, crossing *chute) trait {
	return c.trait[c.board[line+crossing[0]]%entries] +
		c.trait[c.board[line+crossing[1]]%entries] +
		c.trait[c.board[line+crossing[2]]%entries]
}

// preferredBoxes marks the boxes with the highest trait.
func (c *canonicalizer) preferredBoxes() (preferred [size]bool) {
	var traits [size]trait
	stacks := columns.chutes(0)
	for i, row := range rows {
		for j := range stacks {
			traits[i/3*3+j] += c.traitOf(row, &stacks[j])
		}
	}
	highest := slices.Max(traits[:])
	for box, t := range traits {
		preferred[box] = t == highest
	}
	return preferred
}

// preferredOrders appends to orders each order of lines in which their traits
// rise. It also describes the three lines together.
func (c *canonicalizer) preferredOrders(orders []chute, lines chute, crossing *[3]chute) (_ []chute, together trait) {
	var traits [3]trait
	for i, line := range lines {
		outside := c.traitOf(line, &crossing[1]).scramble() + c.traitOf(line, &crossing[2]).scramble()
		traits[i] = c.traitOf(line, &crossing[0]) + outside
		together += traits[i]
	}
	for _, o := range [...][3]uint8{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}} {
		if traits[o[0]] <= traits[o[1]] && traits[o[1]] <= traits[o[2]] {
			orders = append(orders, chute{lines[o[0]], lines[o[1]], lines[o[2]]})
		}
	}
	return orders, together
}
