package rate

import (
	"slices"

	"github.com/gridjudge/gridjudge/grid"
)

// A Step is one deduction, with all that is needed to phrase and draw it.
//
//	Technique        Houses        Cover           Cells         Outer
//	singles          its house                     a naked one
//	locked, fish     the digit's   that it leaves  its places
//	subsets          their house                   the set
//	strong links     of the links                  their ends
//	XY and XYZ-wing                                the pivot     the pincers
//	larger wings     of the core                   the core      the tip
//	uniqueness       of a subset                   the pattern   those with extras
//	aligned                                        those tried   those seeing them
//	chains           of EveryPlace
type Step struct {
	Technique Technique
	Level     Level

	// Digits and Candidates are the position before the step. No candidate
	// sees its own digit, and a filled cell has none.
	Digits     grid.Digits
	Candidates []grid.DigitSet

	// A step either places one digit or removes candidates.
	Placements   []grid.Candidate
	Eliminations []grid.Candidate

	// Pattern holds the digits that the pattern is made of.
	Pattern       grid.DigitSet
	Houses, Cover []grid.House
	Cells, Outer  []grid.Cell

	// Links are strong links in order: each To shares a house with the next From.
	Links []StrongLink
	// Deadly is set for the techniques that rely on there being one solution.
	Deadly Deadly
	// Argument says what the Chains prove together.
	Argument Argument
	Chains   []Chain
}

// A StrongLink says that a house has its digit in From or else in To.
type StrongLink struct {
	House    grid.House
	From, To []grid.Cell
}

// Deadly says how a pattern that would give a second solution is avoided.
type Deadly struct {
	// Extras are the candidates outside the pattern, one of which is true.
	Extras []grid.Candidate
	Escape Escape
	// Partners are the other cells of a subset.
	Partners []grid.Cell
	// Digits are those of a subset, or the locked digit.
	Digits grid.DigitSet
}

// Solves reports whether the step fills the last open cell.
func (s Step) Solves() bool {
	firstOpen := slices.Index(s.Digits, 0)
	return len(s.Placements) > 0 && !slices.Contains(s.Digits[firstOpen+1:], 0)
}

func (b *board) position() (grid.Digits, []grid.DigitSet) {
	return slices.Clone(b.digits[:]), slices.Clone(b.candidates[:])
}

// step unpacks the finding.
func (s *solver) step() Step {
	f := &s.found
	step := Step{
		Technique: f.technique, Level: f.level, Eliminations: f.removed.public(), Pattern: f.pattern,
		Houses: f.houses.public(), Cover: f.cover.public(), Cells: f.cells.public(), Outer: f.outer.public(),
	}
	step.Digits, step.Candidates = s.position()
	if f.places {
		step.Placements = []grid.Candidate{f.placed.public()}
	}
	switch f.technique {
	case Skyscraper, TwoStringKite, TurbotFish, GroupedTurbotFish, ThreeStrongLinks:
		for _, l := range s.linkSearch.best[:s.linkSearch.rowLength] {
			step.Links = append(step.Links, StrongLink{l.house.public(), l.ends[0].cells.public(), l.ends[1].cells.public()})
		}
	case UniqueRectangle, UniqueLoop, BivalueGrave:
		step.Deadly = Deadly{s.deadly.extras.public(), s.deadly.escape, s.deadly.partners.public(), s.deadly.digits}
	case XCycle, YCycle, XChain, XYCycle, ForcingChain, Nishio, CellForcingChains, HouseForcingChains, DynamicChains, DynamicChainsPlus:
		step.Argument, step.Chains = s.chains.best.argument, s.chains.explain()
	}
	return step
}

func (c cell) public() grid.Cell   { return grid.CellAt(int(c), size) }
func (d digit) public() grid.Digit { return grid.Digit(d + 1) }

func (c candidate) public() grid.Candidate {
	return grid.Candidate{Cell: c.cell().public(), Digit: c.digit().public()}
}

func (h house) public() grid.House {
	return grid.House{Rule: [...]grid.Rule{grid.Box, grid.Column, grid.Row}[h/size], Index: int(h % size)}
}

func (hs houseSet) public() (houses []grid.House) {
	for h := range hs.all() {
		houses = append(houses, h.public())
	}
	return houses
}

func (s cellSet) public() (cells []grid.Cell) {
	for c := range s.all() {
		cells = append(cells, c.public())
	}
	return cells
}

func (s *candidateSet) public() (candidates []grid.Candidate) {
	for c := range s.cells().all() {
		for d := range digit(size) {
			if s[d].has(c) {
				candidates = append(candidates, candidateAt(c, d).public())
			}
		}
	}
	return candidates
}
