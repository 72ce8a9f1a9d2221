package parse

import (
	"math"
	"strconv"
	"strings"

	"github.com/gridjudge/gridjudge/grid"
)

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

func unquote(item string) (string, bool) {
	if len(item) >= 2 && (item[0] == '"' || item[0] == '\'') && item[len(item)-1] == item[0] {
		return item[1 : len(item)-1], true
	}
	return item, false
}
