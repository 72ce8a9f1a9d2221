package parse

import (
	"strings"

	"github.com/gridjudge/gridjudge/grid"
)

// flatRow is the spaces in a row whose tabs and newline have all become spaces.
const flatRow = (grid.ClassicSize-1)*len(lostTab) + 1

// findFlatSheets finds 9×9 sheets that lost both tabs and newlines. The spaces
// before a digit then say which cell it is in.
func (r *reader) findFlatSheets() {
	if !strings.Contains(r.text, lostTab+lostTab) {
		return
	}
	var places []int
	for at := 0; at <= len(r.text); at++ {
		if at < len(r.text) && r.text[at] == ' ' {
			continue
		}
		alone := at < len(r.text) && (at == 0 || isSpace(r.text[at-1])) && (at+1 == len(r.text) || isSpace(r.text[at+1]))
		if alone && r.classes[r.text[at]] == markCell {
			places = append(places, at)
			continue
		}
		if len(places) >= minClues {
			r.readFlatSheet(places)
		}
		places = places[:0]
	}
}

func (r *reader) readFlatSheet(places []int) {
	start, end := places[0], places[len(places)-1]+1
	inside := end - start - len(places)
	before := trailing(r.text[:start], " ")
	after := leading(r.text[end:], " ")
	for lead := 0; lead+inside < classic.size*flatRow; lead++ {
		trail := classic.size*flatRow - 1 - inside - lead
		if !couldBeTrimmed(lead, before) || !couldBeTrimmed(trail, after) {
			continue
		}
		cells := r.flatSheetCells(places, lead)
		switch {
		case cells == nil:
		case (before < lead || after < trail) && clashes(roughDigits(cells)) > 0:
			// Trimming hides a lost cell from the count, and the shift makes false conflicts.
			cause := "a cell may be lost or added, and the spaces can't show where; write each blank as a dot"
			r.add(finding{Paste: Paste{Err: refusal(Ambiguous, Sudoku, "%s", cause)}, start: start, end: end, rank: rankOverfull})
		default:
			r.readLongRow(row{cells: cells, start: start, end: end})
		}
	}
}

// couldBeTrimmed reports whether the spaces seen at one end of a sheet agree
// with the spaces it should have: they are all there, or were all trimmed.
func couldBeTrimmed(want, seen int) bool {
	const margin = len(lostTab) - 1
	return seen >= want && seen <= want+margin || seen <= margin && want < flatRow
}

func (r *reader) flatSheetCells(places []int, lead int) []string {
	cells := make([]string, classicCells)
	for i, at := range places {
		spaces := lead + at - places[0] - i
		if spaces%flatRow%len(lostTab) != 0 {
			return nil
		}
		cells[spaces/flatRow*classic.size+spaces%flatRow/len(lostTab)] = r.text[at : at+1]
	}
	return cells
}
