package setter

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/work"
)

// readSCL reads SudokuPad's own format. Beyond givens, regions and cages it
// holds only drawings.
func readSCL(payload string, budget *work.Budget) (Puzzle, error) {
	data, err := decompress(payload, budget)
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
	for _, key := range puzzle.keysInUse() {
		d.readSCLKey(key, puzzle[key])
	}
	return d.finish()
}

func (d *draft) readSCLKey(key string, value json.RawMessage) {
	readable := true
	switch key {
	case "id", "cellSize", "settings", "source", "duration":
	case "title", "author", "rules", "solution", "foglight", "fogofwar", "triggereffect":
		d.setMetadata(key, textOf(value))
	case "metadata", "metaData":
		var metadata object
		readable = json.Unmarshal(value, &metadata) == nil
		for _, name := range metadata.keysInUse() {
			d.setMetadata(name, textOf(metadata[name]))
		}
	case "cages":
		var cages []sclCage
		if readable = json.Unmarshal(value, &cages) == nil; readable {
			d.readSCLCages(cages)
		}
	case "global":
		var names []string
		readable = json.Unmarshal(value, &names) == nil
		d.readSCLGlobals(names)
	case "lines", "arrows":
		d.unread("drawn " + key)
	case "overlays", "underlays":
		d.unread("drawn shapes or colours")
		d.lost = append(d.lost, grid.Difference, grid.XV) // any of them may be a dot or an X
	default:
		readable = false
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

func (d *draft) readSCLGlobals(names []string) {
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

type sclCage struct {
	Cells                   sclCells
	Value, Sum, Style, Type text
	Unique, Hidden          text
	BorderColor             text
}

func (d *draft) readSCLCages(cages []sclCage) {
	for _, cage := range cages {
		visible := len(cage.Cells) > 0 && cage.Hidden == "" && !isTransparent(cage.BorderColor)
		if d.takeCageText(cage.Value, visible) || len(cage.Cells) == 0 || cage.Type == "rowcol" {
			continue
		}
		sum, ok := d.clueValue(grid.KillerCage, cmp.Or(cage.Sum, cage.Value))
		switch {
		case cage.Unique == "":
			d.unread("drawn cages")
		case !ok, cage.Value != "" && cage.Sum != "" && cage.Value != cage.Sum:
			d.decline(grid.KillerCage)
		case cage.Value == "" && len(cage.Cells) == d.size && (!visible || cage.Style == "extraregion"):
			d.add(grid.Clue{Rule: grid.ExtraRegion, Cells: cage.Cells.cells()})
		default:
			d.add(grid.Clue{Rule: grid.KillerCage, Cells: cage.Cells.cells(), Value: sum})
		}
	}
}
