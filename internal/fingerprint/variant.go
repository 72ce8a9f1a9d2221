package fingerprint

import (
	"bytes"
	"slices"

	"github.com/gridjudge/gridjudge/grid"
)

// A symmetry is one of the eight rotations and mirrorings of a board.
type symmetry struct{ flipRows, flipCols, transpose bool }

func symmetries() (all [8]symmetry) {
	for i := range all {
		all[i] = symmetry{flipRows: i&1 != 0, flipCols: i&2 != 0, transpose: i&4 != 0}
	}
	return all
}

// move returns the index to which the symmetry takes c.
func (m symmetry) move(c grid.Cell, size int) uint8 {
	if m.flipRows {
		c.Row = int8(size-1) - c.Row
	}
	if m.flipCols {
		c.Col = int8(size-1) - c.Col
	}
	if m.transpose {
		c.Row, c.Col = c.Col, c.Row
	}
	return uint8(c.Index(size))
}

// variantForm returns the least of the eight ways to write s: its size, digits,
// regions, then its sorted clues. Digits and regions usually decide, which
// spares writing the clues eight times.
func variantForm(s *grid.Sudoku) (least []byte) {
	clues := plainClues(s)
	relabel := !slices.ContainsFunc(clues, usesDigitValues)
	var boards [8][]byte
	for i, m := range symmetries() {
		boards[i] = boardForm(s, m, relabel)
	}
	leastBoard := slices.MinFunc(boards[:], bytes.Compare)
	for i, m := range symmetries() {
		if !bytes.Equal(boards[i], leastBoard) {
			continue
		}
		written := make([][]byte, len(clues))
		for j, clue := range clues {
			written[j] = clueForm(clue, m, s.Size)
		}
		slices.SortFunc(written, bytes.Compare)
		form := slices.Concat(leastBoard, slices.Concat(slices.CompactFunc(written, bytes.Equal)...))
		if least == nil || bytes.Compare(form, least) < 0 {
			least = form
		}
	}
	return least
}

func boardForm(s *grid.Sudoku, m symmetry, relabel bool) []byte {
	digits := digitsForm(s, m)
	if relabel {
		renumber(digits)
	}
	return slices.Concat([]byte{variantFormat, byte(s.Size)}, digits, regionsForm(s, m))
}

func digitsForm(s *grid.Sudoku, m symmetry) []byte {
	digits := make([]byte, len(s.Digits))
	for i, d := range s.Digits {
		digits[m.move(grid.CellAt(i, s.Size), s.Size)] = byte(d)
	}
	return digits
}

// regionsForm numbers each cell's region from one, with 0 for none.
func regionsForm(s *grid.Sudoku, m symmetry) []byte {
	regions := make([]byte, len(s.Digits))
	for i := range regions {
		c := grid.CellAt(i, s.Size)
		regions[m.move(c, s.Size)] = byte(s.Region(c) + 1)
	}
	renumber(regions)
	return regions
}

// hasUsualBoxes reports whether the symmetry makes the regions of s the usual
// boxes, under any numbers.
func hasUsualBoxes(s *grid.Sudoku, m symmetry) bool {
	return bytes.Equal(regionsForm(s, m), regionsForm(grid.NewSudoku(s.Size), symmetry{}))
}

// renumber renames values other than 0 in order of first appearance.
func renumber(values []byte) {
	var names [grid.MaxSize + 1]byte
	var last byte
	for i, v := range values {
		if v != 0 && names[v] == 0 {
			last++
			names[v] = last
		}
		values[i] = names[v]
	}
}
