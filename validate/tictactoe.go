package validate

import (
	"slices"

	"github.com/gridjudge/gridjudge/grid"
)

// TicTacToe returns every reason why no game that first opens can reach t, or
// nil if one can.
func TicTacToe(t grid.TicTacToe, first grid.Mark) []Fault {
	second := first.Opponent()
	lead := t.Count(first) - t.Count(second)
	firstLines, secondLines := lineCells(t, first), lineCells(t, second)

	var faults []Fault
	switch {
	case lead > 1:
		faults = append(faults, markFault(grid.TakeTurns, t.Cells(first)))
	case lead < 0:
		faults = append(faults, markFault(grid.TakeTurns, t.Cells(second)))

	// The winner moves last, so the starter wins one mark ahead and the other
	// player wins level. Any of the loser's marks may be the late one.
	//
	//	X X X
	//	O O .   O has moved three times: once after losing.
	//	O . .
	case lead == 0 && firstLines != nil && secondLines == nil:
		faults = append(faults, markFault(grid.WinEndsGame, firstLines, t.Cells(second)))
	case lead == 1 && secondLines != nil && firstLines == nil:
		faults = append(faults, markFault(grid.WinEndsGame, secondLines, t.Cells(first)))
	}
	if firstLines != nil && secondLines != nil {
		faults = append(faults, markFault(grid.OneWinner, firstLines, secondLines))
	}
	return faults
}

func lineCells(t grid.TicTacToe, m grid.Mark) []grid.Cell {
	var cells []grid.Cell
	for _, line := range t.Lines(m) {
		cells = append(cells, line[:]...)
	}
	return cells
}

func markFault(rule grid.Rule, groups ...[]grid.Cell) Fault {
	return Fault{Rule: rule, Cells: inReadingOrder(slices.Concat(groups...))}
}
