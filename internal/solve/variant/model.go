package variant

import (
	"slices"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/rule"
)

// A model is a puzzle's rules, laid out for the search. It holds no digits.
type model struct {
	size, cells int
	all         grid.DigitSet
	// impossible is set if the rules alone are seen to have no solution.
	impossible bool
	// interchangeable is set if no rule tells one digit from another.
	interchangeable bool
	// setupCost is the work of building the model, in nanoseconds.
	setupCost int64

	allowed []grid.DigitSet
	// sees holds, for each cell, those that can't have the same digit.
	sees  []cellSet
	peers [][]index
	// houses hold every digit once.
	houses   []house
	housesOf [][]int32
	arcs     [][]arc
	// constraints are those that are none of the above.
	constraints   []constraint
	constraintsOf [][]int32
}

type house struct {
	cells []index
	set   cellSet
}

// An arc leads from a cell to one whose digit is related to its own.
type arc struct {
	to                index
	forward, backward *rule.Relation
}

type constraint struct {
	rule.Constraint
	demander rule.Demander // or nil
	cells    []index
	set      cellSet
	cost     int64
}

func newModel(s *grid.Sudoku) *model {
	cells := len(s.Digits)
	m := &model{
		size: s.Size, cells: cells, all: grid.AllDigits(s.Size),
		allowed: slices.Repeat([]grid.DigitSet{grid.AllDigits(s.Size)}, cells),
		sees:    make([]cellSet, cells),
		arcs:    make([][]arc, cells),
	}
	for _, cells := range rule.Houses(s) {
		m.addDistinct(cells)
	}
	var stated []rule.Constraint
	if s.Regions != nil {
		stated = m.leftovers()
	}
	for i := range s.Clues {
		stated = append(stated, rule.Of(s, &s.Clues[i])...)
		m.setupCost += int64(1000 + 5*len(s.Clues)) // some clues look at all the others
	}
	m.interchangeable = !slices.ContainsFunc(stated, tellsDigitsApart)
	m.findPeers(stated)
	for _, c := range append(stated, m.impliedSums(stated)...) {
		m.add(c)
	}
	m.link()
	return m
}

// findPeers notes the cells that must differ. It comes first, because other
// constraints are sharper for knowing them.
func (m *model) findPeers(stated []rule.Constraint) {
	var twins [][]index
	for _, c := range stated {
		switch c := c.(type) {
		case *rule.Distinct:
			m.addDistinct(c.Cells())
		case *rule.Pair:
			if equal, unequal := m.outcomes(&c.Forward); !equal {
				m.addDistinct(c.Cells())
			} else if !unequal {
				twins = append(twins, c.Cells())
			}
		}
	}
	for _, pair := range twins {
		m.shareSight(pair[0], pair[1])
	}
}

// outcomes reports whether r lets its cells be equal, and whether unequal.
func (m *model) outcomes(r *rule.Relation) (equal, unequal bool) {
	for i, partners := range r[:m.size] {
		equal, unequal = equal || partners&(1<<i) != 0, unequal || partners&^(1<<i) != 0
	}
	return equal, unequal
}

// shareSight lets two cells that hold the same digit see all that either does.
func (m *model) shareSight(a, b index) {
	if m.sees[a].has(b) {
		m.impossible = true
		return
	}
	m.sees[a].unite(&m.sees[b])
	m.sees[b] = m.sees[a]
	for peer := range m.sees[a].all() {
		m.sees[peer].add(a)
		m.sees[peer].add(b)
	}
}

func (m *model) addDistinct(cells []index) {
	set := setOf(cells)
	for _, c := range cells {
		m.sees[c].unite(&set)
		m.sees[c].remove(c)
	}
	m.impossible = m.impossible || len(cells) > m.size
	if len(cells) == m.size && !slices.ContainsFunc(m.houses, func(h house) bool { return h.set == set }) {
		m.houses = append(m.houses, house{cells, set})
	}
}

func (m *model) differ(a, b index) bool { return m.sees[a].has(b) }

func (m *model) add(c rule.Constraint) {
	m.setupCost += 600 + 4*int64(c.Cost())
	if sum, ok := c.(*rule.Sum); ok {
		c = sum.Knowing(m.size, m.differ)
		m.setupCost += int64(10*c.Cost() + 8*len(sum.Weights)*len(sum.Weights))
	}
	cells := c.Cells()
	if len(cells) == 1 {
		m.impossible = m.impossible || !c.Narrow(m.allowed[cells[0]:][:1])
	}
	switch c := c.(type) {
	case *rule.Allowed, *rule.Distinct:
	case *rule.Pair:
		m.addArcs(cells[0], cells[1], c.Link)
	default:
		demander, _ := c.(rule.Demander)
		m.constraints = append(m.constraints, constraint{c, demander, cells, setOf(cells), int64(c.Cost())})
	}
}

func (m *model) addArcs(a, b index, link *rule.Link) {
	if equal, _ := m.outcomes(&link.Forward); equal && m.differ(a, b) {
		unequal := *link
		for i := range m.size {
			unequal.Forward[i] &^= 1 << i
			unequal.Backward[i] &^= 1 << i
		}
		link = &unequal
	}
	m.arcs[a] = append(m.arcs[a], arc{b, &link.Forward, &link.Backward})
	m.arcs[b] = append(m.arcs[b], arc{a, &link.Backward, &link.Forward})
}

// link lists, for each cell, what it takes part in.
func (m *model) link() {
	total := 0
	for i := range m.sees {
		total += m.sees[i].len()
	}
	peers := make([]index, 0, total)
	m.peers = make([][]index, m.cells)
	for i := range m.peers {
		for peer := range m.sees[i].all() {
			peers = append(peers, peer)
		}
		m.peers[i], peers = peers, peers[len(peers):]
	}
	m.housesOf = m.memberships(len(m.houses), func(h int) []index { return m.houses[h].cells })
	m.constraintsOf = m.memberships(len(m.constraints), func(c int) []index { return m.constraints[c].cells })
	m.setupCost += int64(10 * total)
}

// memberships lists for each cell which of count groups hold it.
func (m *model) memberships(count int, group func(int) []index) [][]int32 {
	var sizes [maxCells]int32
	total := 0
	for g := range count {
		for _, c := range group(g) {
			sizes[c]++
			total++
		}
	}
	lists, room := make([][]int32, m.cells), make([]int32, total)
	for c := range lists {
		lists[c], room = room[:0], room[sizes[c]:]
	}
	for g := range count {
		for _, c := range group(g) {
			lists[c] = append(lists[c], int32(g))
		}
	}
	return lists
}
