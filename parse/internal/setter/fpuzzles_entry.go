package setter

import (
	"slices"
	"strings"

	"github.com/gridjudge/gridjudge/grid"
)

// An entry is one clue or drawing of f-puzzles. Its key says which fields count.
type entry struct {
	Cell              *cellName
	Cells, CloneCells []cellName
	Lines             [][]cellName
	Value, Direction  text
	Values            []text

	OutlineC, Angle text
	// An editor sets one of these on what it draws to show a real clue.
	FromConstraint, IsNewConstraint, IsLLConstraint text
}

// A cellName is a cell written as "R3C7". Other text names a cell that lies on
// no board and beside none.
type cellName grid.Cell

func (c *cellName) UnmarshalText(name []byte) error {
	*c = cellName{Row: -grid.MaxSize, Col: -grid.MaxSize}
	rowText, colText, _ := strings.Cut(strings.ToUpper(string(name)), "C")
	row, rowOK := text(strings.TrimPrefix(rowText, "R")).number(0, grid.MaxSize+1)
	col, colOK := text(colText).number(0, grid.MaxSize+1)
	if rowOK && colOK {
		*c = cellName{Row: int8(row - 1), Col: int8(col - 1)}
	}
	return nil
}

func cellsOf(names []cellName) []grid.Cell {
	cells := make([]grid.Cell, len(names))
	for i, name := range names {
		cells[i] = grid.Cell(name)
	}
	return cells
}

func sameCells(a, b []grid.Cell) bool {
	sorted := func(cells []grid.Cell) []grid.Cell {
		return slices.SortedFunc(slices.Values(cells), grid.Cell.Compare)
	}
	return len(a) == len(b) && slices.Equal(sorted(a), sorted(b))
}

func (e entry) isVisible() bool { return len(e.Cells) > 0 && !isTransparent(e.OutlineC) }

func isTransparent(colour text) bool {
	return colour == "transparent" || colour == "#0000" || len(colour) == len("#rrggbb00") && strings.HasSuffix(string(colour), "00")
}
