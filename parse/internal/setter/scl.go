package setter

import (
	"bytes"
	"encoding/json"
	"slices"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/work"
)

// readSCL reads SudokuPad's own format. Beyond givens, regions and cages it
// holds only drawings.
func readSCL(payload string, budget *work.Budget) (Puzzle, error) {
	data, err := unpack(payload, budget)
	if err != nil {
		return Puzzle{}, err
	}
	if !json.Valid(data) {
		data = expandCompact(string(data))
	}
	puzzle, err := parseObject(data)
	if err != nil {
		return Puzzle{}, err
	}
	var rows [][]object
	if json.Unmarshal(puzzle.take("cells"), &rows) != nil {
		return Puzzle{}, errDamaged
	}
	d, err := draftFor(rows)
	if err != nil {
		return Puzzle{}, err
	}
	if err := d.readSCLRegions(puzzle.take("regions")); err != nil {
		return Puzzle{}, err
	}
	for i, cell := range slices.Concat(rows...) {
		d.setGiven(i, textOf(cell.take("value")))
		if cell.take("given"); len(cell.keysInUse()) > 0 {
			d.unread("marks in cells")
		}
	}
	// Fog with no cell lit is still fog.
	d.Fog = bytes.HasPrefix(puzzle["foglight"], []byte("["))
	if global := puzzle.take("global"); !isBlank(global) {
		d.readSCLGlobals(global) // first, as cages may spell one out
	}
	for _, key := range puzzle.keysInUse() {
		d.readSCLKey(key, puzzle[key])
	}
	return d.finish()
}

func (d *draft) readSCLKey(key string, value json.RawMessage) {
	readable := true
	switch key {
	case "cages":
		var cages []sclCage
		readable = json.Unmarshal(value, &cages) == nil
		for _, cage := range cages {
			if !d.takeCageText(cage.Value, cage.isVisible()) && readable {
				d.readSCLCage(cage)
			}
		}
	case "lines", "arrows":
		d.unread("drawn " + key)
	case "overlays", "underlays":
		d.unread("drawn shapes or colours")
		d.lost = append(d.lost, grid.Difference, grid.XV) // any of them may be a dot or an X
	default:
		readable = d.readCommonKey(key, value)
	}
	if !readable {
		d.unknown(key)
	}
}

var sclGlobals = map[string]grid.Rule{
	"antiknight":     grid.AntiKnight,
	"antiking":       grid.AntiKing,
	"disjoint":       grid.DisjointGroups,
	"nonconsecutive": grid.NonConsecutive,
	"antiratio":      grid.NegativeRatio,
	"antixv":         grid.NegativeXV,
}

func (d *draft) readSCLGlobals(value json.RawMessage) {
	var names []string
	if json.Unmarshal(value, &names) != nil {
		d.unknown("global")
		return
	}
	for _, name := range names {
		if rule, known := sclGlobals[name]; known {
			d.addGlobal(rule)
		} else {
			d.unknown(name)
		}
	}
}

// sclCells are [row, column] pairs, counted from zero.
type sclCells [][2]int8

func (pairs sclCells) cells() []grid.Cell {
	cells := make([]grid.Cell, len(pairs))
	for i, pair := range pairs {
		cells[i] = grid.Cell{Row: pair[0], Col: pair[1]}
	}
	return cells
}

// readSCLRegions refuses regions of the wrong size. SudokuPad hosts all sorts of
// puzzles, and pads a sudoku with extra rows to make room for outside clues, so
// even the rows and columns of such a grid can't be trusted.
func (d *draft) readSCLRegions(value json.RawMessage) error {
	var regions []sclCells
	if !isBlank(value) && json.Unmarshal(value, &regions) != nil {
		return errDamaged
	}
	labels := slices.Repeat([]int{grid.NoRegion}, len(d.Sudoku.Digits))
	regions = slices.DeleteFunc(regions, func(region sclCells) bool { return len(region) == 0 })
	for label, region := range regions {
		for _, c := range region.cells() {
			if len(region) != d.size || !d.onBoard(c) || labels[c.Index(d.size)] != grid.NoRegion {
				return errNotSudoku
			}
			labels[c.Index(d.size)] = label
		}
	}
	if d.setRegions(labels); len(regions) == 0 && d.Sudoku.Regions != nil {
		d.unread("boxes, as the link lists none")
	}
	return nil
}
