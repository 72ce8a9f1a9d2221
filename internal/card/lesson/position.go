package lesson

import (
	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/rate"
)

// boardBefore is the board before the step.
func boardBefore(step rate.Step) *grid.Sudoku {
	return &grid.Sudoku{Size: grid.ClassicSize, Digits: step.Digits}
}

func candidatesOf(step rate.Step, c grid.Cell) grid.DigitSet {
	return step.Candidates[c.Index(grid.ClassicSize)]
}

func boxOf(c grid.Cell) grid.House {
	return grid.House{Rule: grid.Box, Index: int(c.Row/3*3 + c.Col/3)}
}

func cellsIn(houses []grid.House) (cells []grid.Cell) {
	board := grid.NewSudoku(grid.ClassicSize)
	for _, h := range houses {
		cells = append(cells, board.Cells(h)...)
	}
	return cells
}

// sees reports whether two different cells share a house.
func sees(a, b grid.Cell) bool {
	return a != b && (a.Row == b.Row || a.Col == b.Col || boxOf(a) == boxOf(b))
}

// blockerOf finds a filled cell that keeps d out of c.
func blockerOf(step rate.Step, c grid.Cell, d grid.Digit) (grid.Cell, bool) {
	for i, held := range step.Digits {
		if other := grid.CellAt(i, grid.ClassicSize); held == d && sees(c, other) {
			return other, true
		}
	}
	return grid.Cell{}, false
}

// thinned reports whether c has lost one of the digits by deduction, with
// no filled cell to show for it.
func thinned(step rate.Step, c grid.Cell, digits grid.DigitSet) bool {
	if boardBefore(step).At(c) != 0 {
		return false
	}
	for d := range (digits &^ candidatesOf(step, c)).All() {
		if _, blocked := blockerOf(step, c, d); !blocked {
			return true
		}
	}
	return false
}

func hasThinnedMarks(step rate.Step) bool {
	for i := range step.Digits {
		if thinned(step, grid.CellAt(i, grid.ClassicSize), grid.AllDigits(grid.ClassicSize)) {
			return true
		}
	}
	return false
}
