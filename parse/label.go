package parse

import (
	"strconv"
	"strings"

	"github.com/gridjudge/gridjudge/grid"
)

// A label names a row or a column.
type label struct {
	number int
	// style is '1' for "4", '.' for "4.", 'A' for "D" and 'r' for "r4" or "c4".
	style byte
}

func labelOf(text string) (label, bool) {
	if len(text) == 1 && isDigit(text[0]) {
		return label{int(text[0] - '0'), '1'}, true
	}
	if text == "" || len(text) > len("Column 16:") || !isLetter(text[0]) && (!isDigit(text[0]) || len(text) > len("16)")) {
		return label{}, false
	}
	text, style := strings.TrimRight(text, ":)"), byte('1')
	if len(text) > 1 && text[len(text)-1] == '.' {
		text, style = text[:len(text)-1], '.'
	}
	if len(text) == 1 && isLetter(text[0]) {
		return newLabel(int((text[0]|0x20)-'a')+1, 'A')
	}
	if len(text) < 1 || !isDigit(text[len(text)-1]) {
		return label{}, false
	}
	digits := strings.TrimLeft(text, "RrOoWwCcLlUuMmNn ")
	if !allDigits(digits) || len(digits) > 2 || len(digits) == 2 && digits[0] == '0' {
		return label{}, false
	}
	if len(digits) < len(text) {
		if text[0]|0x20 != 'r' && text[0]|0x20 != 'c' {
			return label{}, false
		}
		style = 'r'
	}
	number, _ := strconv.Atoi(digits)
	return newLabel(number, style)
}

func newLabel(number int, style byte) (label, bool) {
	if number > grid.MaxSize {
		return label{}, false
	}
	return label{number, style}, true
}

// follows reports whether l comes next after previous. Some skip the letter I.
func (l label) follows(previous label) bool {
	skipsI := l.style == 'A' && previous.number == 8 && l.number == 10
	return l.style == previous.style && (l.number == previous.number+1 || skipsI)
}

// isHeader reports whether cells name the columns in order, perhaps beside
// corner cells. It may still be a row: 1 to 9 is a sound one.
func (k kind) isHeader(cells []string) bool {
	if len(cells) < k.size || len(cells) > k.size+2 {
		return false
	}
	var last label
	count := 0
	for _, cell := range cells {
		switch l, ok := labelOf(cell); {
		case ok && (count == 0 && l.number <= 1 || l.follows(last)):
			last, count = l, count+1
		case count == 1 && ok && l.number == 1:
			last = l
		case count > 0 && count < k.size:
			return false
		}
	}
	return count >= k.size
}

// stripLabelColumns takes row labels off both ends of rows that are too long.
func (k kind) stripLabelColumns(rows []row) (stripped bool) {
	for _, left := range []bool{true, false} {
		if !k.hasLabelColumn(rows, left) {
			continue
		}
		stripped = true
		var previous label
		for i := range rows {
			l, rest := edgeLabel(rows[i].cells, left)
			if i > 0 && l.style != bulletStyle && !l.follows(previous) && len(rows) == k.size {
				rows[i].fault = "has a label that is out of order"
			}
			rows[i].cells, previous = rest, l
		}
	}
	return stripped
}

const bulletStyle = '-'

func edgeLabel(cells []string, left bool) (l label, rest []string) {
	if len(cells) == 0 {
		return l, nil
	}
	edge, rest := cells[0], cells[1:]
	if !left {
		edge, rest = cells[len(cells)-1], cells[:len(cells)-1]
	} else if edge == "-" || edge == "*" {
		return label{style: bulletStyle}, rest
	}
	l, _ = labelOf(edge)
	return l, rest
}

func (k kind) hasLabelColumn(rows []row, left bool) bool {
	long, inOrder, bullets := 0, 0, 0
	var previous label
	for _, row := range rows {
		l, _ := edgeLabel(row.cells, left)
		if len(row.cells) > k.size {
			long++
		}
		if l.style == bulletStyle {
			bullets++
		} else if l.follows(previous) {
			inOrder++
		}
		previous = l
	}
	return 2*long > len(rows) && (bullets == len(rows) || inOrder >= max(len(rows)-1-k.size/3, 2))
}
