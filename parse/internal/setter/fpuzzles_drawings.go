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

// undrawnLines are the rules that SudokuPad does not draw, so that a link needs
// a drawing of its own for each such line.
var undrawnLines = []grid.Rule{
	grid.Renban, grid.Nabner, grid.Whisper, grid.LockoutLine, grid.RegionSumLine, grid.EntropicLine,
	grid.ModularLine, grid.ZipperLine, grid.DoubleArrow, grid.SlowThermometer,
}

// A tracing matches the drawings of a link with the clues that they show.
type tracing struct {
	// cells holds the cells of clues, and the places of those beside the board.
	cells map[grid.Cell]bool
	// diamonds holds the ends of lockout lines.
	diamonds map[grid.Cell]bool
	paths    map[string]*path
}

// A path is the way that one or more clues take.
type path struct {
	// undrawn counts those clues that are undrawnLines.
	undrawn int
	// colours are those of the lines drawn along it.
	colours []text
	byHand  bool
}

func (d *draft) newTracing() *tracing {
	t := &tracing{cells: map[grid.Cell]bool{}, diamonds: map[grid.Cell]bool{}, paths: map[string]*path{}}
	for _, clue := range d.Sudoku.Clues {
		key := pathKey(clue.Cells)
		if t.paths[key] == nil {
			t.paths[key] = &path{}
		}
		if slices.Contains(undrawnLines, clue.Rule) {
			t.paths[key].undrawn++
		}
		if clue.Rule == grid.LockoutLine {
			t.diamonds[clue.Cells[0]], t.diamonds[clue.Cells[len(clue.Cells)-1]] = true, true
		}
		if !d.onBoard(clue.Anchor) {
			t.cells[clue.Anchor] = true
		}
		for _, c := range clue.Cells {
			t.cells[c] = true
		}
	}
	return t
}

// pathKey is the same from either end.
func pathKey(line []grid.Cell) string {
	var forwards, backwards []byte
	for i, c := range line {
		mirror := line[len(line)-1-i]
		forwards = append(forwards, byte(c.Row), byte(c.Col))
		backwards = append(backwards, byte(mirror.Row), byte(mirror.Col))
	}
	return min(string(forwards), string(backwards))
}

// readDrawings notes drawings as unread, unless they show clues that were read.
func (d *draft) readDrawings(puzzle object, keys []string) {
	if len(keys) == 0 {
		return
	}
	t := d.newTracing()
	for _, key := range keys {
		var entries []entry
		if json.Unmarshal(puzzle[key], &entries) != nil {
			d.unread(drawingKeys[key])
		}
		for _, e := range entries {
			isNote := key == "cage" && d.takeCageText(e.Value, e.isVisible())
			if !isNote && !t.showsClues(key, e) {
				d.unread(drawingKeys[key])
			}
		}
	}
}

// showsClues trusts a drawing that an editor says it made for a clue, if there is
// a clue in that place. One made by hand could mean anything more, unless it is
// the only drawing of a clue that needs one.
func (t *tracing) showsClues(key string, e entry) bool {
	byEditor := e.FromConstraint+e.IsNewConstraint+e.IsLLConstraint != ""
	switch {
	case key == "line":
		return t.showsLines(e, !byEditor)
	case byEditor:
		return !slices.ContainsFunc(e.Cells, func(c cellName) bool { return !t.cells[grid.Cell(c)] })
	case key == "rectangle":
		return e.Angle == "45" && e.Value == "" && len(e.Cells) == 1 && t.diamonds[grid.Cell(e.Cells[0])]
	}
	return key == "text" && e.Value == "" // shows nothing
}

// showsLines takes lines of one colour along one path for a single drawing.
func (t *tracing) showsLines(e entry, byHand bool) bool {
	for _, line := range e.Lines {
		if len(line) < 2 && !byHand {
			continue
		}
		p := t.paths[pathKey(cellsOf(line))]
		if p == nil {
			return false
		}
		if len(p.colours) <= p.undrawn && !slices.Contains(p.colours, e.OutlineC) {
			p.colours = append(p.colours, e.OutlineC)
		}
		if p.byHand = p.byHand || byHand; p.byHand && len(p.colours) > p.undrawn {
			return false
		}
	}
	return true
}
