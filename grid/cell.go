// Package grid holds boards, cells and clues as plain data. It passes no
// judgement: a board that breaks every rule is still a board.
package grid

import (
	"cmp"
	"strconv"
)

// A Cell is a square of a board, counted from zero at the top left.
type Cell struct{ Row, Col int8 }

// CellAt returns the i-th cell, in reading order, of a board size cells wide.
func CellAt(i, size int) Cell { return Cell{Row: int8(i / size), Col: int8(i % size)} }

// Index is the inverse of [CellAt].
func (c Cell) Index(size int) int { return int(c.Row)*size + int(c.Col) }

// Compare orders cells as they are read.
func (c Cell) Compare(other Cell) int {
	return cmp.Or(cmp.Compare(c.Row, other.Row), cmp.Compare(c.Col, other.Col))
}

// String names the cell as players do, counting from one: "r4c7".
func (c Cell) String() string {
	return "r" + strconv.Itoa(int(c.Row)+1) + "c" + strconv.Itoa(int(c.Col)+1)
}

// A Candidate is one digit in one cell.
type Candidate struct {
	Cell  Cell
	Digit Digit
}
