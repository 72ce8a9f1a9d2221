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

// readStack reads rows that lie one above the other: any number of boards,
// with their headers, and with scraps of chatter that resemble rows.
func (r *reader) readStack(rows []row) {
	rows = r.withoutRules(rows)
	for len(rows) > 0 {
		n := r.tableLength(rows)
		r.readTable(rows[:n])
		rows = rows[n:]
	}
}

// withoutRules drops what the rows near it show to be a rule or chatter.
func (k kind) withoutRules(rows []row) []row {
	used := make([]blankSet, len(rows))
	for i, row := range rows {
		if blanks, marked := k.blanksIn(row.cells); marked {
			used[i] = blanks | 1<<15
		}
	}
	kept, gap := make([]row, 0, len(rows)), 0
	for i, row := range rows {
		if isStranger(rows, i) {
			continue
		}
		if used[i] == 0 && !row.guessed && k.isRuleRow(rows, used, i) {
			gap += row.gap + 1
			continue
		}
		row.gap, gap = row.gap+gap, 0
		kept = append(kept, row)
	}
	return kept
}

// isStranger reports whether rows[i] is part of a sentence, and laid out unlike
// the rows next to it.
func isStranger(rows []row, i int) bool {
	inProse := rows[i].proseBefore || rows[i].proseAfter
	near := rows[max(i-2, 0):min(i+3, len(rows))]
	alike := 0
	for _, row := range near {
		if row.shape == rows[i].shape && (len(row.cells) == len(rows[i].cells) || !row.proseBefore && !row.proseAfter) {
			alike++
		}
	}
	return inProse && len(near) > 2 && alike == 1 && !rows[i].guessed
}

func (k kind) isRuleRow(rows []row, used []blankSet, i int) bool {
	var around blankSet
	sameShape := false
	for j := max(i-k.size-1, 0); j < min(i+k.size+2, len(rows)); j++ {
		around |= used[j]
		sameShape = sameShape || used[j] != 0 && rows[j].shape == rows[i].shape
	}
	own, _ := k.blanksIn(rows[i].cells)
	if around == 0 {
		return false
	}
	around &^= 1 << 15
	return around != 0 && own&around == 0 || own&ruleBlanks != 0 && !sameShape
}

// tableLength returns how many of the first rows belong together.
func (k kind) tableLength(rows []row) int {
	isRow := func(r row) bool { return k.nearRow(len(r.cells)) || k.nearRow(len(r.cells)-2) && len(r.cells) > k.size }
	header := 0
	if k.isHeader(rows[0].cells) {
		header = 1
	}
	for n := 1; n < len(rows); n++ {
		next, count := rows[n], n-header
		switch {
		case next.joined:
		case !isRow(rows[0]):
			// Scraps stay together, unless one is the damaged first row of a board.
			if isRow(next) && (n > 1 || !k.lacksOneRow(rows[1:])) {
				return n
			}
			if isRow(next) {
				return k.size
			}
		case n >= k.size && (!isRow(next) || k.endsShape(rows[:n], next)), count >= k.size && k.isHeader(next.cells) && n <= k.size+1:
			return n
		case next.gap > 0 && k.splitsAtGap(rows, n, count):
			return n
		}
	}
	return len(rows)
}

// lacksOneRow reports whether rows start with a board that is one row short.
func (k kind) lacksOneRow(rows []row) bool {
	return len(rows) >= k.size-1 && rows[0].gap == 0 && k.nearRow(len(rows[0].cells)) && k.tableLength(rows[:min(len(rows), k.size+1)]) == k.size-1
}

// endsShape reports whether next is laid out unlike the board above it.
func (k kind) endsShape(above []row, next row) bool {
	return len(above) <= k.size+1 && oneShape(above[len(above)-k.size:]) && next.shape != above[len(above)-1].shape &&
		(len(above) > k.size || !k.isHeader(above[0].cells))
}

func oneShape(rows []row) bool {
	return !slices.ContainsFunc(rows, func(r row) bool { return r.shape != rows[0].shape })
}

// splitsAtGap reports whether the gap above rows[n] parts two boards, and not
// two bands or rows of one. count is n less any header.
func (k kind) splitsAtGap(rows []row, n, count int) bool {
	below := 1
	for n+below < len(rows) && below < k.size && rows[n+below].gap == 0 && k.nearRow(len(rows[n+below].cells)) {
		below++
	}
	previousGap := 0
	for i := n - 1; i > 0 && i > n-k.size && previousGap == 0; i-- {
		previousGap = rows[i].gap
	}
	ruledRows := n > 1 && rows[n-1].gap > 0 && below == 1
	wider := previousGap > 0 && rows[n].gap > previousGap
	switch {
	case ruledRows:
		return wider && (n >= k.size || count == k.size-1 && k.size > ticTacToe.size)
	case previousGap > 0 && !wider && count%k.size != 0 && k.band < k.size && (count%k.band == 0 || count > k.size+1):
		// Boards with rules only between their bands may lie directly above others.
		return false
	case count >= k.size:
		return below > 1 || previousGap == 0 && rows[1].gap == 0 || wider || !k.nearRow(len(rows[n].cells))
	case below >= k.size:
		return count > 0
	}
	return count == k.size-1 && below > 1 || wider && n > k.size/2 && previousGap > 0 && rows[n-1].gap == 0
}
