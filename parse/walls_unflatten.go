package parse

import (
	"slices"
	"strings"
)

const outsideFrame = "has a cell outside its frame"

// appendFramed appends the rows of a line whose rows start and end with a wall.
// Where newlines were lost, a field that is no cell lies between two rows.
func (k kind) appendFramed(rows []row, line walledLine, perRow int) []row {
	last := len(line.fields) - 1
	if last < 2 {
		return rows
	}
	places := line.places()
	emit := func(from, to, gap int) {
		if from < to {
			rows = append(rows, row{cells: line.fields[from:to], start: places[from] - 1, end: places[to], gap: gap})
		} else if gap == 0 && len(rows) > 0 {
			rows[len(rows)-1].fault = outsideFrame
		}
	}
	if last-1 < 2*perRow {
		if emit(1, last, 0); k.isStrayCell(line.fields[0]) || k.isStrayCell(line.fields[last]) {
			rows[len(rows)-1].fault = outsideFrame
		}
		return rows
	}
	from, gap := 1, 1
	for _, end := range k.rowEnds(line.fields[1:last], perRow) {
		emit(from, 1+end, gap)
		from, gap = end+2, 0
	}
	return rows
}

func (k kind) isStrayCell(field string) bool {
	field = strings.TrimSpace(field)
	_, isLabel := labelOf(field)
	return len(field) == 1 && k.hasMark(field) && (!isLabel || k.game == TicTacToe && markOf(field) != 0)
}

func isProseField(field string) bool {
	for word := range strings.FieldsSeq(field) {
		if letters := word[:letterRun(word)]; len(letters) > 1 && !only(letters, "xXoO") && !strings.EqualFold(letters, "row") {
			return true
		}
	}
	return false
}

// rowEnds returns the fields that lie between rows, and then the end. They
// come at a steady stride or else, in a damaged board, show by being narrow.
func (k kind) rowEnds(fields []string, perRow int) []int {
	for width := perRow; width <= perRow+2; width++ {
		if ends := endsAtStride(fields, width+1); ends != nil {
			return ends
		}
	}
	usual := usualWidth([]row{{cells: fields}}, true)
	var ends []int
	for i, field := range fields {
		l, blank := gapLabel(field)
		if (blank || l.number > 0) && (2*len(field) <= usual || l.style == 'A' && l.number <= k.size+1 && k.size <= classic.size || l.style == 'r') {
			ends = append(ends, i)
		}
	}
	return append(ends, len(fields))
}

func endsAtStride(fields []string, stride int) []int {
	if (len(fields)+1)%stride != 0 {
		return nil
	}
	var ends []int
	var previous label
	for i := stride - 1; i < len(fields); i += stride {
		l, blank := gapLabel(fields[i])
		labelled := l.number > 0 && (len(ends) == 0 || l.follows(previous))
		if !labelled && (!blank || fields[i] != fields[stride-1]) {
			return nil
		}
		ends, previous = append(ends, i), l
	}
	return append(ends, len(fields))
}

// gapLabel returns the last label in a field between rows, or that it is blank.
func gapLabel(field string) (l label, blank bool) {
	if field = strings.TrimSpace(field); field == "" {
		return l, true
	}
	l, _ = labelOf(field[strings.LastIndexByte(field, ' ')+1:])
	return l, false
}

// appendUnframed appends the rows of a line whose rows have only inner walls.
// Where newlines were lost, two rows of three share a field.
func appendUnframed(rows []row, line walledLine, perRow int) []row {
	// The outer fields may run on into chatter, so only their near ends count.
	places, last := line.places(), len(line.fields)-1
	whole := row{cells: line.fields, start: max(line.start, places[1]-len("X |")), end: min(places[last+1]-1, places[last]+len(" X"))}
	if perRow != ticTacToe.size || len(line.fields) != 7 {
		return append(rows, whole)
	}
	fields := slices.Clone(line.fields)
	for _, joint := range []int{4, 2} {
		left, right, sure := splitJoint(fields[joint])
		if !sure {
			whole.fault = "can't be told from the next; write each blank as a dot"
		}
		fields = slices.Replace(fields, joint, joint+1, left, right)
	}
	for cells := range slices.Chunk(fields, perRow) {
		whole.cells = cells
		rows = append(rows, whole)
		whole.joined = true
	}
	return rows
}

// splitJoint parts the last cell of a row from the first of the next. A lone
// mark belongs to the wall that it is nearer to.
func splitJoint(field string) (left, right string, sure bool) {
	content := strings.TrimSpace(field)
	if left, right, two := strings.Cut(content, " "); two || content == "" {
		return left, strings.TrimSpace(right), true
	}
	before := strings.Index(field, content)
	after := len(field) - before - len(content)
	if before < after {
		return content, "", true
	}
	return "", content, before > after
}
