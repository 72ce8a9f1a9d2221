package fingerprint_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/fingerprint"
	"github.com/gridjudge/gridjudge/internal/puzzletest"
	"github.com/gridjudge/gridjudge/internal/sharedtest"
)

// mostSymmetric is the full grid with the most automorphisms, 648: no trait
// tells any of its arrangements apart.
const mostSymmetric = "123456789456789123789123456231564897564897231897231564312645978645978312978312645"

// cyclic is the grid that most people write first.
const cyclic = "123456789456789123789123456234567891567891234891234567345678912678912345912345678"

func idOf(s *grid.Sudoku) fingerprint.ID { return fingerprint.Of(s, puzzletest.Solutions(s, 1)[0]) }

func checkDisguises(t *testing.T, rng *rand.Rand, s *grid.Sudoku, times int) fingerprint.ID {
	t.Helper()
	want := idOf(s)
	for range times {
		disguised := puzzletest.Disguise(rng, s)
		if got := idOf(disguised); got != want {
			t.Fatalf("%v is %v, but as %v it is %v", s, want, disguised, got)
		}
	}
	return want
}

// These are in users' databases: a change here needs a new format.
func TestClassicIDsNeverChange(t *testing.T) {
	for line, want := range map[string]string{
		mostSymmetric: "2d711e9a858d5eb3c262f63f165dc87d",
		cyclic:        "e8c60273f165c6717247313d2d7d4cc3",
		"...8....9......31.35.....485..6..8...2.......8..4..9.6.7...84.5...51..2.23.......": "8e1ad8cf3b5455b2d3a4e2efc14cb4cf",
		"3.2...........7...6.......44...8..9.5.8..3.6...3..2.17...16......4...9..7..4.5...": "799d5df7245b7cd50af04bc188d7615d",
		"4.8..3.7..92..54.......9...8.......1.4......3.36.....8....7..8.3..4...1..1.9....2": "d111fc7eb01772aaa8f1a4b2397d6ee0",
		".52..47..1..2.98........6..3....529...9.......1.6....3....3..7.....72.8..3.9...5.": "4d5136fcccc2d01a0b964d672b04a29c",
		"982734615364512987751869423845397261136245798297681534413956872529178346678423159": "9bbc6db7e8972cfbfa02316f91e15ee6",
	} {
		if got := idOf(puzzletest.Sudoku(line)).String(); got != want {
			t.Errorf("%s is %s; want %s", line, got, want)
		}
	}
}

func TestDisguisesShareAnIDThatNoOtherBoardHas(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	seen := map[fingerprint.ID]*grid.Sudoku{}
	for range 150 {
		puzzle, solution := puzzletest.Unique(rng)
		started := puzzle.Givens()
		open := slices.Index(puzzle.Digits, 0)
		started.Digits[open] = solution.Digits[open]
		for _, s := range []*grid.Sudoku{puzzle, started, solution} {
			id := checkDisguises(t, rng, s, 10)
			if other := seen[id]; other != nil {
				t.Fatalf("%v and %v are both %v", s, other, id)
			}
			seen[id] = s
		}
	}
}

// automorphisms finds, by trying every rearrangement of rows and of columns,
// each way to move the cells of a full grid that only relabels it.
func automorphisms(full grid.Digits) (found [][81]int) {
	threes := [][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}
	orders := make([][9]int, 6*6*6*6)
	for n := range orders {
		for i := range 9 {
			orders[n][i] = 3*threes[n/216][i/3] + threes[n/[]int{1, 6, 36}[i/3]%6][i%3]
		}
	}
	for _, stride := range [][2]int{{9, 1}, {1, 9}} {
		for r := range orders {
			for c := range orders {
				var names [10]grid.Digit
				from := func(i int) int { return orders[r][i/9]*stride[0] + orders[c][i%9]*stride[1] }
				i := 0
				for ; i < 81 && (i < 9 || names[full[i]] == full[from(i)]); i++ {
					names[full[i]] = full[from(i)]
				}
				if i == 81 {
					var moves [81]int
					for i := range moves {
						moves[i] = from(i)
					}
					found = append(found, moves)
				}
			}
		}
	}
	return found
}

// Two boards cut from one full grid are the same exactly when an automorphism
// of that grid takes the holes of one to those of the other.
func TestBoardsCutFromASymmetricGridMatchExactlyWhenEquivalent(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for line, count := range map[string]int{mostSymmetric: 648, cyclic: 54} {
		full := puzzletest.Sudoku(line)
		checkDisguises(t, rng, full, 50)
		moves := automorphisms(full.Digits)
		if len(moves) != count {
			t.Fatalf("%s has %d automorphisms; want %d", line, len(moves), count)
		}
		classes, ids := map[fingerprint.ID]int{}, map[int]fingerprint.ID{}
		for i := range 81 {
			for j := range i + 1 {
				class := 81 * 81
				for m := range moves {
					class = min(class, 81*min(moves[m][i], moves[m][j])+max(moves[m][i], moves[m][j]))
				}
				s := full.Givens()
				s.Digits[i], s.Digits[j] = 0, 0
				id := idOf(puzzletest.Disguise(rng, s))
				if _, met := ids[class]; !met {
					ids[class] = id
				}
				if other, met := classes[id]; ids[class] != id || met && other != class {
					t.Fatalf("%v of class %d has the wrong ID", s, class)
				}
				classes[id] = class
			}
		}
	}
}

func TestPublicPuzzlesKeepTheirIDs(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	lines := sharedtest.Lines(t, "puzzles/seventeen.txt")[:1000] // known to be all different
	ids := map[fingerprint.ID]bool{}
	for _, line := range lines {
		ids[checkDisguises(t, rng, puzzletest.Sudoku(line), 1)] = true
	}
	if len(ids) != len(lines) {
		t.Errorf("%d puzzles have %d IDs", len(lines), len(ids))
	}
}

func BenchmarkClassic(b *testing.B) {
	rng := rand.New(rand.NewPCG(4, 4))
	shared := func(name string) func(*testing.B) *grid.Sudoku {
		var lines []string
		return func(b *testing.B) *grid.Sudoku {
			if lines == nil {
				lines = sharedtest.Lines(b, "puzzles/"+name+".txt")
			}
			return puzzletest.Sudoku(lines[rng.IntN(len(lines))][:81])
		}
	}
	for _, set := range []struct {
		name string
		next func(*testing.B) *grid.Sudoku
	}{
		{"generated", func(*testing.B) *grid.Sudoku { s, _ := puzzletest.Unique(rng); return s }},
		{"full", func(*testing.B) *grid.Sudoku { return puzzletest.Solved(rng) }},
		{"most-symmetric", func(*testing.B) *grid.Sudoku { return puzzletest.Sudoku(mostSymmetric) }},
		{"seventeen", shared("seventeen")},
		{"top1465", shared("top1465")},
		{"hardest", shared("hardest")},
		{"rated", shared("rated")},
	} {
		b.Run(set.name, func(b *testing.B) {
			var boards [1000]*grid.Sudoku
			var solutions [len(boards)]grid.Digits
			for i := range boards {
				boards[i] = puzzletest.Disguise(rng, set.next(b))
				solutions[i] = puzzletest.Solutions(boards[i], 1)[0]
			}
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				fingerprint.Of(boards[i%len(boards)], solutions[i%len(boards)])
			}
		})
	}
}
