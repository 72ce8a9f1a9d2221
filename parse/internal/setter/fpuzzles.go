package setter

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/work"
)

// readFPuzzles reads the format of f-puzzles, whose rules are machine-readable.
func readFPuzzles(payload string, budget *work.Budget) (Puzzle, error) {
	data, err := unpack(payload, budget)
	if err != nil {
		return Puzzle{}, err
	}
	puzzle, err := parseObject(data)
	if err != nil {
		return Puzzle{}, err
	}
	size, sized := textOf(puzzle.take("size")).number(0, maxClueValue)
	if _, err := newDraft(size); sized && err != nil {
		return Puzzle{}, err
	}
	var rows [][]object
	if json.Unmarshal(puzzle.take("grid"), &rows) != nil || sized && size != len(rows) {
		return Puzzle{}, errDamaged
	}
	d, err := draftFor(rows)
	if err != nil {
		return Puzzle{}, err
	}
	d.readGrid(slices.Concat(rows...))
	d.readKeys(puzzle)
	return d.finish()
}

// readKeys reads clues first, since negative rules and drawings refer to them.
func (d *draft) readKeys(puzzle object) {
	negative := puzzle.take("negative")
	var drawings []string
	for _, key := range puzzle.keysInUse() {
		if known, found := clueKeys[key]; found {
			d.readClues(known, puzzle[key])
		} else if drawingKeys[key] != "" {
			drawings = append(drawings, key)
		} else if !d.readSwitch(key, textOf(puzzle[key])) && !d.readCommonKey(key, puzzle[key]) {
			d.unknown(key)
		}
	}
	d.readNegative(negative)
	d.readDrawings(puzzle, drawings)
}

// readSwitch reports whether key turns on a rule that we know.
func (d *draft) readSwitch(key string, value text) bool {
	if value != "true" {
		return false
	}
	switch key {
	case "diagonal-":
		d.addFallingDiagonal()
	case "diagonal+":
		d.addRisingDiagonal()
	case "antiknight":
		d.addGlobal(grid.AntiKnight)
	case "antiking":
		d.addGlobal(grid.AntiKing)
	case "disjointgroups":
		d.addGlobal(grid.DisjointGroups)
	case "nonconsecutive":
		d.addGlobal(grid.NonConsecutive)
	default:
		return false
	}
	return true
}

func (d *draft) readNegative(value json.RawMessage) {
	var names []text
	if !isBlank(value) && json.Unmarshal(value, &names) != nil {
		d.unknown("negative")
	}
	for _, name := range names {
		switch name {
		case "ratio":
			d.addGlobal(grid.NegativeRatio)
		case "xv":
			d.addGlobal(grid.NegativeXV)
		case "foglight":
			d.Fog = true
		default:
			d.unread(`an unknown "all are given" rule`)
		}
	}
}

func (d *draft) readGrid(cells []object) {
	labels := make([]int, len(cells))
	boxRows, boxCols := grid.BoxShape(d.size)
	for i, cell := range cells {
		at := grid.CellAt(i, d.size)
		// At a prime size the editor starts from one region a row.
		usual := int(at.Row)/boxRows*boxRows + int(at.Col)/boxCols
		labels[i] = d.regionLabel(cell.take("region"), usual)
		if value := cell.take("value"); !isBlank(cell.take("given")) {
			d.setGiven(i, textOf(value))
		}
		for _, key := range cell.keysInUse() {
			d.readCellKey(at, key, cell[key])
		}
	}
	d.setRegions(labels)
}

func (d *draft) regionLabel(value json.RawMessage, usual int) int {
	if value == nil {
		return usual
	}
	label, ok := textOf(value).number(grid.NoRegion, maxClueValue)
	if ok {
		return label
	}
	if !isBlank(value) {
		d.decline(grid.Region)
	}
	return grid.NoRegion
}

func (d *draft) readCellKey(at grid.Cell, key string, value json.RawMessage) {
	cells := []grid.Cell{at}
	switch word := strings.ToLower(string(textOf(value))); {
	case key == "centerPencilMarks", key == "cornerPencilMarks":
	case key == "c", key == "cArray", key == "highlight", key == "highlightArray":
		if word != "#ffffff" {
			d.unread("coloured cells")
		}
	case key == "parity" && word == "odd":
		d.add(grid.Clue{Rule: grid.Odd, Cells: cells})
	case key == "parity" && word == "even":
		d.add(grid.Clue{Rule: grid.Even, Cells: cells})
	case key == "givenPencilMarks":
		var values []text
		err := json.Unmarshal(value, &values)
		if digits, ok := d.digits(values); ok && err == nil {
			slices.Sort(digits)
			d.add(grid.Clue{Rule: grid.AllowedDigits, Cells: cells, Digits: slices.Compact(digits)})
		} else {
			d.unread("pencil marks that are not digits")
		}
	default:
		d.unknown(key)
	}
}
