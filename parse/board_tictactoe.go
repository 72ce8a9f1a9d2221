package parse

import (
	"cmp"
	"slices"

	"github.com/gridjudge/gridjudge/grid"
)

// squareNumbers are the ways to show an empty square by its number: as on a
// phone, as on a numeric keypad.
var squareNumbers = [...]string{"123456789", "789456123"}

// ticTacToe reads nine cells as a board.
func (k kind) ticTacToe(cells []string) (*grid.TicTacToe, *flaw) {
	var board grid.TicTacToe
	read := func(i int) bool {
		board[i] = markOf(cells[i])
		return board[i] != grid.Blank
	}
	if problem := cmp.Or(k.readCells(cells, read), k.mixedBlanks(cells)); problem != nil {
		return nil, problem
	}
	blanks, _ := k.blanksIn(cells)
	if blanks == 0 && slices.Contains(cells, "0") {
		return nil, &flaw{cause: "0 could be an O or a blank; write O for the mark and a dot for a blank", distance: 1, ambiguous: true}
	}
	if i := k.misnumbered(cells); i >= 0 {
		return nil, k.strayAt(cells, i, 1)
	}
	return &board, nil
}

func markOf(cell string) grid.Mark {
	switch cell {
	case "X", "x":
		return grid.X
	case "O", "o", "0":
		return grid.O
	}
	return grid.Blank
}

// misnumbered returns a square that shows a number other than its own, or -1.
func (k kind) misnumbered(cells []string) int {
	latest := 0
	for _, numbers := range squareNumbers {
		wrong := -1
		for i, cell := range slices.Backward(cells) {
			if k.blankOf(cell) == numberBlank && cell[0] != numbers[i] {
				wrong = i
			}
		}
		if wrong < 0 {
			return wrong
		}
		latest = max(latest, wrong)
	}
	return latest
}
