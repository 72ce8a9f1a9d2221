package parse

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
