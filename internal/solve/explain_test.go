package solve_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/puzzletest"
	"github.com/gridjudge/gridjudge/internal/solve"
	"github.com/gridjudge/gridjudge/internal/work"
	"github.com/gridjudge/gridjudge/validate"
)

// Peter Norvig's grid, which repeats no digit and has no solution.
const impossible = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."

// ample is more than any explanation of a classic board should need.
func ample() *work.Budget { return new(100 * work.Millisecond) }

// dead returns a puzzle with some right digits and a wrong one that breaks no rule.
func dead(rng *rand.Rand) *grid.Sudoku {
	puzzle, solution := puzzletest.Unique(rng)
	for {
		s := puzzle.Givens()
		for _, i := range rng.Perm(81)[:rng.IntN(50)] {
			s.Digits[i] = solution.Digits[i]
		}
		i, d := rng.IntN(81), grid.Digit(1+rng.IntN(9))
		s.Digits[i] = d
		if puzzle.Digits[i] == 0 && d != solution.Digits[i] && validate.Sudoku(s) == nil {
			return s
		}
	}
}

// ambiguous returns a puzzle that lacks some of its givens.
func ambiguous(rng *rand.Rand, lacking int) *grid.Sudoku {
	s, _ := puzzletest.Unique(rng)
	for _, i := range rng.Perm(81) {
		if lacking > 0 && s.Digits[i] != 0 {
			s.Digits[i] = 0
			lacking--
		}
	}
	return s
}

// with returns a copy of s in which c holds d.
func with(s *grid.Sudoku, c grid.Cell, d grid.Digit) *grid.Sudoku {
	changed := s.With(slices.Clone(s.Digits))
	changed.Digits[c.Index(s.Size)] = d
	return changed
}

// A referee counts solutions without the code under test.
type referee func(s *grid.Sudoku, limit int) int

func checkCore(t *testing.T, s *grid.Sudoku, count referee) []grid.Cell {
	t.Helper()
	core, ok := solve.Core(s, ample())
	if !ok {
		t.Fatalf("Core(%v) was cut short", s)
	}
	verifyCore(t, s, core, count)
	return core
}

func verifyCore(t *testing.T, s *grid.Sudoku, core []grid.Cell, count referee) {
	t.Helper()
	alone := s.With(make(grid.Digits, len(s.Digits)))
	for _, c := range core {
		alone = with(alone, c, s.At(c))
	}
	if count(alone, 1) != 0 {
		t.Fatalf("Core(%v) = %v, but those digits can stand", s, core)
	}
	for _, c := range core {
		if count(with(alone, c, 0), 1) == 0 {
			t.Fatalf("Core(%v) = %v does not need %v", s, core, c)
		}
	}
}

func checkUndetermined(t *testing.T, s *grid.Sudoku, count referee) {
	t.Helper()
	var want []grid.Cell
	for i, given := range s.Digits {
		c, possible := grid.CellAt(i, s.Size), 0
		for d := range grid.AllDigits(s.Size).All() {
			if given == 0 && possible < 2 {
				possible += count(with(s, c, d), 1)
			}
		}
		if possible > 1 {
			want = append(want, c)
		}
	}
	if got, ok := solve.Undetermined(s, ample()); !ok || !slices.Equal(got, want) {
		t.Fatalf("Undetermined(%v) = %v, %t; want %v", s, got, ok, want)
	}
}

func checkExtraClues(t *testing.T, s *grid.Sudoku, count referee) []grid.Candidate {
	t.Helper()
	clues, ok := solve.ExtraClues(s, ample())
	if !ok {
		t.Fatalf("ExtraClues(%v) was cut short", s)
	}
	verifyClues(t, s, clues, count)
	return clues
}

