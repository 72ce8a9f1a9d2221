// Package setter reads the puzzle links that setters post. It decodes them
// locally and never contacts the address in a link.
package setter

import (
	"errors"
	"fmt"
	"strings"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/work"
)

// A Puzzle is what a link holds. Its clues lie on the board and have the shapes
// that their rules call for; its texts are short and free of control characters.
type Puzzle struct {
	// Sudoku holds the givens, and none of a solver's progress.
	Sudoku        *grid.Sudoku
	Title, Author string
	// Fog is set when the clues are meant to be uncovered by solving.
	Fog bool
	// Prose is set when the link's text says more than "normal rules apply".
	Prose bool
	// Unread names the rules and drawings that did not become clues.
	Unread []string
	// Solution is the answer that the link claims, or nil.
	Solution grid.Digits
}

const postInstead = "post the full f-puzzles link (f-puzzles.com/?load=…) or the long SudokuPad link (sudokupad.app/fpuzzles…)"

// Each error is worded for the person who posted the link.
var (
	errNotPuzzle   = errors.New("this is not a puzzle link")
	errShort       = errors.New("can't read a short link, as the puzzle isn't in it; " + postInstead)
	errPenpa       = errors.New("can't read a Penpa link, which holds drawings rather than rules; " + postInstead)
	errSudokuMaker = errors.New("can't read a SudokuMaker link; " + postInstead)
	errDamaged     = errors.New("the link is damaged or cut short; copy it again, or attach it as a .txt file if it is too long for a message")
	errNotSudoku   = errors.New("the link's grid is not a square sudoku")
	errTooLong     = fmt.Errorf("the link unpacks to more than the limit of %d KB", maxPayload>>10)
	errManyEntries = fmt.Errorf("the link is past the limit of %d cells, clues and drawings", maxEntries)
	errManyValues  = fmt.Errorf("the link is past the limit of %d values in all its lists", maxValues)
	errManyLinks   = errors.New("the text's puzzle links are past the limit of what is read at once; post the rest separately")
	errManyClues   = fmt.Errorf("the link is past the limit of %d clues, or %d cells in all its clues", maxClues, maxClueCells)
)

// Recognises reports whether link points at a puzzle, readable or not.
func Recognises(link string) bool {
	_, err := puzzleID(link)
	return !errors.Is(err, errNotPuzzle)
}

// formats lists the prefixes of SudokuPad's self-contained ids.
var formats = []struct {
	prefix string
	read   func(payload string, budget *work.Budget) (Puzzle, error)
}{
	{"fpuzzles", readFPuzzles}, // before "fpuz", which it starts with
	{"fpuz", readFPuzzles},
	{"scl", readSCL},
	{"ctc", readSCL},
	{"scf", readSCF},
}

// DecodeWithin reads the puzzle in link, unless earlier links have used up budget.
// An error's text is meant for the person who posted it, and never quotes the link.
func DecodeWithin(link string, budget *work.Budget) (Puzzle, error) {
	id, err := puzzleID(link)
	if err != nil {
		return Puzzle{}, err
	}
	for _, format := range formats {
		payload, ok := strings.CutPrefix(id, format.prefix)
		if !ok {
			continue
		}
		if budget.Exhausted() {
			return Puzzle{}, errManyLinks
		}
		puzzle, err := format.read(payload, budget)
		switch {
		case err == nil:
			budget.Spend(costOfClues(puzzle.Sudoku))
		case looksShort(id):
			err = errShort
		}
		return puzzle, err
	}
	return Puzzle{}, errShort
}
