package variant

import (
	"slices"

	"github.com/gridjudge/gridjudge/internal/rule"
)

// A balance is a sum in the making: its weighted cells come to total.
type balance struct {
	weights [maxCells]int8
	total   int
}

// impliedSums finds what solvers call innies and outies. Houses have a known sum;
// take away the cages and arrows that mostly fill them, and few cells are left.
//
//	A A B | B     If cages A, B and C sum to 41, then
//	A A B |       x, less the B outside the box,
//	C C x |       is 45 - 41.
func (m *model) impliedSums(stated []rule.Constraint) []rule.Constraint {
	var sums []*rule.Sum
	terms := 0
	for _, c := range stated {
		sum, ok := c.(*rule.Sum)
		if ok && terms < 4*m.cells && slices.Min(sum.Weights) >= -1 {
			sums, terms = append(sums, sum), terms+len(sum.Weights)
		}
	}
	if sums == nil {
		return nil
	}
	var implied []rule.Constraint
	var known []cellSet
	for _, sum := range sums {
		known = append(known, setOf(sum.Cells()))
	}
	for _, area := range m.areas() {
		b := balance{total: area.len() / m.size * m.size * (m.size + 1) / 2}
		for c := range area.all() {
			b.weights[c] = 1
		}
		if !b.cancel(sums) {
			continue
		}
		var cells []index
		var weights []int
		for c, weight := range b.weights[:m.cells] {
			if weight != 0 {
				cells, weights = append(cells, index(c)), append(weights, int(weight))
			}
		}
		switch set := setOf(cells); {
		case len(cells) == 0:
			m.impossible = m.impossible || b.total != 0
		case len(cells) <= P[0] && !slices.Contains(known, set):
			known, implied = append(known, set), append(implied, rule.NewSum(cells, weights, b.total))
		}
		m.setupCost += int64(6*terms + 2*m.cells)
	}
	return implied
}

// cancel adds or subtracts each of sums that makes the balance lighter, and
// reports whether any did.
func (b *balance) cancel(sums []*rule.Sum) bool {
	used := false
	for again := true; again; {
		again = false
		for _, sum := range sums {
			if sign := b.lighterBy(sum); sign != 0 {
				for i, c := range sum.Cells() {
					b.weights[c] += int8(sign * sum.Weights[i])
				}
				b.total += sign * sum.Total
				used, again = true, true
			}
		}
	}
	return used
}

// lighterBy returns 1 or -1 if adding that many of sum cancels more than half of
// its cells, and otherwise 0.
func (b *balance) lighterBy(sum *rule.Sum) int {
	alike, opposed := 0, 0
	for i, c := range sum.Cells() {
		product := int(b.weights[c]) * sum.Weights[i]
		if product > 0 {
			alike++
		}
		if product < 0 {
			opposed++
		}
	}
	switch {
	case 2*alike > len(sum.Weights):
		return -1
	case 2*opposed > len(sum.Weights):
		return 1
	}
	return 0
}

// areas lists unions of houses that don't overlap: each house, each run of
// neighbouring rows or columns, and each two or three regions.
func (m *model) areas() []cellSet {
	var areas []cellSet
	lines := 2 * m.size
	for first := range lines {
		var area cellSet
		for h := first; h < (first/m.size+1)*m.size; h++ {
			area.unite(&m.houses[h].set)
			areas = append(areas, area)
		}
	}
	regions := m.houses[lines:min(len(m.houses), lines+2*m.size)]
	for i := range regions {
		areas = append(areas, regions[i].set)
		for j := range i {
			area := regions[i].set
			if area.unite(&regions[j].set); area.len() == 2*m.size {
				areas = append(areas, area)
			}
		}
	}
	return areas
}
