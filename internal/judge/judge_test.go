package judge_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/judge"
	"github.com/gridjudge/gridjudge/internal/puzzletest"
	"github.com/gridjudge/gridjudge/internal/solve"
	"github.com/gridjudge/gridjudge/internal/work"
	"github.com/gridjudge/gridjudge/parse"
	"github.com/gridjudge/gridjudge/validate"
)

const (
	sound = puzzletest.Sound
	rest  = puzzletest.LowerRows

	dead        = puzzletest.Dead
	ambiguous   = puzzletest.Ambiguous
	boxClash    = "53..9...." + rest
	columnClash = "43..7...." + rest
)

func TestUnseenRulesWeakenOnlyWhatTheyCould(t *testing.T) {
	prose, unread := &parse.Setter{Prose: true}, &parse.Setter{Unread: []string{"a drawing"}}
	onlyBox := "5........" + ".5......." + strings.Repeat(".", 63)
	for _, tc := range []struct {
		name, cells  string
		setter       *parse.Setter
		unseen       []string
		want         judge.Solutions
		valid, alone judge.Outcome
	}{
		{"plain unique", sound, nil, nil, judge.Unique, judge.Met, judge.Met},
		{"plain dead", dead, nil, nil, judge.None, judge.Met, judge.Unmet},
		{"plain ambiguous", ambiguous, nil, nil, judge.Multiple, judge.Met, judge.Unmet},
		{"plain box clash", onlyBox, nil, nil, judge.None, judge.Unmet, judge.Unmet},
		{"unique with an image", sound, nil, []string{"an image"}, judge.Unique, judge.Met, judge.Met},
		{"dead with an image", dead, nil, []string{"an image"}, judge.Unknown, judge.Met, judge.Undecided},
		{"unique with prose", sound, prose, nil, judge.Unique, judge.Met, judge.Met},
		{"ambiguous with prose", ambiguous, prose, nil, judge.Unknown, judge.Met, judge.Undecided},
		{"unique with an unread clue", sound, unread, nil, judge.Unknown, judge.Met, judge.Undecided},
		{"box clash with prose", onlyBox, prose, nil, judge.Unknown, judge.Undecided, judge.Undecided},
		{"column clash with prose", columnClash, prose, nil, judge.None, judge.Unmet, judge.Unmet},
	} {
		r := judge.Judge(parse.Paste{Sudoku: puzzletest.Sudoku(tc.cells), Setter: tc.setter}, judge.Options{Unseen: tc.unseen})
		valid, alone := r.Meets(judge.RequireValid), r.Meets(judge.RequireUnique)
		if r.Solutions != tc.want || valid != tc.valid || alone != tc.alone {
			t.Errorf("%s: %q, valid %d, unique %d; want %q, %d, %d", tc.name, r.Solutions, valid, alone, tc.want, tc.valid, tc.alone)
		}
	}
}

func TestProgressKeepsThePuzzlesRatingAndFingerprint(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	opts := judge.Options{Fingerprint: true}
	for range 20 {
		puzzle, solution := puzzletest.Unique(rng)
		played := puzzle.With(slices.Clone(puzzle.Digits))
		played.Placed = make([]bool, len(played.Digits))
		for i, d := range puzzle.Digits {
			if d == 0 && rng.IntN(2) == 0 {
				played.Digits[i], played.Placed[i] = solution.Digits[i], true
			}
		}
		want, got := judge.Judge(parse.Paste{Sudoku: puzzle}, opts), judge.Judge(parse.Paste{Sudoku: played}, opts)
		if *got.Rating != *want.Rating || *got.Fingerprint != *want.Fingerprint {
			t.Errorf("%v: progress changed %v, %v to %v, %v", puzzle, want.Rating, want.Fingerprint, got.Rating, got.Fingerprint)
		}
	}
}

func TestPencilMarksCountOnlyWhenEveryOpenCellHasSome(t *testing.T) {
	s := puzzletest.Sudoku(sound)
	s.Marks = make([]grid.DigitSet, len(s.Digits))
	s.Marks[2] = grid.Digit(1).Set() | grid.Digit(2).Set() // r1c3 is 4
	review := func() judge.Review {
		r := judge.Judge(parse.Paste{Sudoku: s}, judge.Options{})
		if r.Solutions != judge.Unique {
			t.Fatalf("pencil marks changed the verdict to %q", r.Solutions)
		}
		return judge.NewExplainer(&r, judge.Options{}).Review()
	}
	if got := review(); got.Mistakes() != 0 {
		t.Errorf("partial notes gave mistakes: %+v", got)
	}

	for i := 3; i < len(s.Marks); i++ {
		s.Marks[i] = grid.AllDigits(s.Size)
	}
	want := []grid.Candidate{{Cell: grid.Cell{Row: 0, Col: 2}, Digit: 4}}
	if got := review().LostMarks; !slices.Equal(got, want) {
		t.Errorf("lost marks %v, want %v", got, want)
	}
}

