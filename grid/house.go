package grid

import "strconv"

// A House is a row, column, box or irregular region, numbered from zero.
type House struct {
	Rule  Rule // Row, Column, Box or Region
	Index int
}

// String names the house as players do, counting from one: "box 5".
func (h House) String() string { return string(h.Rule) + " " + strconv.Itoa(h.Index+1) }

// Cells lists the cells of h in reading order.
func (s *Sudoku) Cells(h House) []Cell {
	cells := make([]Cell, 0, s.Size)
	for i := range s.Digits {
		if c := CellAt(i, s.Size); s.InHouse(c, h) {
			cells = append(cells, c)
		}
	}
	return cells
}

// InHouse reports whether c lies in h.
func (s *Sudoku) InHouse(c Cell, h House) bool {
	switch h.Rule {
	case Row:
		return int(c.Row) == h.Index
	case Column:
		return int(c.Col) == h.Index
	default:
		return s.Region(c) == h.Index
	}
}
