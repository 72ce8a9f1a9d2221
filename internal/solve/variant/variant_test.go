package variant_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/rule/ruletest"
	"github.com/gridjudge/gridjudge/internal/solve/variant"
	"github.com/gridjudge/gridjudge/internal/work"
	"github.com/gridjudge/gridjudge/validate"
)

var localRules = ruletest.Rules[6:]

// count fails the test unless the search ends, and any solution is right.
func count(t *testing.T, s *grid.Sudoku, limit int) int {
	t.Helper()
	budget, first := 10*work.Second, make(grid.Digits, len(s.Digits))
	n, complete := variant.Count(s, limit, &budget, first)
	if !complete {
		t.Fatalf("gave up on %s with %+v", s, s.Clues)
	}
	if n == 0 {
		return 0
	}
	solved := s.With(first)
	for i, given := range s.Digits {
		if given != 0 && given != first[i] {
			t.Fatalf("%s does not solve %s", first, s)
		}
	}
	if !solved.IsFull() || validate.Sudoku(solved) != nil || !ruletest.ObeysAll(solved) {
		t.Fatalf("%s breaks a rule of %+v", first, s.Clues)
	}
	return n
}

func checkAgainstBruteForce(t *testing.T, s *grid.Sudoku) {
	t.Helper()
	want := len(slices.DeleteFunc(ruletest.Fillings(s), func(full *grid.Sudoku) bool { return !ruletest.ObeysAll(full) }))
	if got := count(t, s, want+1); got != want {
		t.Fatalf("%s, regions %v, clues %+v: %d solutions, want %d", s, s.Regions, s.Clues, got, want)
	}
}

// smallBoard returns a full board, and how many digits to keep of it so that brute
// force stays quick.
func smallBoard(r *rand.Rand) (full *grid.Sudoku, kept int) {
	extra := max(0, r.IntN(4)-1)
	return ruletest.FullBoard(r, grid.MinSize+extra), []int{0, 5, 10}[extra]
}

func TestEachRuleAgainstBruteForce(t *testing.T) {
	for _, name := range ruletest.Rules {
		t.Run(string(name), func(t *testing.T) {
			r := rand.New(rand.NewPCG(3, 3))
			for range 25 {
				s, kept := smallBoard(r)
				if clue := ruletest.Clue(r, s, name); clue.Cells == nil {
					ruletest.AddClues(r, s, 30, grid.Difference, grid.Ratio, grid.XV)
				}
				ruletest.AddClues(r, s, r.IntN(3), name)
				s.Clues = append(s.Clues, ruletest.Clue(r, s, name))
				checkAgainstBruteForce(t, ruletest.Blanked(r, s, kept))
			}
		})
	}
}

func TestMixedRulesAgainstBruteForce(t *testing.T) {
	r := rand.New(rand.NewPCG(4, 4))
	for range 500 {
		s, kept := smallBoard(r)
		ruletest.AddClues(r, s, 1+r.IntN(8), ruletest.Rules...)
		checkAgainstBruteForce(t, ruletest.Blanked(r, s, kept))
	}
}

// Brute force can't reach boards that need long searches, but their solutions must
// be shared out exactly among the digits of any one cell.
func TestCountsAddUpOnLargerBoards(t *testing.T) {
	const limit = 3000
	r := rand.New(rand.NewPCG(5, 5))
	compared := 0
	for range 40 {
		full := ruletest.FullBoard(r, 6+r.IntN(4))
		rules := []grid.Rule{grid.KillerCage, localRules[r.IntN(len(localRules))], localRules[r.IntN(len(localRules))]}
		ruletest.AddClues(r, full, 3*full.Size, rules...)
		s := ruletest.Blanked(r, full, 2*(full.Size-6))
		whole := count(t, s, limit)
		if whole == limit {
			continue
		}
		parts, open := 0, slices.Index(s.Digits, 0)
		for d := range grid.AllDigits(s.Size).All() {
			s.Digits[open] = d
			parts += count(t, s, limit)
		}
		if compared++; whole == 0 || parts != whole {
			t.Fatalf("%s with %+v: %d solutions, but %d in parts", s, s.Clues, whole, parts)
		}
	}
	if compared < 20 {
		t.Errorf("only %d boards had few enough solutions to compare", compared)
	}
}

// This search is long enough to take several turns at learning and at plain
// backtracking. There are 28,200,960 grids of size 6.
func TestCountsTheGridsOfSizeSix(t *testing.T) {
	const want = 28_200_960 / (6 * 5 * 4 * 3 * 2) // with the top row given
	s := grid.NewSudoku(6)
	copy(s.Digits, grid.Digits{1, 2, 3, 4, 5, 6})
	if n := count(t, s, 2*want); n != want {
		t.Errorf("%d grids, want %d", n, want)
	}
}

func TestAnEmptyBoardCountsEveryRenaming(t *testing.T) {
	for size, want := range map[int]int{4: 288, 5: 161_280, 6: 28_200_960} {
		if n := count(t, grid.NewSudoku(size), 1<<30); n != want {
			t.Errorf("%d grids of size %d, want %d", n, size, want)
		}
	}
}

func TestEverySizeEmptyAndSparse(t *testing.T) {
	r := rand.New(rand.NewPCG(6, 6))
	for size := grid.MinSize; size <= grid.MaxSize; size++ {
		if n := count(t, grid.NewSudoku(size), 2); n != 2 {
			t.Errorf("empty %d×%d: %d solutions", size, size, n)
		}
		full := ruletest.FullBoard(r, size)
		ruletest.AddClues(r, full, 2*size, localRules...)
		if n := count(t, ruletest.Blanked(r, full, size*size/2), 2); n == 0 {
			t.Errorf("no solution, though %s is one", full)
		}
		if n := count(t, full, 2); n != 1 {
			t.Errorf("full %d×%d: %d solutions", size, size, n)
		}
	}
}

func TestRepeatedGivensHaveNoSolution(t *testing.T) {
	s := grid.NewSudoku(6)
	s.Digits[0], s.Digits[5] = 3, 3
	if n := count(t, s, 2); n != 0 {
		t.Errorf("%d solutions", n)
	}
}

func TestASolverForgetsEarlierBoards(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 7))
	full := ruletest.FullBoard(r, 9)
	ruletest.AddClues(r, full, 15, localRules...)
	solver := variant.New(full)
	for range 50 {
		s := ruletest.Blanked(r, full, 10+r.IntN(20))
		s.Digits[r.IntN(len(s.Digits))] = 1
		budget := work.Second
		if got, complete := solver.Count(s.Digits, 5, &budget, nil); !complete || got != count(t, s, 5) {
			t.Fatalf("%s: %d solutions (complete: %t), unlike a new solver", s, got, complete)
		}
	}
}

func TestBudgetEndsTheSearchRepeatably(t *testing.T) {
	oneGiven := grid.NewSudoku(16)
	oneGiven.Digits[0] = 1
	run := func() (int, work.Budget) {
		budget := 5 * work.Millisecond
		n, complete := variant.Count(oneGiven, 1<<30, &budget, nil)
		if complete || !budget.Exhausted() || budget < -work.Millisecond {
			t.Fatalf("complete is %t with %d left", complete, budget)
		}
		return n, budget
	}
	spent := work.Budget(-1)
	if _, complete := variant.Count(grid.NewSudoku(4), 1, &spent, nil); complete {
		t.Error("searched without a budget")
	}
	n, left := run()
	if again, leftAgain := run(); again != n || leftAgain != left {
		t.Errorf("found %d with %d left, then %d with %d", n, left, again, leftAgain)
	}
}
