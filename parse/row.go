package parse

import "slices"

// A row is the cells of what may be one row of a board. An empty string is a
// blank that was written as nothing.
type row struct {
	cells      []string
	start, end int
	shape      shape
	// gap measures the rules and blank lines above it.
	gap int
	// joined is set when no board can start or end just above it.
	joined bool
	// guessed is set when nothing but counting says where it ends.
	guessed                 bool
	proseBefore, proseAfter bool
	// fault is what is wrong with it other than its cells, to follow "row 4".
	fault string

	// These are worked out, and used, by withoutRules.
	blanks                 blankSet
	marked, stranger, rule bool
}

// blankLineGap makes a blank line a wider gap than a rule.
const blankLineGap = 2

// A shape is how a row is laid out. A board's rows tend to share one.
type shape struct {
	grouping grouping
	walled   bool
}

type grouping uint8

const (
	singleCells grouping = iota
	boxGroups
	packedRow
)

func (k kind) groupingOf(width int) grouping {
	switch {
	case width == 1:
		return singleCells
	case width <= k.box+k.box/3 && k.box < k.size:
		return boxGroups
	}
	return packedRow
}

func oneShape(rows []row) bool {
	return !slices.ContainsFunc(rows, func(r row) bool { return r.shape != rows[0].shape })
}

func allCells(rows []row) []string {
	cells := make([]string, 0, len(rows)*len(rows[0].cells))
	for _, row := range rows {
		cells = append(cells, row.cells...)
	}
	return cells
}

func hasEmpty(cells []string) bool { return slices.Contains(cells, "") }

func filledRange(cells []string) (from, to int) {
	for to = len(cells); to > 0 && cells[to-1] == ""; {
		to--
	}
	for from < to && cells[from] == "" {
		from++
	}
	return from, to
}

// inProse reports whether rows start or end in the middle of a line of chatter.
func inProse(rows ...row) bool { return rows[0].proseBefore || rows[len(rows)-1].proseAfter }

func (v view) textOf(rows []row) string { return v.text[rows[0].start:rows[len(rows)-1].end] }
