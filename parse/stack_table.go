package parse

import "slices"

// maxTailClashes is how many clashes the last boards of an endless stack may
// have before it is taken to have lost a row, and so to be shifted.
const maxTailClashes, tailBoards = 16, 16

// readTable reads rows that should be one board, or several with nothing
// between them.
func (r *reader) readTable(rows []row) {
	rows = r.withoutSpacers(r.withoutEdges(rows))
	if r.passage.continues && len(rows) > tailBoards*r.size && len(r.text)-rows[len(rows)-1].end < overlap/2 {
		if whole := rows[:len(rows)/r.size*r.size]; r.isAligned(whole) {
			rows = whole
		} else {
			r.readBoard(rows)
			return
		}
	}
	miscounted := func(row row) bool { return row.guessed && len(row.cells) != r.size }
	// Bold digits in a line can come to a whole number of boards with stars for blanks.
	blanks, _ := r.blanksIn(rows[0].cells)
	mayBeBold := rows[0].guessed && blanks == starBlank && rows[0].shape.grouping == packedRow
	if len(rows)%r.size != 0 || mayBeBold || slices.ContainsFunc(rows, miscounted) || rows[0].fault != "" {
		r.readBoard(rows)
		return
	}
	for board := range slices.Chunk(rows, r.size) {
		r.readBoard(board)
	}
}

// isAligned reports whether the last boards of rows start where they should.
func (k kind) isAligned(rows []row) bool {
	if k != classic {
		return true
	}
	total := 0
	for board := range slices.Chunk(rows[len(rows)-tailBoards*k.size:], k.size) {
		total += clashes(roughDigits(allCells(board)))
	}
	return total < maxTailClashes
}

// withoutEdges drops a header, row labels, and a first or last row that is
// plainly chatter.
func (k kind) withoutEdges(rows []row) []row {
	if len(rows) > 2 && k.isChatter(rows[0], rows[1:]) && !rows[1].joined {
		rows = rows[1:]
	}
	if last := len(rows) - 1; last > 1 && k.isChatter(rows[last], rows[:last]) && !rows[last].joined {
		rows = rows[:last]
	}
	if len(rows) > 1 && k.startsWithHeader(rows) {
		rows = rows[1:]
	}
	if len(rows) > 1 && len(rows) < 2*k.size {
		k.stripLabelColumns(rows)
	}
	return rows
}

// isChatter reports whether the row at one edge of a table is no part of the rest.
func (k kind) isChatter(edge row, rest []row) bool {
	_, marked := k.blanksIn(edge.cells)
	wordy := slices.ContainsFunc(edge.cells, func(cell string) bool {
		_, isLabel := labelOf(cell)
		return !isLabel && k.blankOf(cell) == 0 && !k.allCells(cell) && !isPencilCell(cell)
	})
	unlike := oneShape(rest) && edge.shape != rest[0].shape
	midSentence := edge.proseBefore && edge.proseAfter
	switch {
	case len(rest)%k.size != 0:
		// Taking it for a row would hide that one is missing.
		return len(edge.cells) == k.size && !wordy && (unlike && (inProse(edge) || k.game == Sudoku) || midSentence)
	case unlike, wordy, midSentence:
		return true
	case k.game == TicTacToe:
		isEllipsis := !marked && edge.shape == shape{grouping: packedRow}
		return inProse(edge) && (isEllipsis || len(edge.cells) != k.size)
	}
	return inProse(edge) && !k.nearRow(len(edge.cells))
}

func (k kind) startsWithHeader(rows []row) bool {
	first, rest := rows[0], rows[1:]
	// A Markdown table has a header, empty or not, and one rule: the one under it.
	underlined := rest[0].gap > 0 && !slices.ContainsFunc(rest[1:], func(r row) bool { return r.gap > 0 })
	if blanks, marked := k.blanksIn(first.cells); !marked && blanks == emptyBlank {
		return underlined
	}
	if !k.isHeader(first.cells) {
		return false
	}
	bandsAfterIt := len(rest) > k.band && rest[k.band].gap > 0 && rest[k.band-1].gap == 0
	lettered := k.size <= classic.size && !k.allCells(first.cells[1])
	return len(rest)%k.size == 0 && (!first.guessed || first.shape.grouping == singleCells) ||
		underlined || bandsAfterIt || lettered || k.hasLabelColumn(rest, true) || k.hasLabelColumn(rest, false)
}
