// Package render draws a board and its marks, as a PNG or as text.
package render

import "github.com/gridjudge/gridjudge/grid"

// A Tone is what a mark means; the renderer picks its colour.
type Tone uint8

// The tones.
const (
	Bad     Tone = iota // a conflict, a mistake, an elimination
	Caution             // not determined, or can't all stand
	Good                // a win, a placement, a best move
	Focus               // where to look; a pattern
)

// Marks is everything drawn on a board beside its own digits and clues. Within
// each list, later entries go over earlier ones.
type Marks struct {
	// Tints colour the background of cells, such as a broken house.
	Tints []Area
	// Outlines ring each of their cells and colour its digit or mark.
	Outlines []Area

	// Added are digits written into a sudoku's open cells: a solution, extra clues.
	Added []grid.Candidate
	// Unknowns are open cells of a sudoku that show "?" in place of pencil marks.
	Unknowns []grid.Cell
	// Candidates, unless nil, replace the sudoku's own pencil marks.
	Candidates []grid.DigitSet
	// Spots pick out single candidates; Bad ones are struck through.
	Spots []Spot
	// Links join the candidates of a chain.
	Links []Link

	// Strokes run through three tic-tac-toe squares.
	Strokes []Stroke
	// Moves numbers tic-tac-toe squares in the order they were played.
	Moves []grid.Cell
}

// An Area is some cells in one tone.
type Area struct {
	Cells []grid.Cell
	Tone  Tone
}

// Toned returns cells as a list of one Area.
func Toned(cells []grid.Cell, tone Tone) []Area { return []Area{{cells, tone}} }

// A Spot is one candidate in one tone.
type Spot struct {
	grid.Candidate
	Tone Tone
}

// A Link is one inference of a chain: solid when strong, dashed when weak.
type Link struct {
	From, To grid.Candidate
	Strong   bool
}

// A Stroke is a line through three squares.
type Stroke struct {
	Line grid.Line
	Tone Tone
}
