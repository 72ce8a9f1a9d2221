package parse

import (
	"cmp"
	"slices"
	"strings"
)

// trimFields turns one field for each cell into cells.
func (k kind) trimFields(rows []row, framed bool) []row {
	for i := range rows {
		cells := slices.Clone(rows[i].cells)
		for j, field := range cells {
			cells[j] = strings.TrimSpace(field)
			if last := len(cells) - 1; !framed && (j == 0 || j == last) && last > 1 {
				pad := max((len(rows[i].cells[1])-1)/2, 1)
				cells[j] = k.edgeCell(field, j == 0, pad, i == 0 && j == 0 || i == len(rows)-1 && j == last)
			}
			// Some draw a row's rule through its cells: "_X_|___|_O_".
			if len(cells[j]) > 1 {
				cells[j] = strings.Trim(cells[j], "_")
			}
		}
		rows[i].cells, rows[i].shape = cells, shape{walled: true}
	}
	return rows
}

// edgeCell returns the cell in the field outside a row's first or last wall.
// Only at a board's two ends may chatter stand where a blank is.
func (k kind) edgeCell(field string, leads bool, pad int, endsBoard bool) string {
	words := strings.Fields(field)
	if len(words) == 0 {
		return ""
	}
	nearest, others := words[0], words[1:]
	distance := leading(field, " ")
	if leads {
		nearest, others = words[len(words)-1], words[:len(words)-1]
		distance = trailing(field, " ")
	}
	nearest = k.withoutSigns(nearest, leads)
	isProse := func(word string) bool { return len(word) > 1 && !k.allCells(word) }
	switch {
	case len(others) == 0 && (!isProse(nearest) || !endsBoard):
		return nearest
	case !slices.ContainsFunc(words, isProse):
		if _, isLabel := labelOf(words[0]); leads && len(words) == 2 && isLabel {
			return nearest
		}
	case distance <= pad && (len(nearest) == 1 && !isEnglishLetter(nearest) || k.allCells(nearest) && k.hasMark(nearest)):
		return nearest
	case endsBoard:
		return ""
	}
	return strings.TrimSpace(field)
}

// withoutSigns cuts a word at the punctuation that is nearest to the wall, so
// that "board:X" and "O)" give their cells.
func (k kind) withoutSigns(word string, leads bool) string {
	const signs = `*~:;,=?!()[]"`
	if k.allCells(word) && (leads || k.game == Sudoku) || len(word) == 1 {
		return word
	}
	if leads {
		return cmp.Or(word[strings.LastIndexAny(word, signs)+1:], word)
	}
	if end := strings.IndexAny(word, signs); end > 0 {
		word = word[:end]
	}
	return withoutFullStop(word)
}

// withoutPadding keeps the middle line of each row of a tic-tac-toe board that
// is drawn with squares two or three lines high.
func (k kind) withoutPadding(rows []row) []row {
	if k.game != TicTacToe || len(rows) < 2*k.size || len(rows) > k.area() {
		return rows
	}
	var middles []row
	line := 0
	for i, row := range rows {
		if line++; i == 0 || row.gap > 0 {
			line = 0
		}
		if blanks, marked := k.blanksIn(row.cells); line == 1 {
			middles = append(middles, row)
		} else if marked || blanks != emptyBlank {
			return rows
		}
	}
	return middles
}
