package card

import (
	"bytes"
	"encoding/csv"
	"strconv"
	"strings"

	"github.com/gridjudge/gridjudge/internal/card/words"
	"github.com/gridjudge/gridjudge/internal/judge"
	"github.com/gridjudge/gridjudge/validate"
)

// CSVColumns names the fields of a CSVRow.
var CSVColumns = []string{"kind", "valid", "solutions", "rating", "verdict", "conflicts", "cells"}

// Kind names a board's game: "sudoku" or "ttt".
func Kind(r *judge.Report) string {
	if r.Sudoku != nil {
		return "sudoku"
	}
	return "ttt"
}

// CSVRow is one report as fields. A file outlives its audience, so the cells of
// a board that could spoil are always left out.
func CSVRow(r *judge.Report) []string {
	if r.Err != nil {
		return []string{"", "", "", "", Brief(r), "", ""}
	}
	var conflicts, cells string
	if !Spoils(r) {
		conflicts, cells = strings.Join(words.Names(validate.Cells(r.Faults)), " "), asRead(r)
	}
	level := strings.TrimPrefix(rating(r), "SE ")
	return []string{Kind(r), strconv.FormatBool(r.Valid()), string(r.Solutions), level, Brief(r), conflicts, cells}
}

// CSV writes rows as a file that is safe to open in a spreadsheet: a field that
// would be run as a formula is marked as text.
func CSV(name string, rows [][]string) File {
	var data bytes.Buffer
	w := csv.NewWriter(&data)
	for _, row := range rows {
		for i, field := range row {
			if strings.IndexAny(strings.TrimLeft(field, " "), "=+-@\t\r\n") == 0 {
				row[i] = "'" + field
			}
		}
	}
	_ = w.WriteAll(rows) // a bytes.Buffer takes every write
	return File{Name: name, Data: data.Bytes()}
}

func verdictsCSV(reports []judge.Report) File {
	rows := [][]string{append([]string{"board", "line"}, CSVColumns...)}
	for i := range reports {
		r := &reports[i]
		rows = append(rows, append([]string{strconv.Itoa(i + 1), strconv.Itoa(r.Line)}, CSVRow(r)...))
	}
	return CSV("verdicts.csv", rows)
}
