package parse

import (
	"slices"
	"strconv"
	"strings"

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
		read = func(i int) bool { return notation.read(board, i, cells[i]) }
		if notation == fromZero {
			cells = slices.Clone(cells)
		}
	case r.kind == classic && blanks == 0 && arePencilCells(cells):
		givensMarked := slices.ContainsFunc(cells, func(cell string) bool { return cell[0] == '<' })
		read = func(i int) bool { return readPencilCell(board, i, cells[i], givensMarked) }
	}
	first, strays := 0, 0
	for i, cell := range slices.Backward(cells) {
		if !read(i) && r.blankOf(cell) == 0 {
			first, strays = i, strays+1
		} else if cell == "0" && board.Digits[i] != 0 {
			cells[i] = "1" // This zero is a digit, and no blank.
		}
	}
	if strays > 0 {
		return nil, r.strayAt(cells, first, strays)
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

// A notation is the sixteen symbols of a 16×16 board. Where they run from 1,
// the numbers 10 to 16 are read too.
type notation string

const (
	fromOne  notation = "123456789ABCDEFG"
	fromZero notation = "0123456789ABCDEF"
	fromA    notation = "ABCDEFGHIJKLMNOP"
)

func notationOf(cells []string, blanks blankSet) notation {
	digits, zeros, late, sixteenth := 0, 0, 0, false
	for _, cell := range cells {
		switch cell = strings.ToUpper(cell); {
		case cell == "0":
			zeros++
		case len(cell) > 1 || cell == "G":
			sixteenth = true
		case cell > "G" && cell <= "P":
			late++
		case allDigits(cell):
			digits++
		}
	}
	// With no other blank, zeros are digits only if they are about one a row.
	zeroIsDigit := zeros > 0 && (blanks != zeroBlank || zeros <= grid.MaxSize+fewCells)
	switch {
	case late > digits || digits == 0 && zeros == 0 && !sixteenth:
		return fromA
	case zeroIsDigit && !sixteenth:
		return fromZero
	}
	return fromOne
}

func (n notation) read(board *grid.Sudoku, i int, cell string) bool {
	digit := 0
	if len(cell) == 1 {
		digit = strings.Index(string(n), strings.ToUpper(cell)) + 1
	} else if n == fromOne && allDigits(cell) {
		digit, _ = strconv.Atoi(cell)
	}
	if digit < 1 || digit > board.Size {
		return false
	}
	board.Digits[i] = grid.Digit(digit)
	return true
}
