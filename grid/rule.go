package grid

// A Rule is a kind of rule that a board can break. Its value is the name that
// players know it by. Stored fingerprints and posted cards hold these names, so
// they never change.
type Rule string

// The rules of every sudoku: no digit repeats in a house.
const (
	Row    Rule = "row"
	Column Rule = "column"
	Box    Rule = "box"
	Region Rule = "region" // an irregular region, in place of a box
)

// The rules of tic-tac-toe.
const (
	TakeTurns   Rule = "take turns"        // the starter has as many marks, or one more
	WinEndsGame Rule = "win ends the game" // nobody moves after a line is made
	OneWinner   Rule = "one winner"        // only one player has a line
)
