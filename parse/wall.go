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
		} else if strings.TrimSpace(text) != "" {
			endStack()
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

// wallRuleLength returns the length of the rule that text starts with, or 0.
func wallRuleLength(text string) int {
	length := 0
	for length < len(text) && strings.IndexByte(ruleCharacters, text[length]) >= 0 {
		length++
	}
	word := text[:length]
	if length < len(text) && !isSpace(text[length]) {
		return 0
	}
	if word == "|" {
		return spacedRuleLength(text)
	}
	if isRule(word) || length >= 3 && (strings.Count(word, "-") >= 2 || strings.Contains(word, "___")) {
		return length
	}
	return 0
}

// spacedRuleLength measures a Markdown rule such as "| --- | :-: |".
func spacedRuleLength(text string) int {
	length, fields := 1, 0
	for {
		rest := strings.TrimLeft(text[length:], " ")
		dashes := len(rest) - len(strings.TrimLeft(rest, "-:"))
		if len(text[length:])-len(rest) != 1 || dashes < 2 || !strings.HasPrefix(rest[dashes:], " |") {
			break
		}
		length, fields = length+dashes+len("  |"), fields+1
	}
	if fields < ticTacToe.size {
		return 0
	}
	return length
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

// trimFields turns one field for each cell into cells.
func (k kind) trimFields(rows []row, framed bool) []row {
	for i := range rows {
		cells := slices.Clone(rows[i].cells)
		for j, field := range cells {
			cells[j] = strings.TrimSpace(field)
			if last := len(cells) - 1; !framed && (j == 0 || j == last) && last > 1 {
				pad := max((len(rows[i].cells[1])-1)/2, 1)
				cells[j] = k.edgeCell(field, j == 0, pad, i == 0 && j == 0 || i == len(rows)-1 && j == last)
			}
			// Some draw a row's rule through its cells: "_X_|___|_O_".
			if len(cells[j]) > 1 {
				cells[j] = strings.Trim(cells[j], "_")
			}
		}
		rows[i].cells, rows[i].shape = cells, shape{walled: true}
	}
	return rows
}

// edgeCell returns the cell in the field outside a row's first or last wall.
// Only at a board's two ends may chatter stand where a blank is.
func (k kind) edgeCell(field string, leads bool, pad int, endsBoard bool) string {
	words := strings.Fields(field)
	if len(words) == 0 {
		return ""
	}
	nearest, others := words[0], words[1:]
	distance := len(field) - len(strings.TrimLeft(field, " "))
	if leads {
		nearest, others = words[len(words)-1], words[:len(words)-1]
		distance = len(field) - len(strings.TrimRight(field, " "))
	}
	if len(nearest) > 1 && !leads {
		nearest = withoutFullStop(strings.TrimRight(nearest, "?!,"))
	}
	isProse := func(word string) bool { return len(word) > 1 && !k.allCells(word) }
	switch {
	case len(others) == 0 && (!isProse(nearest) || !endsBoard):
		return nearest
	case !slices.ContainsFunc(words, isProse):
		if _, isLabel := labelOf(words[0]); leads && len(words) == 2 && isLabel {
			return nearest
		}
	case distance <= pad && len(nearest) == 1 && !strings.Contains("Ia", nearest) || distance <= pad && k.allCells(nearest) && k.hasMark(nearest):
		return nearest
	case endsBoard:
		return ""
	}
	return strings.TrimSpace(field)
}

// placeInBoxes turns one field for each box into cells, by their positions.
// Those must agree from row to row, or some spaces have been lost.
func (k kind) placeInBoxes(rows []row, framed bool) []row {
	width := usualWidth(rows, framed)
	if width < k.box {
		return nil
	}
	offsets := make([]int, k.box) // Of each cell in its box, from one.
	for i := range rows {
		fields := rows[i].cells
		cells := make([]string, k.box*len(fields))
		for j, field := range fields {
			if !framed {
				field = padEdge(field, j, len(fields), width, i == 0)
			}
			if len(field) != width || !placeInBox(cells[j*k.box:][:k.box], field, offsets) {
				rows[i].fault = "does not line up with the others"
			}
		}
		rows[i].cells, rows[i].shape = cells, shape{walled: true}
	}
	if slices.Contains(offsets, 0) && slices.Max(offsets) > 0 && width != 2*k.box+1 {
		return nil
	}
	return rows
}

func placeInBox(cells []string, field string, offsets []int) bool {
	for at := range len(field) {
		if field[at] == ' ' {
			continue
		}
		i := at * len(cells) / len(field)
		if offsets[i] == 0 {
			offsets[i] = at + 1
		}
		if offsets[i] != at+1 {
			return false
		}
		cells[i] = field[at : at+1]
	}
	return true
}

// padEdge widens the first or last field of a row without a frame. The first
// may lack only its margin, unless it starts a message, which is trimmed.
func padEdge(field string, j, count, width int, firstRow bool) string {
	switch {
	case j == count-1:
		field = strings.TrimRight(field, " ")
		return field + strings.Repeat(" ", max(width-len(field), 0))
	case j == 0 && (firstRow || len(field) >= width-1):
		field = strings.TrimLeft(field, " ")
		return strings.Repeat(" ", max(width-len(field), 0)) + field
	}
	return field
}

// usualWidth returns the commonest width of the fields between two walls.
func usualWidth(rows []row, framed bool) int {
	var counts [32]int
	for _, row := range rows {
		for j, field := range row.cells {
			if len(field) < len(counts) && (framed || j > 0 && j < len(row.cells)-1) {
				counts[len(field)]++
			}
		}
	}
	return slices.Index(counts[:], slices.Max(counts[:]))
}

// withoutPadding keeps the middle line of each row of a tic-tac-toe board that
// is drawn with squares two or three lines high.
func (k kind) withoutPadding(rows []row) []row {
	if k.game != TicTacToe || len(rows) < 2*k.size || len(rows) > k.area() {
		return rows
	}
	var middles []row
	line := 0
	for i, row := range rows {
		if line++; i == 0 || row.gap > 0 {
			line = 0
		}
		if blanks, marked := k.blanksIn(row.cells); line == 1 {
			middles = append(middles, row)
		} else if marked || blanks != emptyBlank {
			return rows
		}
	}
	return middles
}
