package main

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/render"
)

// pasted writes the boards of s in another form.
func pasted(s set, name string, form func(*grid.Sudoku) string) set {
	return set{name, func(n int) []item {
		items := s.take(n)
		for i := range items {
			items[i].text = form(items[i].sudoku)
		}
		return items
	}}
}

func rowsOf(s *grid.Sudoku) (rows []string) {
	for row := range slices.Chunk(s.Digits, s.Size) {
		rows = append(rows, row.String())
	}
	return rows
}

func inChatter(s *grid.Sudoku) string {
	return "Stuck on no. 58 for 45 minutes:\n```\n" + strings.Join(rowsOf(s), "\n") + "\n```\nis r4c6 a 2?"
}

func framed(s *grid.Sudoku) string { return render.SudokuText(s, render.Marks{}, false) }

func asList(s *grid.Sudoku) string {
	list, _ := json.Marshal(slices.Collect(slices.Chunk(strings.Split(s.String(), ""), s.Size))) // strings always encode
	return string(list)
}

func asEmoji(s *grid.Sudoku) string {
	var text strings.Builder
	for _, symbol := range strings.Join(rowsOf(s), "\n") {
		switch symbol {
		case '.':
			text.WriteString("⬜")
		case '\n':
			text.WriteString("\n")
		default:
			text.WriteString(string(symbol) + "\ufe0f\u20e3")
		}
	}
	return text.String()
}

// withPencilMarks gives every open cell at least two, as one would read as a digit.
func withPencilMarks(s *grid.Sudoku) string {
	var text strings.Builder
	for i, d := range s.Digits {
		cell := d.String()
		if d == 0 {
			marks := candidates(s, i)
			if marks.Len() == 1 {
				marks |= 0b11
			}
			cell = grid.Digits(slices.Collect(marks.All())).String()
		}
		if fmt.Fprintf(&text, "%-10s", cell); (i+1)%s.Size == 0 {
			text.WriteString("\n")
		}
	}
	return text.String()
}

// oneCellShort is nearly a board, which makes the reader try every layout.
func oneCellShort(s *grid.Sudoku) string {
	rows := rowsOf(s)
	rows[3] = rows[3][1:]
	return strings.Join(rows, "\n") + "\n"
}

// file puts each item on its own lines.
func file(items []item) string {
	var text strings.Builder
	for _, it := range items {
		text.WriteString(it.text)
		text.WriteByte('\n')
	}
	return text.String()
}
