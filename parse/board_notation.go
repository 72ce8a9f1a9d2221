package parse

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gridjudge/gridjudge/grid"
)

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

// countedFromOne rewrites cells so that none of their digits looks like a blank.
func countedFromOne(cells []string) []string {
	cells = slices.Clone(cells)
	for i, cell := range cells {
		if at := strings.Index(string(fromZero), strings.ToUpper(cell)); at >= 0 && len(cell) == 1 {
			cells[i] = string(fromOne[at : at+1])
		}
	}
	return cells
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
