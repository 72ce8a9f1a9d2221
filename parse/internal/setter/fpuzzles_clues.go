package setter

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/gridjudge/gridjudge/grid"
)

// A clueKey says how to read the entries that f-puzzles lists under one key.
type clueKey struct {
	rule grid.Rule
	// read adds the clues of one entry, and reports false to decline it.
	read func(d *draft, rule grid.Rule, e entry) bool
}

var clueKeys = map[string]clueKey{
	"even":            {grid.Even, readCell},
	"odd":             {grid.Odd, readCell},
	"maximum":         {grid.Maximum, readCell},
	"minimum":         {grid.Minimum, readCell},
	"rowindexer":      {grid.RowIndexer, readEachCell},
	"columnindexer":   {grid.ColumnIndexer, readEachCell},
	"boxindexer":      {grid.BoxIndexer, readEachCell},
	"difference":      {grid.Difference, readGroup},
	"ratio":           {grid.Ratio, readGroup},
	"extraregion":     {grid.ExtraRegion, readGroup},
	"killercage":      {grid.KillerCage, readCage},
	"xv":              {grid.XV, readXV},
	"quadruple":       {grid.Quadruple, readQuadruple},
	"clone":           {grid.Clone, readClone},
	"arrow":           {grid.Arrow, readArrow},
	"thermometer":     {grid.Thermometer, readLines},
	"slowthermometer": {grid.SlowThermometer, readLines},
	"doublearrow":     {grid.DoubleArrow, readLines},
	"renban":          {grid.Renban, readLines},
	"nabner":          {grid.Nabner, readLines},
	"whispers":        {grid.Whisper, readLines},
	"betweenline":     {grid.BetweenLine, readLines},
	"lockout":         {grid.LockoutLine, readLines},
	"palindrome":      {grid.Palindrome, readLines},
	"regionsumline":   {grid.RegionSumLine, readLines},
	"entropicline":    {grid.EntropicLine, readLines},
	"modularline":     {grid.ModularLine, readLines},
	"zipperline":      {grid.ZipperLine, readLines},
	"littlekillersum": {grid.LittleKiller, readOutside},
	"sandwichsum":     {grid.Sandwich, readOutside},
	"skyscraper":      {grid.Skyscraper, readOutside},
	"xsum":            {grid.XSum, readOutside},
}

func (d *draft) readClues(key clueKey, value json.RawMessage) {
	var entries []entry
	if json.Unmarshal(value, &entries) != nil {
		d.decline(key.rule)
		return
	}
	for _, e := range entries {
		if !key.read(d, key.rule, e) {
			d.decline(key.rule)
		}
	}
}

// clueValue returns the number on a clue, or the one that its rule implies. It
// fails on a number that the rule has no use for.
func (d *draft) clueValue(rule grid.Rule, value text) (int, bool) {
	implied := 0
	switch rule {
	case grid.KillerCage, grid.LittleKiller, grid.Sandwich, grid.Skyscraper, grid.XSum:
	case grid.Difference:
		implied = 1
	case grid.Ratio:
		implied = 2
	case grid.Whisper:
		implied = (d.size + 1) / 2
	case grid.LockoutLine:
		return d.size / 2, value == ""
	default:
		return 0, value == ""
	}
	if value == "" {
		return implied, true
	}
	return value.number(0, maxClueValue)
}

func readCell(d *draft, rule grid.Rule, e entry) bool {
	if e.Cell == nil {
		return false
	}
	return readGroup(d, rule, entry{Cells: []cellName{*e.Cell}, Value: e.Value})
}

func readEachCell(d *draft, rule grid.Rule, e entry) bool {
	for _, c := range cellsOf(e.Cells) {
		d.add(grid.Clue{Rule: rule, Cells: []grid.Cell{c}})
	}
	return len(e.Cells) > 0
}

func readGroup(d *draft, rule grid.Rule, e entry) bool {
	value, ok := d.clueValue(rule, e.Value)
	if !ok || len(e.Cells) == 0 {
		return false
	}
	d.add(grid.Clue{Rule: rule, Cells: cellsOf(e.Cells), Value: value})
	return true
}

func readCage(d *draft, rule grid.Rule, e entry) bool {
	isEmpty := len(e.Cells) == 0 && e.Value == ""
	return isEmpty || d.takeCageText(e.Value, e.isVisible()) || readGroup(d, rule, e)
}

func readXV(d *draft, rule grid.Rule, e entry) bool {
	sum, known := map[string]int{"X": 10, "V": 5}[strings.ToUpper(string(e.Value))]
	if known {
		d.add(grid.Clue{Rule: rule, Cells: cellsOf(e.Cells), Value: sum})
	}
	return known || e.Value == ""
}

func readQuadruple(d *draft, rule grid.Rule, e entry) bool {
	digits, ok := d.digits(e.Values)
	if len(digits) > 0 {
		d.add(grid.Clue{Rule: rule, Cells: cellsOf(e.Cells), Digits: digits})
	}
	return ok
}

func readClone(d *draft, rule grid.Rule, e entry) bool {
	return len(e.Cells) == len(e.CloneCells) && readGroup(d, rule, entry{Cells: slices.Concat(e.Cells, e.CloneCells)})
}

func readArrow(d *draft, rule grid.Rule, e entry) bool {
	if len(e.Cells) > d.size {
		return false
	}
	for _, line := range e.Lines {
		if len(line) > 1 {
			cells := cellsOf(slices.Concat(e.Cells, line[1:]))
			d.add(grid.Clue{Rule: rule, Cells: cells, Value: len(e.Cells), Anchor: grid.Cell(line[0])})
		}
	}
	return true
}

func readLines(d *draft, rule grid.Rule, e entry) bool {
	ok := e.Lines != nil
	for _, line := range e.Lines {
		if len(line) > 1 {
			ok = readGroup(d, rule, entry{Cells: line, Value: e.Value}) && ok
		}
	}
	return ok
}

func readOutside(d *draft, rule grid.Rule, e entry) bool {
	if e.Value == "" {
		return true
	}
	value, ok := d.clueValue(rule, e.Value)
	if !ok || e.Cell == nil {
		return false
	}
	anchor := grid.Cell(*e.Cell)
	step := grid.Cell{Row: d.inward(anchor.Row), Col: d.inward(anchor.Col)}
	if rule == grid.LittleKiller {
		step = diagonalSteps[e.Direction]
	} else if step.Row != 0 && step.Col != 0 {
		return false // a corner faces no row or column
	}
	if d.onBoard(anchor) || step == (grid.Cell{}) {
		return false
	}
	cells := d.ray(anchor, step)
	if len(e.Cells) > 0 && !sameCells(cells, cellsOf(e.Cells)) {
		return false
	}
	d.add(grid.Clue{Rule: rule, Cells: cells, Value: value, Anchor: anchor})
	return true
}

var diagonalSteps = map[text]grid.Cell{
	"UL": {Row: -1, Col: -1}, "UR": {Row: -1, Col: 1},
	"DL": {Row: 1, Col: -1}, "DR": {Row: 1, Col: 1},
}

// inward is the step from a row or column towards the board.
func (d *draft) inward(line int8) int8 {
	switch {
	case line < 0:
		return 1
	case int(line) >= d.size:
		return -1
	}
	return 0
}
