// Package judge runs the rules check, the solver and the rater on a paste,
// within a work budget, and returns what they found as one Report.
package judge

import (
	"slices"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/fingerprint"
	"github.com/gridjudge/gridjudge/internal/rate"
	"github.com/gridjudge/gridjudge/parse"
	"github.com/gridjudge/gridjudge/validate"
)

// Solutions is how many ways there are to finish a sudoku.
type Solutions string

// The answers. The empty value means that nobody counted.
const (
	NotCounted Solutions = ""
	None       Solutions = "none"
	Unique     Solutions = "unique"
	Multiple   Solutions = "multiple"
	Unknown    Solutions = "unknown" // out of budget, or under rules that we can't see
)

// A Report is everything known of one paste. If Err is set, nothing else is.
type Report struct {
	parse.Paste
	// Faults are the rules that the board breaks as it stands.
	Faults []validate.Fault

	// Game is set for tic-tac-toe.
	Game *Game

	// Unseen says why the post may have rules that we can't see.
	Unseen []string
	// Visible is what the rules that we can see give; Solutions is what can
	// honestly be said of the puzzle. Without unseen rules they are the same.
	Visible, Solutions Solutions
	// PastBudget is set when earlier boards of the post left no work for this one.
	PastBudget bool
	// Solution is set when Visible is Unique.
	Solution grid.Digits
	// Rating is set for a unique classic puzzle, from its givens where they are known.
	Rating *rate.Rating
	// Fingerprint is set on request when Solutions is Unique, likewise from the givens.
	Fingerprint *fingerprint.ID
}

// Valid reports whether there is a board and it breaks no rule.
func (r *Report) Valid() bool { return r.Err == nil && len(r.Faults) == 0 }

// Solved reports whether the board is a full sudoku that breaks no rule.
func (r *Report) Solved() bool { return r.Sudoku != nil && r.Valid() && r.Sudoku.IsFull() }

// Fogged reports whether the puzzle's clues are meant to be uncovered by solving.
func (r *Report) Fogged() bool { return r.Setter != nil && r.Setter.Fog }

// hasUnreadRules reports whether a link holds rules or drawings that we can't check.
func (r *Report) hasUnreadRules() bool { return r.Setter != nil && len(r.Setter.Unread) > 0 }

// HasUnseenRules reports whether there may be more to the puzzle than we checked.
func (r *Report) HasUnseenRules() bool {
	return len(r.Unseen) > 0 || r.hasUnreadRules() || r.Setter != nil && r.Setter.Prose
}

// UnseenReasons names each thing that may hold rules that we did not check.
func (r *Report) UnseenReasons() []string {
	var reasons []string
	if r.Setter != nil {
		reasons = append(reasons, r.Setter.Unread...)
		if r.Setter.Prose {
			reasons = append(reasons, "rules written in words")
		}
	}
	return append(reasons, r.Unseen...)
}

// CertainlyBroken reports whether a fault stands whatever rules we can't see.
// A variant may redraw boxes or redefine clues, but it keeps rows and columns.
func (r *Report) CertainlyBroken() bool {
	if !r.HasUnseenRules() {
		return len(r.Faults) > 0
	}
	return slices.ContainsFunc(r.Faults, func(f validate.Fault) bool {
		return f.Rule == grid.Row || f.Rule == grid.Column
	})
}

// ClaimMatches compares the answer embedded in a link with ours, if there are both.
func (r *Report) ClaimMatches() (matches, compared bool) {
	if r.Setter == nil || r.Setter.Solution == nil || r.Solution == nil {
		return false, false
	}
	return slices.Equal(r.Setter.Solution, r.Solution), true
}
