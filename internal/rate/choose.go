package rate

import "github.com/gridjudge/gridjudge/grid"

// A choice is a search among nine sets for a few whose union is small: cells
// with few digits between them, digits with few cells, rows with few columns.
type choice struct {
	sets *[size]grid.DigitSet
	// width is the size that the union must have.
	width int
}

// narrow returns the numbers of the sets that have from two to width members.
func (c choice) narrow() (among slots) {
	for i, set := range c.sets {
		among |= slots(oneIf(uint(count(set)-2) <= uint(c.width-2))) << (i & 15)
	}
	return among
}

// each calls visit with every way to choose n of the narrow sets, until it
// returns true.
func (c choice) each(n int, visit func(chosen, union slots) bool) bool {
	among := c.narrow()
	return count(among) >= n && c.extend(n, among, 0, 0, visit)
}

// extend is like each, but adds n sets from among to a choice already begun.
func (c choice) extend(n int, among, chosen, union slots, visit func(chosen, union slots) bool) bool {
	if n == 0 {
		return count(union) == c.width && visit(chosen, union)
	}
	// The lowest n-1 cannot be the highest of n.
	highest := among
	for range n - 1 {
		highest &= highest - 1
	}
	for ; highest != 0; highest &= highest - 1 {
		bit := highest & -highest
		wider := union | c.sets[lowest(bit)]
		if count(wider) <= c.width && c.extend(n-1, among&(bit-1), chosen|bit, wider, visit) {
			return true
		}
	}
	return false
}
