package parse

import (
	"slices"
	"strings"
)

// lostTab is what Discord turns a tab into.
const lostTab = "    "

// A delimiter is what a spreadsheet puts between two fields.
type delimiter struct {
	text string
	// padded allows spaces round it. Otherwise a space is a lost newline.
	padded bool
}

var delimiters = [...]delimiter{
	{",", false}, {",", true}, {";", false}, {";", true}, {"\t", false}, {"\t", true}, {lostTab, false},
}

func (d delimiter) isTab() bool { return d.text == "\t" || d.text == lostTab }

// findSheets finds boards whose cells are fields, of which any may be empty.
func (r *reader) findSheets() {
	for _, d := range delimiters {
		sign := d.text
		if d.padded {
			sign += " "
		}
		if strings.Count(r.text, sign) >= r.area()/2 {
			r.findSheet(d)
		}
	}
}

func (r *reader) findSheet(d delimiter) {
	var stack []row
	endStack := func() {
		if d.isTab() {
			stack = r.padTrimmed(stack)
		}
		r.readFields(r.withoutEmptyRows(stack))
		stack = stack[:0]
	}
	newlines := 0
	for at := 0; at < len(r.text); {
		end := d.recordEnd(r.text, at)
		if end == at {
			if at++; r.text[at-1] == '\n' {
				newlines++
			}
			continue
		}
		if cells := r.record(d, at, end); cells != nil {
			stack = appendDoubling(stack, row{cells: cells, start: at, end: end, gap: max(newlines-1, 0)})
		} else if len(stack) > 0 {
			endStack()
		}
		at, newlines = end, 0
	}
	endStack()
}

// recordEnd returns where the fields that start at a place stop.
func (d delimiter) recordEnd(text string, at int) int {
	for start := at; at < len(text) && text[at] != '\n'; {
		rest := text[at:]
		switch {
		case rest[0] != ' ':
			at++
		case strings.HasPrefix(rest, d.text):
			// One space more than the lost tabs sets the fields off from chatter.
			after := strings.TrimLeft(rest, " ")
			spaces := len(rest) - len(after)
			if spaces%len(lostTab) != 0 && after != "" && after[0] != '\n' {
				return at
			}
			at += spaces / len(lostTab) * len(lostTab)
		case at > start && (text[at-1] == '"' || text[at-1] == '\'') && strings.HasPrefix(rest[1:], text[at-1:at]) && (at-start == 1 || strings.HasSuffix(text[:at-1], d.text)):
			at++
		case at > start && d.padded:
			after := strings.TrimLeft(rest, " ")
			if !strings.HasSuffix(text[:at], d.text) && !strings.HasPrefix(after, d.text) {
				return at
			}
			at = len(text) - len(after)
		default:
			return at
		}
	}
	return at
}

// record returns the fields of text[start:end], or nil if it is no row.
func (r *reader) record(d delimiter, start, end int) []string {
	text := r.text[start:end]
	count := strings.Count(text, d.text)
	if d.isTab() && count == 0 {
		// Trimming may have left one cell, which must then have its line to itself.
		alone := (start == 0 || r.text[start-1] == '\n') && (end == len(r.text) || r.text[end] == '\n')
		if alone && len(text) == 1 && r.hasMark(text) {
			return []string{text}
		}
	}
	if count == 0 || count < r.size/3 && !d.isTab() || strings.ContainsAny(text, "[]{}|") {
		return nil
	}
	// Padded only in places, it is rows that lost their newlines.
	if d.padded && count > r.size+2 && strings.Count(text, d.text+" ") < count-1 {
		return nil
	}
	cells := strings.Split(strings.Trim(text, "()?!"), d.text)
	if colon := strings.LastIndexAny(cells[0], ":="); colon >= 0 && colon < len(cells[0])-1 {
		cells[0] = cells[0][colon+1:]
	}
	if from, to := filledRange(cells); to == from+1 && letterRun(cells[from]) > 1 {
		return nil // A title, padded to the width of the sheet.
	}
	if count < r.area()/2 && slices.ContainsFunc(cells, func(cell string) bool { return len(cell) > maxField }) {
		return nil
	}
	return cells
}

// maxField is the longest field of a row. A longer one may be a board itself.
const maxField = classicCells / 2
