package judge

import (
	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/fingerprint"
	"github.com/gridjudge/gridjudge/internal/rate"
	"github.com/gridjudge/gridjudge/internal/solve"
	"github.com/gridjudge/gridjudge/internal/work"
	"github.com/gridjudge/gridjudge/parse"
	"github.com/gridjudge/gridjudge/validate"
)

// Depth is how far to judge.
type Depth uint8

// The depths, from the deepest, which is the default.
const (
	UpToRating Depth = iota
	UpToSolutions
	UpToRules
)

// Options say how to judge. The zero value suits a reply in Discord.
type Options struct {
	UpTo Depth
	// First opens a tic-tac-toe game: X unless set to O.
	First grid.Mark
	// Unseen says why the post may have rules that we can't see.
	Unseen []string
	// Fingerprint asks for the identity of each unique board.
	Fingerprint bool
	// Patient allows the far larger budget of the command line.
	Patient bool
}

// effort is the work left for each kind of search. They are apart so that a
// hard rating never costs a later board its verdict.
type effort struct{ solve, rate work.Budget }

func (o Options) effort() effort {
	if o.Patient {
		return effort{solve: 20 * work.Second, rate: 20 * work.Second}
	}
	return effort{solve: 1500 * work.Millisecond, rate: 200 * work.Millisecond}
}

// Judge judges one paste.
func Judge(paste parse.Paste, opts Options) Report {
	left := opts.effort()
	return left.judge(paste, opts)
}

func (e *effort) judge(paste parse.Paste, opts Options) Report {
	r := Report{Paste: paste}
	switch {
	case paste.TicTacToe != nil:
		r.judgeTicTacToe(max(opts.First, grid.X))
	case paste.Sudoku != nil:
		r.Unseen = opts.Unseen
		if opts.UpTo == UpToRules {
			r.Faults = validate.Sudoku(paste.Sudoku)
		} else {
			e.search(&r)
			r.allowForUnseenRules()
		}
		if r.Solutions == Unique && (opts.Fingerprint || opts.UpTo == UpToRating) {
			e.describePuzzle(&r, opts)
		}
	}
	return r
}

// search finds a board's faults and solutions. A solution shows that there is no
// fault, and the classic search gives up on a conflict at once, so it goes first.
func (e *effort) search(r *Report) {
	searched := r.Sudoku.IsClassic() && !e.solve.Exhausted()
	if searched {
		if r.Visible, r.Solution = solutionsOf(r.Sudoku, &e.solve); r.Visible == Unique || r.Visible == Multiple {
			return
		}
	}
	switch r.Faults = validate.Sudoku(r.Sudoku); {
	case len(r.Faults) > 0:
		r.Visible = None
	case r.Sudoku.IsFull():
		r.Visible, r.Solution = Unique, r.Sudoku.Digits
	case searched:
	case e.solve.Exhausted():
		r.Visible, r.PastBudget = Unknown, true
	default:
		r.Visible, r.Solution = solutionsOf(r.Sudoku, &e.solve)
	}
}

func (r *Report) allowForUnseenRules() {
	r.Solutions = r.Visible
	// Words or a picture may only rescue a puzzle that looks dead or ambiguous,
	// but a clue that we know we skipped may also rule out our one solution.
	stands := r.CertainlyBroken() || r.Visible == Unique && !r.hasUnreadRules()
	if r.HasUnseenRules() && !stands {
		r.Solutions = Unknown
	}
}

func solutionsOf(s *grid.Sudoku, budget *work.Budget) (Solutions, grid.Digits) {
	solution := make(grid.Digits, len(s.Digits))
	switch count, complete := solve.Count(s, 2, budget, solution); {
	case count > 1:
		return Multiple, nil
	case !complete:
		return Unknown, nil
	case count == 1:
		return Unique, solution
	default:
		return None, nil
	}
}

// describePuzzle rates and fingerprints the puzzle behind a unique board: the
// givens, if they are known and unique by themselves.
func (e *effort) describePuzzle(r *Report, opts Options) {
	puzzle := r.Sudoku
	if puzzle.HasProgress() {
		givens := puzzle.Givens()
		if solutions, _ := solutionsOf(givens, &e.solve); solutions == Unique {
			puzzle = givens
		}
	}
	if opts.Fingerprint {
		r.Fingerprint = new(fingerprint.Of(puzzle, r.Solution))
	}
	ratable := puzzle.IsClassic() && !puzzle.IsFull()
	if opts.UpTo == UpToRating && ratable && !e.rate.Exhausted() {
		r.Rating = new(rate.Rate(puzzle.Digits, &e.rate))
	}
}
