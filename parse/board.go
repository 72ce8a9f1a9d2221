package parse

import "slices"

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
		rows, cells = r.withoutClosingDots(rows, cells)
	}
	f := finding{start: rows[0].start, end: rows[len(rows)-1].end}
	if f.start >= f.end || !r.isWorthReading(len(cells)) {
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

// isWorthReading reports whether that many cells could give a board, or a
// refusal that helps.
func (r *reader) isWorthReading(cells int) bool {
	switch off := abs(cells - r.area()); {
	case !r.offered():
		return off <= fewCells
	case r.game == Sudoku && r.kind != classic:
		return off <= 2*r.size
	}
	return cells >= r.size
}

// withoutClosingDots drops dots at the very end of a board that has no use for them.
func (k kind) withoutClosingDots(rows []row, cells []string) ([]row, []string) {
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
