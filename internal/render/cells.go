package render

import (
	"math/bits"

	"github.com/gridjudge/gridjudge/grid"
)

// The steps from a cell to its neighbours.
var (
	north = grid.Cell{Row: -1}
	east  = grid.Cell{Col: 1}
	south = grid.Cell{Row: 1}
	west  = grid.Cell{Col: -1}
)

func step(c, by grid.Cell) grid.Cell { return grid.Cell{Row: c.Row + by.Row, Col: c.Col + by.Col} }

var compass = [...]grid.Cell{north, east, south, west}

// direction is a step between cells as a step in the picture, a pixel a cell.
func direction(by grid.Cell) point { return point{float64(by.Col), float64(by.Row)} }

// A cellSet is a set of a board's cells, a bit for each.
type cellSet [grid.MaxSize]uint16

func setOf(cells []grid.Cell) (set cellSet) {
	set.add(cells)
	return set
}

func (s *cellSet) add(cells []grid.Cell) {
	for _, c := range cells {
		s[c.Row] |= 1 << c.Col
	}
}

// has may be asked of a cell that is off the board.
func (s *cellSet) has(c grid.Cell) bool {
	return uint8(c.Row) < grid.MaxSize && s[c.Row]>>uint8(c.Col)&1 != 0
}

// cells lists the set in reading order.
func (s *cellSet) cells() []grid.Cell {
	var cells []grid.Cell
	for row, cols := range s {
		for ; cols != 0; cols &= cols - 1 {
			cells = append(cells, grid.Cell{Row: int8(row), Col: int8(bits.TrailingZeros16(cols))})
		}
	}
	return cells
}