// Hints start from the marks, so a lost one would make them false.
func TestPencilMarksAreCheckedWhereOnlyThePlayersDigitsMakeItUnique(t *testing.T) {
	s := parse.Text("+5........"+rest, parse.Sudoku)[0].Sudoku
	s.Marks = slices.Repeat([]grid.DigitSet{grid.AllDigits(s.Size)}, len(s.Digits))
	lost := grid.Candidate{Cell: grid.Cell{Row: 0, Col: 2}, Digit: 4}
	s.Marks[2] &^= lost.Digit.Set()
	r := judge.Judge(parse.Paste{Sudoku: s}, judge.Options{})
	if got := judge.NewExplainer(&r, judge.Options{}).Review(); got.Givens != judge.Multiple || !slices.Equal(got.LostMarks, []grid.Candidate{lost}) {
		t.Errorf("givens %q, lost marks %v", got.Givens, got.LostMarks)
	}
}

func TestTheCoreOfABrokenClueLiesInThatClue(t *testing.T) {
	rng := rand.New(rand.NewPCG(9, 10))
	for range 20 {
		s := puzzletest.Solved(rng)
		row := s.Cells(grid.House{Rule: grid.Row, Index: rng.IntN(9)})
		sum := int(s.At(row[3]) + s.At(row[4]) + s.At(row[5]))
		s.Clues = []grid.Clue{{Rule: grid.KillerCage, Cells: row[3:6], Value: 6 + (sum-5)%19}}
		r := judge.Judge(parse.Paste{Sudoku: s}, judge.Options{})
		e := judge.NewExplainer(&r, judge.Options{}).Explain()
		if len(e.Core) == 0 || slices.ContainsFunc(e.Core, func(c grid.Cell) bool { return !slices.Contains(row[3:6], c) }) {
			t.Errorf("%v with %v: core %v", s, s.Clues, e.Core)
		}
	}
}

func TestBoardsPastAPostsBudgetGetTheRulesCheckOnly(t *testing.T) {
	var post judge.Post
	post.Pastes = slices.Repeat([]parse.Paste{{Sudoku: grid.NewSudoku(grid.MaxSize)}}, 20_000)
	post.Pastes = append(post.Pastes, parse.Paste{Sudoku: puzzletest.Solved(rand.New(rand.NewPCG(1, 2)))})
	post.AddText(boxClash, parse.Sudoku)
	reports := post.Reports()

	first, late, full, clash := reports[0], reports[len(reports)-3], reports[len(reports)-2], reports[len(reports)-1]
	if full.Solutions != judge.Unique || full.PastBudget || !slices.Equal(full.Solution, full.Sudoku.Digits) {
		t.Errorf("late full grid, which needs no search: %q, past budget %v", full.Solutions, full.PastBudget)
	}
	if first.Solutions != judge.Multiple || first.PastBudget {
		t.Errorf("first board: %q, past budget %v", first.Solutions, first.PastBudget)
	}
	if late.Solutions != judge.Unknown || !late.PastBudget || !late.Valid() {
		t.Errorf("late board: %q, past budget %v", late.Solutions, late.PastBudget)
	}
	if clash.Valid() || clash.Solutions != judge.None {
		t.Errorf("late board with a conflict: %q, valid %v", clash.Solutions, clash.Valid())
	}
}

// The search comes before the rules check, so it must neither miss a conflict
// nor spend the post's budget on one.
func TestEveryConflictIsFoundAtOnce(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 8))
	puzzle, solution := puzzletest.Unique(rng)
	var post judge.Post
	for _, start := range []*grid.Sudoku{grid.NewSudoku(grid.ClassicSize), puzzle, solution} {
		for i := range start.Digits {
			for j := range i {
				s, d := start.Givens(), grid.Digit(1+rng.IntN(grid.ClassicSize))
				if s.Digits[i], s.Digits[j] = d, d; validate.Sudoku(s) != nil {
					post.Pastes = append(post.Pastes, parse.Paste{Sudoku: s})
				}
			}
		}
	}
	for _, paste := range post.Pastes {
		if count, complete := solve.Count(paste.Sudoku, 2, new(5*work.Microsecond), nil); count > 0 || !complete {
			t.Fatalf("%v: the search found %d solutions, complete %v", paste.Sudoku, count, complete)
		}
	}
	for _, r := range post.Reports() {
		if r.Valid() || r.Solutions != judge.None {
			t.Fatalf("%v: valid %v, solutions %q", r.Sudoku, r.Valid(), r.Solutions)
		}
	}
}
