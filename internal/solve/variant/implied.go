package variant

import (
	"slices"

	"github.com/gridjudge/gridjudge/internal/rule"
)

// A balance is a sum in the making: its weighted cells come to total.
type balance struct {
	weights [maxCells]int16
	total   int
}

func (b *balance) add(sum *rule.Sum, times int) {
	for i, c := range sum.Cells() {
		b.weights[c] += int16(times * sum.Weights[i])
	}
	b.total += times * sum.Total
}

// cancel adds or subtracts each of sums that lies wholly, or mostly, in the
// balance, and reports whether any did.
func (b *balance) cancel(sums []*rule.Sum, whole bool) bool {
	used := false
	for _, sum := range sums {
		alike, opposed, cells := 0, 0, len(sum.Weights)
		for i, c := range sum.Cells() {
			product := int(b.weights[c]) * sum.Weights[i]
			alike, opposed = alike+oneIf(product > 0), opposed+oneIf(product < 0)
		}
		if within := max(alike, opposed); within == cells || !whole && 2*within > cells {
			b.add(sum, 1-2*oneIf(alike > opposed))
			used = true
		}
	}
	return used
}

// How much of a sum must lie in a balance to be cancelled from it.
const (
	wholly = true
	mostly = false
)

// An implier collects the sums that follow from the stated ones.
type implier struct {
	*model
	sums, houseSums []*rule.Sum
	// terms counts the cells of sums.
	terms   int
	known   map[cellSet]bool
	implied []rule.Constraint
}

// impliedSums returns short sums that follow from the stated ones and the houses.
func (m *model) impliedSums(stated []rule.Constraint) []rule.Constraint {
	im := implier{model: m, known: map[cellSet]bool{}}
	for _, c := range stated {
		// Past a few sums to a cell, more would only cost time.
		if sum, ok := c.(*rule.Sum); ok && im.terms < 3*m.cells {
			im.sums, im.terms = append(im.sums, sum), im.terms+len(sum.Weights)
			im.known[setOf(sum.Cells())] = true
		}
	}
	if im.sums == nil {
		return nil
	}
	ones := slices.Repeat([]int{1}, m.size)
	for _, h := range m.houses[:min(len(m.houses), 4*m.size)] {
		im.houseSums = append(im.houseSums, rule.NewSum(h.cells, ones, m.size*(m.size+1)/2))
	}
	im.inniesAndOuties()
	im.shedHouses()
	return im.implied
}

// inniesAndOuties takes from a few houses the cages and arrows that lie wholly in
// them, and then those that lie mostly in them.
//
//	A A B | B     If cages A, B and C sum to 41, then
//	A A B |       x, less the B outside the box,
//	C C x |       is 45 - 41.
func (im *implier) inniesAndOuties() {
	const longest = 8
	isPill := func(sum *rule.Sum) bool { return slices.Min(sum.Weights) < -1 }
	units := slices.DeleteFunc(slices.Clone(im.sums), isPill)
	for _, area := range im.areas() {
		im.setupCost += int64(10*im.terms + 4*im.cells)
		var b balance
		for _, h := range area {
			b.add(im.houseSums[h], 1)
		}
		if b.cancel(units, wholly) {
			im.keep(&b, longest)
		}
		if b.cancel(units, mostly) {
			b.cancel(units, mostly)
			im.keep(&b, longest)
		}
	}
}

// shedHouses goes the other way about: it takes from each long sum, and from all
// sums together, the houses that they mostly cover.
func (im *implier) shedHouses() {
	const longest = 30
	var together balance
	for _, sum := range im.sums {
		together.add(sum, 1)
		if len(sum.Weights) > im.size {
			var b balance
			if b.add(sum, 1); b.cancel(im.houseSums, mostly) {
				im.keep(&b, len(sum.Weights))
			}
		}
	}
	if together.cancel(im.houseSums, mostly) {
		together.cancel(im.houseSums, mostly)
		im.keep(&together, longest)
	}
}

// keep turns b into a constraint, if it is new and has at most so many cells.
func (im *implier) keep(b *balance, most int) {
	var set cellSet
	for c, weight := range b.weights[:im.cells] {
		if weight != 0 {
			set.add(index(c))
		}
	}
	if set.isEmpty() {
		im.impossible = im.impossible || b.total != 0
	}
	count := set.len()
	if count == 0 || count > most || im.known[set] {
		return
	}
	cells, weights := make([]index, 0, count), make([]int, 0, count)
	for c := range set.all() {
		cells, weights = append(cells, c), append(weights, int(b.weights[c]))
	}
	im.known[set] = true
	im.implied = append(im.implied, rule.NewSum(cells, weights, b.total))
}

// areas lists sets of houses: each run of neighbouring rows or columns, and each
// one or two of the other houses.
func (m *model) areas() [][]int {
	var areas [][]int
	lines, houses := 2*m.size, min(len(m.houses), 4*m.size)
	numbers := make([]int, houses)
	for h := range numbers {
		numbers[h] = h
	}
	for first := range lines {
		for last := first; last < (first/m.size+1)*m.size; last++ {
			areas = append(areas, numbers[first:last+1])
		}
	}
	for h := lines; h < houses; h++ {
		areas = append(areas, numbers[h:h+1])
		for other := lines; other < h; other++ {
			areas = append(areas, []int{other, h})
		}
	}
	return areas
}
