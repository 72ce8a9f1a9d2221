package rate_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/puzzletest"
	"github.com/gridjudge/gridjudge/internal/rate"
	"github.com/gridjudge/gridjudge/internal/work"
)

// checkSound follows a position to its solution, checking each step on the way.
func checkSound(t *testing.T, digits grid.Digits, candidates []grid.DigitSet, solution grid.Digits) []rate.Step {
	t.Helper()
	steps := path(digits, candidates)
	for _, step := range steps {
		if len(step.Placements)+len(step.Eliminations) == 0 {
			t.Fatalf("%v changes nothing on %v", step.Technique, step.Digits)
		}
		for _, c := range step.Placements {
			if solution[c.Cell.Index(9)] != c.Digit {
				t.Fatalf("%v places the false %v on %v %v", step.Technique, c, step.Digits, step.Candidates)
			}
		}
		for _, c := range step.Eliminations {
			if i := c.Cell.Index(9); solution[i] == c.Digit || !step.Candidates[i].Has(c.Digit) {
				t.Fatalf("%v removes the true or absent %v on %v %v", step.Technique, c, step.Digits, step.Candidates)
			}
		}
		checkChains(t, step)
	}
	if last := slices.IndexFunc(steps, rate.Step.Solves); last != len(steps)-1 {
		t.Fatalf("step %d of %d from %v is said to solve it", last+1, len(steps), digits)
	}
	if end, _ := steps[len(steps)-1].After(); !slices.Equal(end, solution) {
		t.Fatalf("the path from %v ends at %v", digits, end)
	}
	return steps
}

// playOn returns a position that a player might reach: a few more digits, and
// marks that lack some false candidates and keep some that a peer rules out.
func playOn(rng *rand.Rand, from, solution grid.Digits) (grid.Digits, []grid.DigitSet) {
	digits, marks := slices.Clone(from), make([]grid.DigitSet, len(from))
	filling, thinning := rng.Float64()*0.03, rng.Float64()*0.2
	for i := range digits {
		if i > slices.Index(from, 0) && rng.Float64() < filling {
			digits[i] = solution[i]
		}
		for d := range grid.AllDigits(9).All() {
			if d == solution[i] || rng.Float64() > thinning {
				marks[i] |= d.Set()
			}
		}
	}
	return digits, marks
}

func TestEveryTechniqueKeepsTheSolution(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(3, 4))
	used := map[rate.Technique]bool{}
	for _, p := range examples(t) {
		solution := puzzletest.Solutions(p.Sudoku, 1)[0]
		for _, step := range checkSound(t, p.Digits, nil, solution) {
			used[step.Technique] = true
		}
		for range 6 / stride(6) {
			digits, marks := playOn(rng, p.Digits, solution)
			checkSound(t, digits, marks, solution)
		}
	}
	for technique := rate.LastCell; technique < rate.NestedChains; technique++ {
		if !used[technique] {
			t.Errorf("no example needs %v", technique)
		}
	}
}

func TestRandomPositionsKeepTheSolution(t *testing.T) {
	t.Parallel()
	for _, seed := range sample(rand.New(rand.NewPCG(5, 6)).Perm(2000), 32) {
		rng := rand.New(rand.NewPCG(uint64(seed), 7))
		puzzle, solution := puzzletest.Unique(rng)
		checkSound(t, puzzle.Digits, nil, solution.Digits)
		digits, marks := playOn(rng, puzzle.Digits, solution.Digits)
		checkSound(t, digits, marks, solution.Digits)
	}
}

func TestRatingIsTheDearestStep(t *testing.T) {
	t.Parallel()
	for _, p := range sample(examples(t), 5) {
		dearest := slices.MaxFunc(path(p.Digits, nil), func(a, b rate.Step) int { return int(a.Level - b.Level) })
		if got := rate.Rate(p.Digits, ample()); got != (rate.Rating{Level: dearest.Level, Hardest: dearest.Technique}) {
			t.Errorf("Rate(%v) = %+v, but its dearest step is %v at %v", p.Sudoku, got, dearest.Technique, dearest.Level)
		}
	}
}

// A fresh search also shows that skipping unchanged parts of the board loses nothing.
func TestPathGoesOnFromAfter(t *testing.T) {
	t.Parallel()
	for _, p := range sample(examples(t), 5) {
		steps := path(p.Digits, nil)
		for i, want := range steps[1:] {
			digits, candidates := steps[i].After()
			var got rate.Step
			for got = range rate.Path(digits, candidates, ample()) {
				break
			}
			if !reflect.DeepEqual(got, want) {
				t.Fatalf("step %d of %v differs when resumed:\n%s", i+2, p.Sudoku, cmp.Diff(want, got))
			}
		}
	}
}

func TestPathUsesThePlayersMarks(t *testing.T) {
	puzzle, solution := puzzletest.Unique(rand.New(rand.NewPCG(8, 9)))
	marks := make([]grid.DigitSet, len(puzzle.Digits))
	for i, d := range solution.Digits {
		marks[i] = d.Set()
	}
	for _, step := range checkSound(t, puzzle.Digits, marks, solution.Digits) {
		if step.Level > 12 {
			t.Errorf("with every cell marked down to its digit, the path needs %v", step.Technique)
		}
	}
}

// Callers promise one solution, but a broken promise must not take the bot down.
func FuzzPathSurvivesAnyBoard(f *testing.F) {
	f.Add([]byte{}, []byte{})
	for _, p := range sample(examples(f), 5) {
		f.Add([]byte(p.String()), []byte{40, 4, 41, 5})
	}
	f.Fuzz(func(t *testing.T, cells, erased []byte) {
		digits, marks := make(grid.Digits, 81), slices.Repeat([]grid.DigitSet{grid.AllDigits(9)}, 81)
		for i, b := range cells[:min(len(cells), 81)] {
			if b >= '1' && b <= '9' {
				digits[i] = grid.Digit(b - '0')
			}
		}
		for pair := range slices.Chunk(erased[:len(erased)&^1], 2) {
			marks[pair[0]%81] &^= 1 << (pair[1] % 9)
		}
		for step := range rate.Path(digits, marks, new(20*work.Millisecond)) {
			if _, after := step.After(); slices.Equal(after, step.Candidates) {
				t.Fatalf("%v changes nothing on %v %v", step.Technique, step.Digits, step.Candidates)
			}
		}
	})
}
