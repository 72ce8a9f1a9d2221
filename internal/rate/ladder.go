package rate

import (
	"sync"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/work"
)

// A rung is one search of the ladder.
type rung struct {
	// floor is the least that this rung or any later one can cost, and
	// technique is what a rating names if the budget ends here.
	floor     Level
	technique Technique
	// cost is the usual work of the search. Those whose work varies widely
	// spend more as they go.
	cost work.Budget
	find func(*solver) bool
}

var (
	directHiddenPair   = shape{2, DirectHiddenPair, 20}
	directHiddenTriple = shape{3, DirectHiddenTriple, 25}
	nakedPair          = shape{2, NakedPair, 30}
	xWing              = shape{2, XWing, 32}
	hiddenPair         = shape{2, HiddenPair, 34}
	nakedTriple        = shape{3, NakedTriple, 36}
	swordfish          = shape{3, Swordfish, 38}
	hiddenTriple       = shape{3, HiddenTriple, 40}
	xyWing             = shape{2, XYWing, 42}
	xyzWing            = shape{3, XYZWing, 44}
	nakedQuad          = shape{4, NakedQuad, 50}
	jellyfish          = shape{4, Jellyfish, 52}
	hiddenQuad         = shape{4, HiddenQuad, 54}
)

func (s shape) rung(cost work.Budget, find func(*finder, shape) bool) rung {
	return rung{s.level, s.technique, cost, func(sv *solver) bool { return find(&sv.finder, s) }}
}

func (f *forcing) rung() rung {
	return rung{f.level, f.technique, 10, func(s *solver) bool { return s.forcingChains(f) }}
}

const rungCount = 31

// ladder lists the searches in the order they are tried.
var ladder = [rungCount]rung{
	{10, LastCell, 1, (*solver).lastCell},
	{12, HiddenSingle, 0, (*solver).hiddenSingle},
	{17, DirectPointing, 3, (*solver).directPointing},
	directHiddenPair.rung(4, (*finder).directHiddenSet),
	{23, NakedSingle, 1, (*solver).nakedSingle},
	directHiddenTriple.rung(6, (*finder).directHiddenSet),
	{26, Pointing, 3, (*solver).lockedCandidates},
	nakedPair.rung(4, (*finder).nakedSet),
	xWing.rung(3, (*finder).fish),
	hiddenPair.rung(3, (*finder).hiddenSet),
	nakedTriple.rung(4, (*finder).nakedSet),
	swordfish.rung(4, (*finder).fish),
	hiddenTriple.rung(2, (*finder).hiddenSet),
	{40, Skyscraper, 2, func(s *solver) bool { return s.strongLinks(2) }},
	xyWing.rung(5, (*finder).smallWing),
	xyzWing.rung(5, (*finder).smallWing),
	{45, UniqueRectangle, 5, (*solver).uniqueLoop},
	nakedQuad.rung(2, (*finder).nakedSet),
	jellyfish.rung(3, (*finder).fish),
	hiddenQuad.rung(1, (*finder).hiddenSet),
	{54, ThreeStrongLinks, 2, func(s *solver) bool { return s.strongLinks(3) }},
	{55, WXYZWing, 30, func(s *solver) bool { return s.bigWing(&wxyzWing) }},
	{56, BivalueGrave, 5, (*solver).bivalueGrave},
	{62, VWXYZWing, 40, func(s *solver) bool { return s.bigWing(&vwxyzWing) }},
	{62, AlignedPair, 20, (*solver).alignedPair},
	{65, XCycle, 10, (*solver).simpleChains},
	{75, AlignedTriple, 50, (*solver).alignedTriple},
	nishio.rung(),
	multipleChains.rung(),
	dynamicChains.rung(),
	dynamicChainsPlus.rung(),
}

// beyondLadder stands for the rungs of the scale that nest chains in chains.
var beyondLadder = rung{floor: 95, technique: NestedChains}

// A solver climbs the ladder on one board.
type solver struct {
	finder
	budget work.Budget
	// unsearched is, for each rung, what has changed since it last found nothing.
	unsearched [rungCount]scope

	// These hold the rest of the finding, for the techniques that have more.
	linkSearch linkSearch
	deadly     deadly
	chains     *chains
}

var solvers = sync.Pool{New: func() any { return new(solver) }}

// newSolver returns a solver from the pool.
func newSolver(digits grid.Digits, candidates []grid.DigitSet) *solver {
	s := solvers.Get().(*solver)
	s.load(digits, candidates)
	return s
}

// next leaves the next deduction in found and returns nil. Failing that, it
// returns the first rung that it could not rule out.
func (s *solver) next(budget *work.Budget) *rung {
	s.budget = *budget
	stuck := s.climb()
	*budget = s.budget
	return stuck
}

func (s *solver) climb() *rung {
	const singles = 2 // rungs that need no scope, and settle most steps
	for i := range ladder {
		if i == singles {
			if s.holders.cells() != s.openCells {
				break // a cell has no candidate, which a solvable board never has
			}
			for later := range s.unsearched {
				s.unsearched[later].include(s.touched)
			}
			s.touched = scope{}
		}
		r := &ladder[i]
		s.scope = s.unsearched[i]
		found := s.budget.Spend(r.cost) && r.find(s)
		// A search that was cut short may have missed a cheaper find.
		if s.budget.Exhausted() {
			return r
		}
		if found {
			return nil
		}
		s.unsearched[i] = scope{}
	}
	return &beyondLadder
}

// workFor converts small steps, so many to the unit, into a cost.
func workFor(steps, perUnit int) work.Budget { return work.Budget((steps + perUnit/2) / perUnit) }
