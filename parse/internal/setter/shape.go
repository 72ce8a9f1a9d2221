package setter

import (
	"slices"

	"github.com/gridjudge/gridjudge/grid"
)

// add keeps clue if it is well formed, and declines it otherwise. Every clue of
// every format comes through here, so that later code can trust its shape.
func (d *draft) add(clue grid.Clue) {
	switch {
	case d.pastLimits():
	case d.wellFormed(clue):
		d.Sudoku.Clues = append(d.Sudoku.Clues, clue)
		d.clueCells += len(clue.Cells)
	default:
		d.decline(clue.Rule)
	}
}

func (d *draft) wellFormed(clue grid.Clue) bool {
	cells := clue.Cells
	if len(cells) > len(d.Sudoku.Digits)+1 || slices.ContainsFunc(cells, func(c grid.Cell) bool { return !d.onBoard(c) }) {
		return false
	}
	switch clue.Rule {
	case grid.Whisper, grid.EntropicLine, grid.ModularLine, grid.Renban, grid.Nabner:
		// Only these keep their meaning on a line that loops or crosses itself.
		return !repeatsWithin(cells, 2)
	case grid.Clone:
		half := len(cells) / 2
		return !repeatsWithin(cells[:half], half) && !repeatsWithin(cells[half:], half)
	}
	return !repeatsWithin(cells, len(cells)) && d.fitsRule(clue)
}

func (d *draft) fitsRule(clue grid.Clue) bool {
	switch cells := clue.Cells; clue.Rule {
	case grid.Difference, grid.XV:
		return len(cells) == 2
	case grid.Ratio:
		return len(cells) == 2 && clue.Value >= 1 && clue.Value <= grid.MaxSize
	case grid.Quadruple:
		return len(cells) == 4 && len(clue.Digits) <= 4
	case grid.DoubleArrow:
		return len(cells) > 2
	case grid.BoxIndexer:
		return d.Sudoku.Region(cells[0]) != grid.NoRegion
	case grid.LittleKiller, grid.Skyscraper, grid.XSum:
		return len(cells) > 0 && clue.Value > 0
	case grid.Sandwich:
		return len(cells) > 0
	case grid.Arrow:
		// Solvers disagree on a pill that is not stored in reading order.
		const maxPill = 3
		bulb := cells[:clue.Value]
		plainPill := d.size <= grid.ClassicSize && len(bulb) <= maxPill && slices.IsSortedFunc(bulb, grid.Cell.Compare)
		return slices.Contains(bulb, clue.Anchor) && (len(bulb) == 1 || plainPill)
	}
	return true
}

// repeatsWithin reports whether a cell comes again within so many steps.
func repeatsWithin(cells []grid.Cell, steps int) bool {
	for i, c := range cells {
		if slices.Contains(cells[max(0, i-steps):i], c) {
			return true
		}
	}
	return false
}

// ray lists the cells met in stepping from start, until the board ends.
func (d *draft) ray(start, step grid.Cell) []grid.Cell {
	var cells []grid.Cell
	for c := start; ; {
		c = grid.Cell{Row: c.Row + step.Row, Col: c.Col + step.Col}
		if !d.onBoard(c) {
			return cells
		}
		cells = append(cells, c)
	}
}

func (d *draft) addFallingDiagonal() {
	d.add(grid.Clue{Rule: grid.Diagonal, Cells: d.ray(grid.Cell{Row: -1, Col: -1}, grid.Cell{Row: 1, Col: 1})})
}

func (d *draft) addRisingDiagonal() {
	d.add(grid.Clue{Rule: grid.Diagonal, Cells: d.ray(grid.Cell{Row: int8(d.size), Col: -1}, grid.Cell{Row: -1, Col: 1})})
}

// addGlobal adds a rule over the whole board, once. NegativeRatio takes its
// ratios from the black dots, so it must come after them.
func (d *draft) addGlobal(rule grid.Rule) {
	if slices.Contains(d.globals, rule) {
		return
	}
	d.globals = append(d.globals, rule)
	clue := grid.Clue{Rule: rule}
	if rule == grid.NegativeRatio {
		var ratios grid.DigitSet
		for _, dot := range d.Sudoku.Clues {
			if dot.Rule == grid.Ratio {
				ratios |= grid.Digit(dot.Value).Set()
			}
		}
		if clue.Digits = slices.Collect(ratios.All()); ratios == 0 {
			clue.Digits = []grid.Digit{2}
		}
	}
	d.add(clue)
}
