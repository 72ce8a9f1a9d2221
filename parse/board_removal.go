package parse

import (
	"strings"

	"github.com/gridjudge/gridjudge/grid"
)

// readRemovals applies the list of removed candidates that may follow a line
// after a colon, each as digit, row and column: ":112 517". Further lists belong
// to a solving step, and are passed over.
func (r *reader) readRemovals(f *finding) {
	const triple = len("517")
	if r.kind != classic || !strings.HasPrefix(r.text[f.end:], ":") {
		return
	}
	for at, field := f.end, 0; at < len(r.text) && (r.text[at] == ':' || r.text[at] == ' '); {
		if r.text[at] == ':' {
			field++
		}
		at++
		text := r.text[at:min(at+triple+1, len(r.text))]
		if strings.HasPrefix(text, ":") {
			continue
		}
		if len(text) < triple || !only(text[:triple], "123456789") || !only(text[triple:], " :\n") {
			return
		}
		if field == 1 {
			removeCandidate(f.Sudoku, text)
		}
		at += triple
		f.end, f.rank = at, rankCertain
	}
}

func removeCandidate(board *grid.Sudoku, triple string) {
	if board.Marks == nil {
		board.Marks = unseenDigits(board)
	}
	cell := grid.Cell{Row: int8(triple[1] - '1'), Col: int8(triple[2] - '1')}
	board.Marks[cell.Index(board.Size)] &^= grid.Digit(triple[0] - '0').Set()
}

// unseenDigits returns, for each open cell, the digits that none of its houses holds.
func unseenDigits(board *grid.Sudoku) []grid.DigitSet {
	var seen [3 * grid.ClassicSize]grid.DigitSet
	for i, digit := range board.Digits {
		for _, house := range housesOf(i) {
			if digit != 0 {
				seen[house] |= digit.Set()
			}
		}
	}
	marks := make([]grid.DigitSet, len(board.Digits))
	for i, digit := range board.Digits {
		if houses := housesOf(i); digit == 0 {
			marks[i] = grid.AllDigits(board.Size) &^ (seen[houses[0]] | seen[houses[1]] | seen[houses[2]])
		}
	}
	return marks
}
