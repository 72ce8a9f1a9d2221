package card

import (
	"fmt"
	"slices"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/rate"
	"github.com/gridjudge/gridjudge/internal/render"
)

// stepWhere says where to look for a deduction, and gives nothing else away.
func stepWhere(step rate.Step) (string, render.Marks) {
	text, cells := stepPlace(step)
	marks := render.Marks{Tints: area(cells, render.Focus)}
	// Candidates would give a single away, unless it can't be seen without them.
	if step.Technique > rate.DirectHiddenTriple || stepHasThinnedMarks(step) {
		marks.Candidates = step.Candidates
	}
	return text, marks
}

func stepPlace(step rate.Step) (string, []grid.Cell) {
	houses := step.Houses
	switch {
	case step.Technique == rate.BivalueGrave:
		return "Look at the whole board, and count each open cell's candidates.", nil
	case len(houses) > 0 && step.Deadly.Escape == 0:
	case len(step.Chains) > 0:
		start := step.Chains[0][0].Cell
		return fmt.Sprintf("Start from %v.", start), []grid.Cell{start}
	case step.Technique == rate.XYWing || step.Technique == rate.XYZWing:
		return fmt.Sprintf("Look at %v and the cells that share a row, column or box with it.", step.Cells[0]), step.Cells
	default:
		houses = nil
		for _, c := range step.Cells {
			houses = append(houses, stepBoxOf(c))
		}
		slices.SortFunc(houses, func(a, b grid.House) int { return a.Index - b.Index })
		houses = slices.Compact(houses)
	}
	return "Look at " + stepHouses(houses) + ".", stepCellsIn(houses)
}

// stepDeduction spells a deduction out and marks it on the board.
func stepDeduction(step rate.Step) (string, render.Marks) {
	return stepLessons[step.Technique].reasoning(step), stepMarks(step)
}

// stepTechnique names the technique and says what it is, but not how it applies.
func stepTechnique(step rate.Step) string {
	return capitalised(step.Technique.String()) + ": " + stepLessons[step.Technique].summary
}

// stepBoard is the board before the step.
func stepBoard(step rate.Step) *grid.Sudoku {
	return &grid.Sudoku{Size: grid.ClassicSize, Digits: step.Digits}
}

func stepCandidates(step rate.Step, c grid.Cell) grid.DigitSet {
	return step.Candidates[c.Index(grid.ClassicSize)]
}

func stepBoxOf(c grid.Cell) grid.House {
	return grid.House{Rule: grid.Box, Index: int(c.Row/3*3 + c.Col/3)}
}

func stepCellsIn(houses []grid.House) (cells []grid.Cell) {
	board := grid.NewSudoku(grid.ClassicSize)
	for _, h := range houses {
		cells = append(cells, board.Cells(h)...)
	}
	return cells
}

// stepSees reports whether two different cells share a house.
func stepSees(a, b grid.Cell) bool {
	return a != b && (a.Row == b.Row || a.Col == b.Col || stepBoxOf(a) == stepBoxOf(b))
}

// stepBlocker finds a filled cell that keeps d out of c.
func stepBlocker(step rate.Step, c grid.Cell, d grid.Digit) (grid.Cell, bool) {
	for i, held := range step.Digits {
		if other := grid.CellAt(i, grid.ClassicSize); held == d && stepSees(c, other) {
			return other, true
		}
	}
	return grid.Cell{}, false
}

// stepThinned reports whether c has lost one of the digits by deduction, with
// no filled cell to show for it.
func stepThinned(step rate.Step, c grid.Cell, digits grid.DigitSet) bool {
	if stepBoard(step).At(c) != 0 {
		return false
	}
	for d := range (digits &^ stepCandidates(step, c)).All() {
		if _, blocked := stepBlocker(step, c, d); !blocked {
			return true
		}
	}
	return false
}

func stepHasThinnedMarks(step rate.Step) bool {
	for i := range step.Digits {
		if stepThinned(step, grid.CellAt(i, grid.ClassicSize), grid.AllDigits(grid.ClassicSize)) {
			return true
		}
	}
	return false
}
