package parse

import (
	"fmt"

	"github.com/gridjudge/gridjudge/grid"
)

// A Game says what the text is expected to hold.
type Game uint8

const (
	// AnyGame is free text, such as chat: a board must prove that it is one.
	AnyGame Game = iota
	// Sudoku is text that someone offered as sudoku.
	Sudoku
	// TicTacToe is text that someone offered as tic-tac-toe.
	TicTacToe
)

// A Paste is one board found in a text. Exactly one of Sudoku, TicTacToe and
// Err is set.
type Paste struct {
	Sudoku    *grid.Sudoku
	TicTacToe *grid.TicTacToe
	Err       *Error

	// Line is where the board starts, counting from one.
	Line int
	// Spoiler is set when spoiler bars cover any of the board.
	Spoiler bool
	// Setter is what a setter's link says beyond the board, or nil.
	Setter *Setter
}

// Setter is what a setter's link says of its puzzle. All of it is untrusted.
type Setter struct {
	Title, Author string
	// Fog is set when the clues are meant to be uncovered by solving.
	Fog bool
	// Prose is set when the link states rules in words, which may add to its clues.
	Prose bool
	// Unread names the rules and drawings that could not be turned into clues.
	Unread []string
	// Solution is the answer that the link claims, or nil.
	Solution grid.Digits
}

// A Problem is the kind of thing that made a paste unreadable.
type Problem uint8

const (
	// NoBoard means that nothing in the text looks like a board.
	NoBoard Problem = iota
	// Malformed is something offered as a board that is far from being one.
	Malformed
	// NearlyWhole is a text grid within a few cells of being a board.
	NearlyWhole
	// Ambiguous is a text with two readings that differ.
	Ambiguous
	// UnreadableLink is a puzzle link that is damaged or holds no grid we can read.
	UnreadableLink
)

// An Error says why a paste can't be read.
type Error struct {
	Problem Problem
	// Game is the game that the paste seems to be, or AnyGame.
	Game Game
	// Cause names the fault and its place in plain text: "row 4 has 8 cells".
	Cause string
}

func (e *Error) Error() string { return e.Cause }

func refusal(problem Problem, game Game, format string, args ...any) *Error {
	return &Error{Problem: problem, Game: game, Cause: fmt.Sprintf(format, args...)}
}
