package moderate

import (
	"slices"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/judge"
	"github.com/gridjudge/gridjudge/parse"
)

// A Board is one paste of a post, judged.
type Board struct {
	// Judged is what a requirement applies to: the givens alone where they are
	// known, and a tic-tac-toe board with whichever starter makes it legal.
	Judged *judge.Report
	// Posted is the board as it stands. Without a player's digits it is Judged.
	Posted *judge.Report
}

// Notable returns the pastes that may draw a response. Empty grids, links that
// can't be read and text that is far from a whole grid never do.
func Notable(pastes []parse.Paste) []parse.Paste {
	return slices.DeleteFunc(slices.Clone(pastes), func(p parse.Paste) bool {
		switch {
		case p.Err != nil:
			return p.Err.Problem != parse.NearlyWhole
		case p.Sudoku != nil:
			return p.Sudoku.Filled() == 0 && len(p.Sudoku.Clues) == 0
		default:
			return *p.TicTacToe == grid.TicTacToe{}
		}
	})
}

// Judge judges a post's pastes under one work budget.
func Judge(post judge.Post) []Board {
	pastes := post.Pastes
	givens := slices.Clone(pastes)
	var played []parse.Paste
	for i, p := range pastes {
		if hasProgress(p) {
			givens[i].Sudoku = p.Sudoku.Givens()
			played = append(played, p)
		}
	}
	post.Pastes, post.Options.Fingerprint = slices.Concat(givens, played), true
	reports := post.Reports()

	boards, next := make([]Board, len(pastes)), len(pastes)
	for i, p := range pastes {
		r := &reports[i]
		if r.Game != nil && (r.Game.OtherStarterFits || p.TicTacToe.Count(grid.O) > p.TicTacToe.Count(grid.X)) {
			*r = judge.Judge(p, judge.Options{First: grid.O})
		}
		boards[i] = Board{Judged: r, Posted: r}
		if hasProgress(p) {
			boards[i].Posted = &reports[next]
			next++
		}
	}
	return boards
}

func hasProgress(p parse.Paste) bool { return p.Sudoku != nil && p.Sudoku.HasProgress() }

// InProgress reports whether the board is known to hold a player's digits.
func (b Board) InProgress() bool { return b.Judged != b.Posted }

// isPuzzle reports whether the board is a unique sudoku that is left to solve.
func (b Board) isPuzzle() bool {
	return b.Judged.Solutions == judge.Unique && !b.Posted.Sudoku.IsFull()
}

// isBareSolution reports whether the board is a completed grid for all to see.
func (b Board) isBareSolution() bool {
	return b.Posted.Sudoku != nil && b.Posted.Sudoku.IsFull() && !b.Posted.Spoiler
}

// earnsTick reports whether a tick on a passing board would be honest. One on a
// grid that can't be finished would tell its player to carry on.
func (b Board) earnsTick() bool {
	return b.Posted.Valid() && b.Posted.Solutions != judge.None && b.Posted.Solutions != judge.Unknown
}
