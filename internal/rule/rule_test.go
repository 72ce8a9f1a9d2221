package rule_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/rule"
	"github.com/gridjudge/gridjudge/internal/rule/ruletest"
)

// withSharpSums adds, for each sum, the form that knows of rows and columns.
func withSharpSums(constraints []rule.Constraint, size int) []rule.Constraint {
	inLine := func(a, b rule.Index) bool { return int(a)/size == int(b)/size || int(a)%size == int(b)%size }
	for _, c := range constraints {
		if sum, ok := c.(*rule.Sum); ok {
			constraints = append(constraints, sum.Knowing(size, inLine))
		}
	}
	return constraints
}

func digitsUnder(s *grid.Sudoku, c rule.Constraint) []grid.DigitSet {
	var sets []grid.DigitSet
	for _, i := range c.Cells() {
		sets = append(sets, s.Digits[i].Set())
	}
	return sets
}

func TestFullBoardsAgreeWithTheLiteralReading(t *testing.T) {
	for _, name := range ruletest.Rules {
		r := rand.New(rand.NewPCG(1, 1))
		for i := range 300 {
			s := ruletest.FullBoard(r, grid.MinSize+i%2*r.IntN(13))
			ruletest.AddClues(r, s, r.IntN(40), grid.Difference, grid.Ratio, grid.XV)
			clue := ruletest.Clue(r, s, name)
			s.Clues = append(s.Clues, clue)
			met := !slices.ContainsFunc(withSharpSums(rule.Of(s, &clue), s.Size), func(c rule.Constraint) bool {
				return !c.Narrow(digitsUnder(s, c))
			})
			if want := ruletest.Obeys(s, clue); met != want {
				t.Fatalf("%+v on %s: met is %t, want %t", clue, s, met, want)
			}
		}
	}
}

func TestNarrowingNeverLosesASolution(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	for range 400 {
		s := ruletest.FullBoard(r, grid.MinSize+r.IntN(13))
		ruletest.AddClues(r, s, 30, ruletest.Rules[6:]...)
		for _, clue := range s.Clues {
			for _, c := range withSharpSums(rule.Of(s, &clue), s.Size) {
				for range 10 {
					checkNarrowing(t, r, s, clue, c)
				}
			}
		}
	}
}

func checkNarrowing(t *testing.T, r *rand.Rand, s *grid.Sudoku, clue grid.Clue, c rule.Constraint) {
	t.Helper()
	solution := digitsUnder(s, c)
	sets := slices.Clone(solution)
	var used grid.DigitSet
	for i := range sets {
		used |= sets[i]
		for range r.IntN(2) * r.IntN(2*s.Size) {
			sets[i] |= 1 << r.IntN(s.Size)
		}
	}
	before := slices.Clone(sets)
	ok := c.Narrow(sets)
	for i := range sets {
		if !ok || sets[i]&solution[i] == 0 || sets[i]&^before[i] != 0 {
			t.Fatalf("%+v narrowed %b to %b (%t), though %b is a solution", clue, before, sets, ok, solution)
		}
	}
	if demander, ok := c.(rule.Demander); ok && demander.Demanded(sets)&^used != 0 {
		t.Fatalf("%+v demands %b of %b, though %b is a solution", clue, demander.Demanded(sets), sets, solution)
	}
}
