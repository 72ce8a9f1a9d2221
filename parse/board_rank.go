package parse

import (
	"slices"
	"strings"
)

// rankOfBoard lets a line of dashes be an empty board only if nothing else is one.
func (r *reader) rankOfBoard(rows []row, cells []string) rank {
	blanks, marked := r.blanksIn(cells)
	switch {
	case !marked && (blanks&(ruleBlanks|numberBlank) != 0 || blanks == emptyBlank && rows[0].shape.walled || inProse(rows...) || r.isSmallSudoku()):
		return rankLastResort
	case r.isSmallSudoku(), r.game == TicTacToe && isUnderlinedRow(r.textOf(rows)):
		return rankSmallBoard
	}
	return rankBoard
}

// rankOfRefusal tells an attempt at a board from a scrap of chatter.
func (r *reader) rankOfRefusal(rows []row, cells []string, problem *flaw) rank {
	blanks, marked := r.blanksIn(cells)
	oneLine := len(rows) == 1 || rows[0].guessed
	switch {
	case r.enclosed && r.usualDialect && marked && r.isOverfull(cells, problem):
		return rankOverfull
	case !marked, r.game == TicTacToe && !strings.ContainsAny(strings.Join(cells, ""), "XxOo"):
		return rankLastResort
	case r.size >= classic.size && problem.distance <= 2*r.size:
		return rankDamaged
	case r.game == TicTacToe && oneLine && inProse(rows...) && blanks == 0:
		return rankLastResort
	case problem.distance <= r.area()/2 || len(rows) > r.size && !inProse(rows...) && (!oneLine || blanks != 0):
		return rankRefusal
	case r.kind == classic && oneLine && !inProse(rows...) && blanks != 0 && len(cells) > classic.size+classic.size/2 && r.passage.afterClassic:
		return rankRefusal // A line of a collection, cut short.
	}
	return rankLastResort
}

func (k kind) isOverfull(cells []string, problem *flaw) bool {
	return len(cells) > k.area() && problem.distance <= k.size && !k.isSmallSudoku() &&
		!slices.ContainsFunc(cells, func(cell string) bool { return len(cell) > 1 })
}

// isUnderlinedRow reports whether text, such as "_X_|___|_O_", may be one row of
// a drawing as well as a whole board.
func isUnderlinedRow(text string) bool {
	return len(text) == len("_X_|___|_O_") && text[0] == '_' && text[2:5] == "_|_" && text[6:9] == "_|_" && text[10] == '_'
}
