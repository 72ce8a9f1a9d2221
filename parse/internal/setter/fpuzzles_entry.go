package setter

import (
	"encoding/json"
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

	OutlineC text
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

// drawingKeys words the keys that hold mere drawings.
var drawingKeys = map[string]string{
	"line":      "drawn lines",
	"cage":      "drawn cages",
	"circle":    "drawn circles",
	"rectangle": "drawn rectangles",
	"text":      "text on the grid",
}

// readDrawings notes drawings as unread, unless an editor made them to show
// clues that were read.
func (d *draft) readDrawings(key string, value json.RawMessage) {
	var entries []entry
	if json.Unmarshal(value, &entries) != nil {
		d.unread(drawingKeys[key])
		return
	}
	clued := map[grid.Cell]bool{}
	for _, clue := range d.Sudoku.Clues {
		for _, c := range clue.Cells {
			clued[c] = true
		}
		if !d.onBoard(clue.Anchor) {
			clued[clue.Anchor] = true
		}
	}
	for _, e := range entries {
		if key == "cage" && d.takeCageText(e.Value, e.isVisible()) {
			continue
		}
		mirrors := e.FromConstraint+e.IsNewConstraint+e.IsLLConstraint != ""
		for _, c := range slices.Concat(append(e.Lines, e.Cells)...) {
			mirrors = mirrors && clued[grid.Cell(c)]
		}
		if !mirrors {
			d.unread(drawingKeys[key])
		}
	}
}
