package setter

import (
	"encoding/json"
	"slices"

	"github.com/gridjudge/gridjudge/grid"
)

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
	for _, e := range entries {
		isNote := key == "cage" && d.takeCageText(e.Value, e.isVisible())
		if !isNote && !d.showsClues(e) {
			d.unread(drawingKeys[key])
		}
	}
}

func (d *draft) showsClues(e entry) bool {
	if e.FromConstraint+e.IsNewConstraint+e.IsLLConstraint == "" {
		return false
	}
	for _, line := range e.Lines {
		cells := cellsOf(line)
		backwards := slices.Clone(cells)
		slices.Reverse(backwards)
		traced := func(clue grid.Clue) bool {
			return slices.Equal(clue.Cells, cells) || slices.Equal(clue.Cells, backwards)
		}
		if len(line) > 1 && !slices.ContainsFunc(d.Sudoku.Clues, traced) {
			return false
		}
	}
	return !slices.ContainsFunc(e.Cells, func(c cellName) bool { return !d.clued[grid.Cell(c)] })
}
