package parse

import (
	"slices"

	"github.com/gridjudge/gridjudge/grid"
)

// sudoku reads the right number of cells as a board.
func (r *reader) sudoku(cells []string) (*grid.Sudoku, *flaw) {
	board := grid.NewSudoku(r.size)
	blanks, _ := r.blanksIn(cells)
	read := func(i int) bool { return readDigit(board, i, cells[i]) }
	switch {
	case r.size > classic.size:
		notation := notationOf(cells, blanks)
		if notation == fromZero {
			notation, cells = fromOne, countedFromOne(cells)
		}
		read = func(i int) bool { return notation.read(board, i, cells[i]) }
	case r.kind == classic && blanks == 0 && arePencilCells(cells):
		givensMarked := slices.ContainsFunc(cells, func(cell string) bool { return cell[0] == '<' })
		read = func(i int) bool { return readPencilCell(board, i, cells[i], givensMarked) }
	}
	if problem := r.readCells(cells, read); problem != nil {
		return nil, problem
	}
	// Dots and zeros are both so common that people mix them.
	if problem := r.mixedBlanks(cells); problem != nil && (!r.offered() || blanks != dotBlank|zeroBlank || problem.distance <= fewCells) {
		return nil, problem
	}
	return board, nil
}

// readDigit puts a digit in cell i, with any sign of who placed it.
func readDigit(board *grid.Sudoku, i int, cell string) bool {
	if isMarkedCell(cell) {
		if board.Placed == nil {
			board.Placed = make([]bool, len(board.Digits))
		}
		board.Placed[i], cell = cell[0] != '<', cell[1:2]
	}
	if len(cell) != 1 || cell[0] < '1' || int(cell[0]-'0') > board.Size {
		return false
	}
	board.Digits[i] = grid.Digit(cell[0] - '0')
	return true
}

// isMarkedCell reports whether text is a given, "<5>", or a player's digit:
// "+5", "u5" or "*5*".
func isMarkedCell(text string) bool {
	if len(text) < 2 || len(text) > 3 || text[1] < '1' || text[1] > '9' {
		return false
	}
	switch text[0] {
	case '+', 'u':
		return len(text) == 2
	case '<':
		return text[2:] == ">"
	case '*':
		return text[2:] == "*"
	}
	return false
}