func verifyClues(t *testing.T, s *grid.Sudoku, clues []grid.Candidate, count referee) {
	t.Helper()
	mended := s
	for _, clue := range clues {
		if s.At(clue.Cell) != 0 {
			t.Fatalf("ExtraClues(%v) = %v replaces a given", s, clues)
		}
		mended = with(mended, clue.Cell, clue.Digit)
	}
	if count(mended, 2) != 1 {
		t.Fatalf("ExtraClues(%v) = %v, which does not make it unique", s, clues)
	}
	for _, clue := range clues {
		if count(with(mended, clue.Cell, 0), 2) != 2 {
			t.Fatalf("ExtraClues(%v) = %v does not need %v", s, clues, clue)
		}
	}
}

func TestCoreIsImpossibleAndMinimal(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 40 {
		checkCore(t, dead(rng), puzzletest.Count)
	}
}

func TestCoreFindsTheSmallCause(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for range 20 {
		_, s := puzzletest.Unique(rng)
		s.Digits[rng.IntN(9)] = s.Digits[9+rng.IntN(72)]
		if validate.Sudoku(s) == nil {
			continue
		}
		if core := checkCore(t, s, puzzletest.Count); len(core) != 2 {
			t.Errorf("Core(%v) = %v; want two digits that clash", s, core)
		}
	}
}

func TestUndeterminedCellsAreThoseWithAChoice(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for i := range 30 {
		checkUndetermined(t, ambiguous(rng, i%5), puzzletest.Count)
	}
	checkUndetermined(t, grid.NewSudoku(9), puzzletest.Count)
}

func TestExtraCluesAreEnoughAndAllNeeded(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	for i := range 40 {
		checkExtraClues(t, ambiguous(rng, i%8), puzzletest.Count)
	}
	checkExtraClues(t, grid.NewSudoku(9), puzzletest.Count)
}

func TestOneLostGivenNeedsOneClue(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 5))
	for range 40 {
		s := ambiguous(rng, 1)
		if clues := checkExtraClues(t, s, puzzletest.Count); len(clues) != 1 {
			t.Errorf("ExtraClues(%v) = %v; want one", s, clues)
		}
	}
}

func TestExplanationsRefuseTheWrongKindOfBoard(t *testing.T) {
	if core, ok := solve.Core(grid.NewSudoku(9), ample()); ok {
		t.Errorf("Core of an empty board = %v", core)
	}
	if clues, ok := solve.ExtraClues(puzzletest.Sudoku(impossible), ample()); ok {
		t.Errorf("ExtraClues of an impossible board = %v", clues)
	}
}

// Whatever the budget, an explanation is either left out or as true as ever.
func TestExplanationsCutShortAreLeftOut(t *testing.T) {
	rng := rand.New(rand.NewPCG(6, 6))
	broken, loose := dead(rng), ambiguous(rng, 2)
	before := []string{broken.String(), loose.String()}
	wantCells, _ := solve.Undetermined(loose, ample())
	outcomes := map[[3]bool]bool{}
	for budget := work.Budget(0); budget < 10*work.Millisecond; budget += 1 + budget/4 {
		core, coreOK := solve.Core(broken, new(budget))
		cells, cellsOK := solve.Undetermined(loose, new(budget))
		clues, cluesOK := solve.ExtraClues(loose, new(budget))
		outcomes[[3]bool{coreOK, cellsOK, cluesOK}] = true
		if coreOK != (core != nil) || cellsOK != (cells != nil) || cluesOK != (clues != nil) {
			t.Fatalf("budget %d: %v %t, %v %t, %v %t", budget, core, coreOK, cells, cellsOK, clues, cluesOK)
		}
		if coreOK {
			verifyCore(t, broken, core, puzzletest.Count)
		}
		if cellsOK && !slices.Equal(cells, wantCells) {
			t.Fatalf("budget %d: Undetermined = %v; want %v", budget, cells, wantCells)
		}
		if cluesOK {
			verifyClues(t, loose, clues, puzzletest.Count)
		}
	}
	if !outcomes[[3]bool{}] || !outcomes[[3]bool{true, true, true}] {
		t.Errorf("outcomes %v; want all to fail on no budget and succeed on plenty", outcomes)
	}
	if after := []string{broken.String(), loose.String()}; !slices.Equal(before, after) {
		t.Errorf("boards changed from %v to %v", before, after)
	}
}
