package parse

import (
	"math"
	"strconv"
	"strings"

	"github.com/gridjudge/gridjudge/grid"
)

const (
	brackets = "[{(]})"
	// maxListGap is the most text between two rows of a list: room for a comment.
	maxListGap = 40
)

// findLists finds boards written in code. Only the innermost lists matter:
// each is a row, a list of row strings, or a whole board.
func (r *reader) findLists() {
	var stack []row
	endStack := func() {
		r.readFields(stack)
		stack = stack[:0]
	}
	open := -1
	for at := 0; ; at++ {
		next := strings.IndexAny(r.text[at:], brackets)
		if next < 0 {
			break
		}
		at += next
		closes := strings.IndexByte(brackets, r.text[at]) >= len(brackets)/2
		switch {
		case !closes && open < 0 && (len(stack) == 0 || at-stack[len(stack)-1].end <= maxListGap):
			open = at
		case !closes:
			endStack()
			open = at
		case open < 0:
			endStack()
		default:
			list := row{cells: listItems(r.text[open+1 : at]), start: open, end: at + 1}
			if rows := r.rowStrings(list); rows != nil {
				endStack()
				r.readStack(rows)
			} else if len(list.cells) > 1 {
				stack = append(stack, list)
			}
			open = -1
		}
	}
	endStack()
}

// listItems splits at commas or, if there are none, at spaces. Strings keep
// their quotes.
func listItems(text string) []string {
	if text = strings.TrimSpace(text); text == "" {
		return nil
	}
	separators := " \n\t"
	if strings.Contains(text, ",") {
		separators = ","
	}
	var items []string
	for text != "" {
		quoted := 0
		if text[0] == '"' || text[0] == '\'' {
			quoted = strings.IndexByte(text[1:min(len(text), maxListGap)], text[0]) + 1
		}
		length := strings.IndexAny(text[quoted:], separators)
		if length < 0 {
			return append(items, text)
		}
		items = append(items, strings.TrimSpace(text[:quoted+length]))
		text = strings.TrimSpace(text[quoted+length+1:])
	}
	return items
}

func unquote(item string) (string, bool) {
	if len(item) >= 2 && (item[0] == '"' || item[0] == '\'') && item[len(item)-1] == item[0] {
		return item[1 : len(item)-1], true
	}
	return item, false
}

// rowStrings returns the rows of a list such as ["XOX","O O","XOX"], or nil.
func (k kind) rowStrings(list row) []row {
	var rows []row
	near := 0
	for _, item := range list.cells {
		text, quoted := unquote(item)
		if !quoted || len(text) >= 2*k.size-1 && k.size > ticTacToe.size || len(text) > k.area() {
			return nil
		}
		cells := strings.Split(text, "")
		for i := range cells {
			cells[i] = strings.TrimSpace(cells[i])
		}
		if k.nearRow(len(cells)) && !allDigits(strings.TrimPrefix(text, "1")) || len(cells) == k.size {
			near++
		}
		rows = append(rows, row{cells: cells, start: list.start, end: list.end, joined: true, shape: shape{grouping: packedRow}})
	}
	if 2*near <= len(rows) || len(rows) > 2*k.size-1 {
		return nil
	}
	return rows
}

// fieldValue reduces what code or a spreadsheet writes for a cell to the cell.
func fieldValue(field string) string {
	if len(field) <= 1 && field != " " {
		return field
	}
	field, _ = unquote(strings.TrimSpace(field))
	field = strings.TrimSpace(field)
	if len(field) > 1 && isDigit(field[0]) && (strings.Contains(field, ".") || strings.Contains(field, "+")) {
		if number, err := strconv.ParseFloat(field, 64); err == nil && number == math.Trunc(number) && number <= grid.MaxSize {
			return strconv.Itoa(int(number))
		}
	}
	if isNull(field) {
		return ""
	}
	return field
}

func isNull(text string) bool {
	switch text {
	case "None", "null", "NULL", "nil", "nan", "NaN", "NA", "undefined":
		return true
	}
	return false
}

// readFields reads a stack of rows of fields. A row that is long enough is a
// board by itself, perhaps beside a name or a verdict.
func (r *reader) readFields(rows []row) {
	start := 0
	for i := range rows {
		cells := rows[i].cells
		for j := range cells {
			cells[j] = fieldValue(cells[j])
		}
		if len(cells) > max(r.area()/2, 2*r.size) {
			r.readStack(r.withoutEmptyColumns(rows[start:i]))
			r.readLongRow(rows[i])
			start = i + 1
		}
	}
	r.readStack(r.withoutEmptyColumns(rows[start:]))
}

func (r *reader) readLongRow(long row) {
	cells := long.cells
	isNote := func(cell string) bool {
		return len(strings.Trim(cell, "*_~")) > 2 && !isPencilCell(cell) || letterRun(cell) > 1
	}
	for len(cells) > 0 && isNote(cells[0]) {
		cells = cells[1:]
	}
	for len(cells) > 0 && isNote(cells[len(cells)-1]) {
		cells = cells[:len(cells)-1]
	}
	if len(cells) == r.area()+1 && cells[r.area()] == "" && !hasEmpty(cells[:r.area()]) {
		cells = cells[:r.area()]
	}
	var rows []row
	for ; len(cells) > 0; cells = cells[min(r.size, len(cells)):] {
		rows = append(rows, row{cells: cells[:min(r.size, len(cells))], start: long.start, end: long.end, guessed: true, joined: true})
	}
	if len(rows) > 0 {
		r.readBoard(rows)
	}
}
