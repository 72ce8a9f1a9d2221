package parse

import (
	"slices"
	"strings"
)

// A walledLine is text with walls in it, between two newlines or rules.
type walledLine struct {
	// fields are the texts before, between and after the walls.
	fields []string
	// start is the place of the first field.
	start int
	gap   int
}

// places returns where each field starts, and where another would.
func (l walledLine) places() []int {
	places := append(make([]int, 0, len(l.fields)+1), l.start)
	for i, field := range l.fields {
		places = append(places, places[i]+len(field)+1)
	}
	return places
}

// splitAtProse parts the boards of one line. The field with the chatter between
// two belongs to both, as it may hold a cell of each.
func splitAtProse(text string, start int) []walledLine {
	var lines []walledLine
	fields, from, at := strings.Split(text, "|"), 0, start
	for i, field := range fields {
		if i == len(fields)-1 || i > 0 && isProseField(field) {
			lines = append(lines, walledLine{fields: fields[from : i+1], start: start})
			from, start = i, at
		}
		at += len(field) + 1
	}
	return lines
}

// findWalls finds the boards whose blanks are spaces, which only walls can place.
func (r *reader) findWalls() {
	if strings.Count(r.text, "|") < 2*(r.size-1) {
		return
	}
	r.enclosed = true
	defer func() { r.enclosed = false }()
	var lines []walledLine
	endStack := func() {
		r.readWalled(lines)
		lines = lines[:0]
	}
	gap := 0
	take := func(start, end int) {
		if text := r.text[start:end]; strings.Contains(text, "|") {
			for i, line := range splitAtProse(text, start) {
				otherFrame := gap >= blankLineGap && len(lines) > 0 && len(lines[len(lines)-1].fields) != len(line.fields)
				if i > 0 || otherFrame || isProseField(line.fields[0]) {
					endStack()
				}
				line.gap, gap = gap, 0
				lines = append(lines, line)
			}
			if last := lines[len(lines)-1].fields; end < len(r.text) && r.text[end] != '\n' && isProseField(last[len(last)-1]) {
				endStack()
			}
		} else if !only(text, ruleCharacters+" \t") {
			endStack()
		} else if strings.TrimSpace(text) != "" {
			gap++
		}
	}
	start := 0
	for at := 0; at < len(r.text); at++ {
		length := 0
		if at == start || r.text[at-1] == ' ' {
			length = wallRuleLength(r.text[at:])
		}
		if length > 0 || r.text[at] == '\n' {
			if take(start, at); length > 0 {
				gap++
			} else if at == start && at > 0 && r.text[at-1] == '\n' {
				gap += blankLineGap
			}
			start = at + max(length, 1)
			at = start - 1
		}
	}
	take(start, len(r.text))
	endStack()
}

// readWalled tries each way that walls can be drawn: round cells or boxes, with
// or without an outer frame.
func (r *reader) readWalled(lines []walledLine) {
	if len(lines) == 0 {
		return
	}
	for _, perRow := range slices.Compact([]int{r.size, r.size / r.box}) {
		if perRow < 2 {
			continue
		}
		for _, framed := range []bool{true, false} {
			rows := r.walledRows(lines, perRow, framed)
			if perRow < r.size {
				rows = r.placeInBoxes(rows, framed)
			} else {
				rows = r.trimFields(rows, framed)
			}
			if r.showsSpaceBlanks(rows, framed) {
				r.readStack(r.withoutPadding(rows))
			}
		}
	}
}

// showsSpaceBlanks reports whether rows have blanks that walls prove. In a
// sudoku, an open end of a row proves nothing: it may be short, or a frame.
func (k kind) showsSpaceBlanks(rows []row, framed bool) bool {
	if framed || k.game == TicTacToe {
		return slices.ContainsFunc(rows, func(r row) bool { return hasEmpty(r.cells) })
	}
	return slices.ContainsFunc(rows, func(r row) bool { return hasEmpty(r.cells[:max(len(r.cells)-k.box, 0)]) }) &&
		slices.ContainsFunc(rows, func(r row) bool { return r.cells[0] != "" || r.cells[len(r.cells)-1] != "" })
}

// walledRows returns rows of raw fields, or nil if too few have about perRow.
func (k kind) walledRows(lines []walledLine, perRow int, framed bool) []row {
	var rows []row
	for _, line := range lines {
		first := len(rows)
		if framed {
			rows = k.appendFramed(rows, line, perRow)
		} else {
			rows = appendUnframed(rows, line, perRow)
		}
		if len(rows) > first {
			rows[first].gap += line.gap
		}
	}
	fitting := 0
	for _, row := range rows {
		if extra := len(row.cells) - perRow; extra == 0 || extra > 0 && extra <= 2 && framed && perRow == k.size {
			fitting++
		}
	}
	if fitting <= k.size/2 {
		return nil
	}
	return rows
}
