package render

import (
	"fmt"
	"strings"

	"github.com/gridjudge/gridjudge/grid"
)

// A textStyle is an ANSI escape. Its colours are the terminal's own, which suit its theme.
type textStyle string

const (
	plainText   textStyle = "\x1b[0m"
	boldText    textStyle = "\x1b[1m"
	faintText   textStyle = "\x1b[2m"
	redText     textStyle = "\x1b[31m"
	greenText   textStyle = "\x1b[32m"
	yellowText  textStyle = "\x1b[33m"
	magentaText textStyle = "\x1b[35m"
	cyanText    textStyle = "\x1b[36m"
)

// A span is some ASCII text in one colour.
type span struct {
	text   string
	colour textStyle
}

var emptySpan = span{".", faintText}

// A tableCell is a cell's text between its brackets, which may be spaces.
type tableCell struct {
	left, right span
	spans       []span
}

func (c *tableCell) enclose(left, right string, colour textStyle) {
	c.left, c.right = span{left, colour}, span{right, colour}
}

func (c *tableCell) width() int {
	width := len(c.left.text) + len(c.right.text)
	for _, s := range c.spans {
		width += len(s.text)
	}
	return width
}

// A table sets a board out as text, with a wall wherever the region changes.
type table struct {
	size   int
	region func(grid.Cell) int
	colour bool
	cells  []tableCell
	out    strings.Builder
}

func newTable(size int, region func(grid.Cell) int, colour bool) *table {
	t := &table{size: size, region: region, colour: colour, cells: make([]tableCell, size*size)}
	for i := range t.cells {
		t.cells[i].spans = []span{emptySpan}
		t.cells[i].enclose(" ", " ", plainText)
	}
	return t
}

// A column is the room that one column of cells takes.
type column struct {
	width  int
	walled bool // somewhere down its left side
}

// String returns the board's lines, each ending in a newline.
func (t *table) String() string {
	columns := make([]column, t.size)
	walledRows := make([]bool, t.size)
	for i := range t.cells {
		row, col := i/t.size, i%t.size
		columns[col].width = max(columns[col].width, t.cells[i].width(), len(columnLabel(col))+1)
		columns[col].walled = columns[col].walled || t.wallLeft(row, col)
		walledRows[row] = walledRows[row] || t.wallAbove(row, col)
	}
	t.writeLabels(columns)
	for row, walled := range walledRows {
		if walled {
			t.writeWall(row, columns)
		}
		t.writeRow(row, columns)
	}
	t.writeWall(t.size, columns)
	return t.out.String()
}

func (t *table) wallLeft(row, col int) bool  { return t.regionAt(row, col) != t.regionAt(row, col-1) }
func (t *table) wallAbove(row, col int) bool { return t.regionAt(row, col) != t.regionAt(row-1, col) }

// regionAt counts all that lies off the board as one more region.
func (t *table) regionAt(row, col int) int {
	if min(row, col) < 0 || max(row, col) >= t.size {
		return grid.NoRegion - 1
	}
	return t.region(grid.Cell{Row: int8(row), Col: int8(col)})
}

// margin is label, padded to the width of the longest row label.
func (t *table) margin(label string) string {
	return fmt.Sprintf("%*s ", len(rowLabel(t.size-1)), label)
}

func (t *table) writeLabels(columns []column) {
	line := t.margin("")
	for col, c := range columns {
		if c.walled {
			line += " "
		}
		line += fmt.Sprintf(" %-*s", c.width-1, columnLabel(col))
	}
	t.write(span{strings.TrimRight(line, " "), faintText})
	t.out.WriteByte('\n')
}

func (t *table) writeWall(row int, columns []column) {
	line := t.margin("")
	for col, c := range columns {
		if c.walled {
			line += t.junction(row, col)
		}
		line += strings.Repeat(wallOrSpace(t.wallAbove(row, col), "─"), c.width)
	}
	t.write(span{line + t.junction(row, t.size), faintText})
	t.out.WriteByte('\n')
}

func (t *table) writeRow(row int, columns []column) {
	t.write(span{t.margin(rowLabel(row)), faintText})
	for col, c := range columns {
		if c.walled {
			t.write(span{wallOrSpace(t.wallLeft(row, col), "│"), faintText})
		}
		cell := &t.cells[row*t.size+col]
		t.write(cell.left)
		t.write(cell.spans...)
		t.write(cell.right)
		t.out.WriteString(strings.Repeat(" ", c.width-cell.width()))
	}
	t.write(span{"│", faintText})
	t.out.WriteByte('\n')
}

func wallOrSpace(walled bool, wall string) string {
	if walled {
		return wall
	}
	return " "
}

// junction joins the walls that meet at a cell's top left corner.
func (t *table) junction(row, col int) string {
	arms := 0
	upDownLeftRight := [...]bool{t.wallLeft(row-1, col), t.wallLeft(row, col), t.wallAbove(row, col-1), t.wallAbove(row, col)}
	for bit, walled := range upDownLeftRight {
		if walled {
			arms |= 1 << bit
		}
	}
	return string([]rune(" ╵╷│╴┘┐┤╶└┌├─┴┬┼")[arms])
}

func (t *table) write(spans ...span) {
	for _, s := range spans {
		if !t.colour || strings.TrimSpace(s.text) == "" {
			t.out.WriteString(s.text)
			continue
		}
		t.out.WriteString(string(s.colour) + s.text + string(plainText))
	}
}
