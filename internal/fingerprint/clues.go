package fingerprint

import (
	"encoding/binary"
	"slices"

	"github.com/gridjudge/gridjudge/grid"
)

// plainClues restates the clues of s so that links which draw one rule in
// different ways, such as a line in one stroke or two, give the same list.
func plainClues(s *grid.Sudoku) (clues []grid.Clue) {
	for _, clue := range s.Clues {
		add := func(rule grid.Rule, cells ...grid.Cell) {
			clues = append(clues, grid.Clue{Rule: rule, Cells: cells, Value: clue.Value, Digits: clue.Digits})
		}
		switch rule, cells := clue.Rule, clue.Cells; rule {
		case grid.Even, grid.Odd, grid.AllowedDigits, grid.Maximum, grid.Minimum,
			grid.RowIndexer, grid.ColumnIndexer, grid.BoxIndexer:
			for _, c := range cells {
				add(rule, c)
			}
		case grid.Thermometer, grid.SlowThermometer, grid.Whisper:
			for i := 1; i < len(cells); i++ {
				add(rule, cells[i-1], cells[i])
			}
		case grid.Clone:
			for i, half := 0, len(cells)/2; i < half; i++ {
				add(rule, cells[i], cells[half+i])
			}
		case grid.DisjointGroups:
			for _, group := range disjointGroups(s) {
				add(grid.ExtraRegion, group...)
			}
		case grid.Diagonal, grid.KillerCage:
			if clue.Value == 0 {
				rule = grid.ExtraRegion
			}
			add(rule, cells...)
		default:
			add(rule, cells...)
		}
	}
	return clues
}

// disjointGroups lists the k-th cells of all regions, for each k. Irregular
// regions would give other groups once the board is turned.
func disjointGroups(s *grid.Sudoku) [][]grid.Cell {
	groups := make([][]grid.Cell, s.Size)
	for region := range s.Size {
		for k, c := range s.Cells(grid.House{Rule: grid.Region, Index: region}) {
			groups[k%s.Size] = append(groups[k%s.Size], c)
		}
	}
	return groups
}

// usesDigitValues reports whether relabelling the digits can break a plain clue.
func usesDigitValues(clue grid.Clue) bool {
	switch clue.Rule {
	case grid.AntiKnight, grid.AntiKing, grid.ExtraRegion, grid.Clone, grid.Palindrome:
		return false
	}
	return true
}

// clueForm writes a plain clue as it stands after the symmetry. Each part starts
// with its length, so that no two lists of clues read the same.
func clueForm(clue grid.Clue, m symmetry, size int) (form []byte) {
	rule, cells := clue.Rule, make([]byte, len(clue.Cells))
	for i, c := range clue.Cells {
		cells[i] = m.move(c, size)
	}
	orderCells(cells, clue)

	// An indexer counts along its row, its column or its box. The two cells
	// that such a count starts with say which way it runs now.
	var heading []byte
	switch rule {
	case grid.RowIndexer, grid.ColumnIndexer:
		start, next := clue.Cells[0], clue.Cells[0]
		if rule == grid.RowIndexer {
			start.Row, next.Row = 0, 1
		} else {
			start.Col, next.Col = 0, 1
		}
		rule, heading = grid.RowIndexer, []byte{m.move(start, size), m.move(next, size)}
	case grid.BoxIndexer:
		heading = []byte{m.move(grid.Cell{}, size), m.move(grid.Cell{Col: 1}, size)}
	}

	digits := grid.Digits(slices.Sorted(slices.Values(clue.Digits)))
	if rule != grid.Quadruple {
		digits = slices.Compact(digits)
	}
	for _, part := range [][]byte{[]byte(rule), cells, heading, digits.AppendTo(nil)} {
		form = append(binary.AppendUvarint(form, uint64(len(part))), part...)
	}
	return binary.AppendVarint(form, int64(clue.Value))
}

// orderCells puts a clue's cells in the least order that means the same. A rule
// that is not named here keeps its order, so it can't make two puzzles collide.
func orderCells(cells []byte, clue grid.Clue) {
	switch clue.Rule {
	case grid.Difference, grid.Ratio, grid.XV, grid.KillerCage, grid.ExtraRegion, grid.Quadruple,
		grid.Clone, grid.Renban, grid.Nabner, grid.Whisper, grid.LittleKiller:
		slices.Sort(cells)
	case grid.Arrow:
		slices.Sort(cells[min(clue.Value, len(cells)):])
	case grid.DoubleArrow, grid.BetweenLine, grid.LockoutLine, grid.Palindrome, grid.RegionSumLine,
		grid.EntropicLine, grid.ModularLine, grid.ZipperLine, grid.Sandwich:
		forward := slices.Clone(cells)
		if slices.Reverse(cells); slices.Compare(forward, cells) < 0 {
			copy(cells, forward)
		}
	}
}
