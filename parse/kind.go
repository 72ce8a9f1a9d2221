package parse

import (
	"strings"

	"github.com/gridjudge/gridjudge/grid"
)

// A kind is a game at one size: what a search of the text looks for.
type kind struct {
	game Game
	size int
	// band and box are the height and width of a box.
	band, box int
	classes   *[256]class
}

type class uint8

const (
	notCell class = iota
	markCell
	blankCell
)

var (
	digitClasses  = classify("123456789", ".0_*-xX")
	letterClasses = classify("123456789ABCDEFGHIJKLMNOPabcdefghijklmnop", ".0_*-xX")
	markClasses   = classify("XxOo0", "._-123456789")

	classic   = sudokuKind(grid.ClassicSize, digitClasses)
	ticTacToe = kind{TicTacToe, grid.TicTacToeSize, grid.TicTacToeSize, grid.TicTacToeSize, markClasses}
	// otherSizes are looked for only in text that is offered as sudoku.
	otherSizes = [...]kind{sudokuKind(grid.MaxSize, letterClasses), sudokuKind(6, digitClasses), sudokuKind(4, digitClasses)}
)

func sudokuKind(size int, classes *[256]class) kind {
	band, box := grid.BoxShape(size)
	return kind{Sudoku, size, band, box, classes}
}

func classify(marks, blanks string) *[256]class {
	var classes [256]class
	for _, c := range []byte(marks) {
		classes[c] = markCell
	}
	for _, c := range []byte(blanks) {
		classes[c] = blankCell
	}
	return &classes
}

func (k kind) area() int { return k.size * k.size }

func (k kind) isSmallSudoku() bool { return k.game == Sudoku && k.size < classic.size }

// nearRow reports whether that many cells could be a row, perhaps a damaged one.
func (k kind) nearRow(cells int) bool { return abs(cells-k.size) <= k.size/3 }

func (k kind) hasMark(text string) bool {
	for i := range len(text) {
		if k.classes[text[i]] == markCell {
			return true
		}
	}
	return false
}

func (k kind) allCells(text string) bool {
	for i := range len(text) {
		if k.classes[text[i]] == notCell {
			return false
		}
	}
	return true
}

// A blankSet is a set of the ways to write a blank.
type blankSet uint16

const (
	emptyBlank blankSet = 1 << iota
	dotBlank
	zeroBlank
	underscoreBlank
	starBlank
	dashBlank
	letterBlank
	numberBlank

	// ruleBlanks are also used to draw rules.
	ruleBlanks = underscoreBlank | starBlank | dashBlank
)

// blankOf returns the blank that cell is, or 0.
func (k kind) blankOf(cell string) blankSet {
	switch {
	case cell == "":
		return emptyBlank
	case len(cell) > 1:
		return 0
	case k.game == TicTacToe && (cell == "b" || cell == "B"):
		return letterBlank
	case k.classes[cell[0]] != blankCell:
		return 0
	case isLetter(cell[0]):
		return letterBlank
	}
	if i := strings.IndexByte(".0_*-", cell[0]); i >= 0 {
		return dotBlank << i
	}
	return numberBlank
}

// blanksIn returns the blanks among cells, and whether there is anything else.
func (k kind) blanksIn(cells []string) (blanks blankSet, marked bool) {
	for _, cell := range cells {
		blank := k.blankOf(cell)
		blanks, marked = blanks|blank, marked || blank == 0
	}
	return blanks, marked
}

func abs(n int) int { return max(n, -n) }
