package parse

import (
	"slices"
	"strings"
)

const (
	// fewCells is how far from whole a sudoku may be and still be NearlyWhole.
	fewCells = 3
	// maxQuote is the most characters of a paste that a cause repeats.
	maxQuote = 9
)

// readBoard records rows as one board, or as the refusal that says why not.
func (r *reader) readBoard(rows []row) {
	cells := allCells(rows)
	if !r.enclosed {
		rows, cells = r.withoutFullStop(rows, cells)
	}
	f := finding{start: rows[0].start, end: rows[len(rows)-1].end}
	if len(cells) < r.size || r.size != classic.size && r.game == Sudoku && abs(len(cells)-r.area()) > 2*r.size || f.start >= f.end || !r.offered() && abs(len(cells)-r.area()) > fewCells {
		return
	}
	problem := r.misshapen(rows, cells)
	if problem == nil && r.game == Sudoku {
		f.Sudoku, problem = r.sudoku(cells)
	} else if problem == nil {
		f.TicTacToe, problem = r.ticTacToe(cells)
	}
	if !r.believable(rows, cells, problem) {
		return
	}
	if problem == nil {
		f.rank = r.rankOfBoard(rows, cells)
		if r.readRemovals(&f); f.rank == rankLastResort {
			f.distance = r.area() / 2
		}
	} else {
		f.Err = &Error{Problem: r.problemOf(problem), Game: r.game, Cause: problem.cause}
		f.rank, f.distance = r.rankOfRefusal(rows, cells, problem), problem.distance
	}
	r.add(f)
}

// withoutFullStop drops dots at the very end of a board that has no use for them.
func (k kind) withoutFullStop(rows []row, cells []string) ([]row, []string) {
	end := len(cells)
	for end > 0 && cells[end-1] == "." {
		end--
	}
	dots := len(cells) - end
	if dots == 0 || dots > len("...") {
		return rows, cells
	}
	if blanks, _ := k.blanksIn(cells[:end]); blanks&dotBlank != 0 || blanks == 0 && end != k.area() {
		return rows, cells
	}
	rows = slices.Clone(rows)
	for dots > 0 {
		last := &rows[len(rows)-1]
		cut := min(dots, len(last.cells))
		if last.cells, dots = last.cells[:len(last.cells)-cut], dots-cut; len(last.cells) == 0 && len(rows) > 1 {
			rows = rows[:len(rows)-1]
		}
	}
	return rows, cells[:end]
}

// rankOfBoard lets a line of dashes be an empty board only if nothing else is one.
func (r *reader) rankOfBoard(rows []row, cells []string) rank {
	blanks, marked := r.blanksIn(cells)
	inProse := rows[0].proseBefore || rows[len(rows)-1].proseAfter
	switch {
	case !marked && (blanks&(ruleBlanks|numberBlank) != 0 || blanks == emptyBlank && rows[0].shape.walled || inProse || r.isSmallSudoku()):
		return rankLastResort
	case r.isSmallSudoku(), r.game == TicTacToe && isUnderlinedRow(r.text[rows[0].start:rows[len(rows)-1].end]):
		return rankSmallBoard
	}
	return rankBoard
}

func (k kind) isOverfull(cells []string, problem *flaw) bool {
	return len(cells) > k.area() && problem.distance <= k.size && !k.isSmallSudoku() &&
		!slices.ContainsFunc(cells, func(cell string) bool { return len(cell) > 1 })
}

// rankOfRefusal tells an attempt at a board from a scrap of chatter.
func (r *reader) rankOfRefusal(rows []row, cells []string, problem *flaw) rank {
	blanks, marked := r.blanksIn(cells)
	inProse := rows[0].proseBefore || rows[len(rows)-1].proseAfter
	oneLine := len(rows) == 1 || rows[0].guessed
	switch {
	case r.enclosed && r.usualDialect && marked && r.isOverfull(cells, problem):
		return rankOverfull
	case !marked, r.game == TicTacToe && !strings.ContainsAny(strings.Join(cells, ""), "XxOo"):
		return rankLastResort
	case r.size >= classic.size && problem.distance <= 2*r.size:
		return rankDamaged
	case r.game == TicTacToe && oneLine && inProse && blanks == 0:
		return rankLastResort
	case problem.distance <= r.area()/2 || len(rows) > r.size && !inProse && (!oneLine || blanks != 0):
		return rankRefusal
	case r.kind == classic && oneLine && !inProse && blanks != 0 && len(cells) > classic.size+classic.size/2 && r.passage.afterClassic:
		return rankRefusal // A line of a collection, cut short.
	}
	return rankLastResort
}
