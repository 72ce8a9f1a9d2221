package parse

import "slices"

// padTrimmed gives back the empty fields that Discord trims off the start and
// the end of a message.
func (k kind) padTrimmed(rows []row) []row {
	if len(rows) < ticTacToe.size || !slices.ContainsFunc(rows, func(r row) bool { return hasEmpty(r.cells) }) {
		return rows
	}
	first, last, width := &rows[0], &rows[len(rows)-1], len(rows[len(rows)/2].cells)
	if width < k.size || width > k.size+2 {
		return rows
	}
	if short := width - len(first.cells); short > 0 && first.cells[0] != "" {
		first.cells = append(make([]string, short), first.cells...)
	}
	if short := width - len(last.cells); short > 0 && last.cells[len(last.cells)-1] != "" {
		last.cells = append(last.cells, make([]string, short)...)
	}
	return rows
}

// withoutEmptyRows drops the empty rows above and below a sudoku whose own first
// and last rows are not empty. Just one may be a row of a board with a row too many.
func (k kind) withoutEmptyRows(rows []row) []row {
	filled := func(r row) bool { return slices.ContainsFunc(r.cells, func(cell string) bool { return cell != "" }) }
	from, to := max(slices.IndexFunc(rows, filled), 0), len(rows)
	for to > from && !filled(rows[to-1]) {
		to--
	}
	if k.game == Sudoku && to-from == k.size && len(rows) > k.size+1 && !k.isHeader(rows[from].cells) {
		return rows[from:to]
	}
	return rows
}

// withoutEmptyColumns drops the empty columns beside a board, if there is only
// one way to do so.
func (k kind) withoutEmptyColumns(rows []row) []row {
	left, right, width := k.area(), k.area(), 0
	innerEmpty, padded := false, 0
	for _, row := range rows {
		if from, to := filledRange(row.cells); from < to && len(row.cells) > k.size/2 {
			left, right, width = min(left, from), min(right, len(row.cells)-to), max(width, len(row.cells))
			innerEmpty = innerEmpty || to-from < k.size && to-from > 1 || hasEmpty(row.cells[from:to])
			padded += min(len(row.cells)-(to-from), 1)
		}
	}
	surplus := width - k.size
	someWhole := slices.ContainsFunc(rows, func(r row) bool { return len(r.cells) == k.size })
	for i, row := range rows {
		from, to := filledRange(row.cells)
		switch {
		case !innerEmpty && to-from >= k.size && 2*padded > len(rows):
			rows[i].cells = row.cells[from:to]
		case surplus <= 0 || len(row.cells) != width || left > 0 && right > 0 && left+right > surplus:
		case left+right >= surplus && !someWhole:
			rows[i].cells = row.cells[min(left, surplus):][:k.size]
		}
	}
	return rows
}
