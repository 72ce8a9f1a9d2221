package parse

import (
	"slices"
	"strings"
)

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
