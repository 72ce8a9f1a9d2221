package parse

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	// fewCells is how far from whole a sudoku may be and still be NearlyWhole.
	fewCells = 3
	// maxQuote is the most characters of a paste that a cause repeats.
	maxQuote = 9
)

// A flaw is why rows are no board.
type flaw struct {
	cause string
	// distance is how many cells are missing, extra or wrong.
	distance  int
	ambiguous bool
}

// readBoard records rows as one board, or as the refusal that says why not.
func (r *reader) readBoard(rows []row) {
	rows, cells := r.withoutFullStop(rows, allCells(rows))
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

// misshapen checks the number and lengths of the rows.
func (k kind) misshapen(rows []row, cells []string) *flaw {
	if len(rows) == k.size && !slices.ContainsFunc(rows, func(r row) bool { return len(r.cells) != k.size || r.fault != "" }) {
		return k.unevenBands(rows)
	}
	total := &flaw{cause: fmt.Sprintf("%d cells, %d needed", len(cells), k.area()), distance: abs(len(cells) - k.area())}
	if k.game == TicTacToe && len(cells) < k.area() {
		if blanks, _ := k.blanksIn(cells); blanks == 0 {
			total.cause += "; blanks typed as spaces get lost, so write them as dots"
			return total
		}
	}
	if len(rows) == 1 || !slices.ContainsFunc(rows, func(r row) bool { return !r.guessed }) {
		if rows[0].fault == "" {
			total.distance = max(total.distance, 1)
			return total
		}
	}
	var causes []string
	distance := abs(len(rows)-k.size) * k.size
	for i, row := range rows {
		if len(row.cells) == k.size && row.fault == "" {
			continue
		}
		if distance += max(abs(len(row.cells)-k.size), 1); len(causes) < 2 {
			causes = append(causes, k.rowFault(rows, i))
		}
	}
	if len(rows) != k.size && rows[0].fault == "" {
		causes = slices.Insert(causes, 0, fmt.Sprintf("%d rows, %d needed", len(rows), k.size))
	}
	return &flaw{cause: strings.Join(causes[:min(len(causes), 2)], ", and "), distance: max(distance, total.distance)}
}

func (k kind) rowFault(rows []row, i int) string {
	switch row := rows[i]; {
	case row.fault != "":
		return fmt.Sprintf("row %d %s", i+1, row.fault)
	case len(row.cells) == 1:
		return fmt.Sprintf("row %d has 1 cell", i+1)
	case !row.guessed:
		return fmt.Sprintf("row %d has %d cells", i+1, len(row.cells))
	}
	first := i
	for first > 0 && rows[first].joined {
		first--
	}
	return fmt.Sprintf("rows %d to %d have %d cells", first+1, i+1, len(allCells(rows[first:i+1])))
}

// unevenBands catches a row lost from one band and a row too many in another.
func (k kind) unevenBands(rows []row) *flaw {
	var starts []int
	for i, row := range rows[1:] {
		if row.gap > 0 {
			starts = append(starts, i+1)
		}
	}
	for _, start := range starts {
		if len(starts) == k.size/k.band-1 && len(starts) > 1 && start%k.band != 0 {
			return &flaw{cause: fmt.Sprintf("a band ends after row %d, but each needs %d rows", start, k.band), distance: k.size}
		}
	}
	return nil
}

// strayAt names the i-th cell, which can't be one.
func (k kind) strayAt(cells []string, i, count int) *flaw {
	return &flaw{cause: fmt.Sprintf("%s at row %d, column %d", describe(cells[i]), i/k.size+1, i%k.size+1), distance: count}
}

func describe(cell string) string {
	r, length := utf8.DecodeRuneInString(cell)
	switch {
	case cell == "":
		return "an empty cell"
	case len(cell) <= maxQuote && allDigits(strings.TrimPrefix(cell, "-")):
		return "the value " + cell
	case length < len(cell):
		return "more than one character"
	case unicode.IsLetter(r):
		return fmt.Sprintf("the letter '%c'", r)
	case unicode.In(r, unicode.P, unicode.S, unicode.N) && r != utf8.RuneError:
		return fmt.Sprintf("the character '%c'", r)
	}
	return fmt.Sprintf("the character %U", r)
}

// mixedBlanks names a blank that is written unlike most. It is more likely a
// stray sign that fills the place of a missing cell.
func (k kind) mixedBlanks(cells []string) *flaw {
	var counts [8]int
	total := 0
	for _, cell := range cells {
		if blank := k.blankOf(cell); blank != 0 {
			counts[bits.TrailingZeros16(uint16(blank))]++
			total++
		}
	}
	most := slices.Max(counts[:])
	if most == total {
		return nil
	}
	usual := blankSet(1) << slices.Index(counts[:], most)
	problem := k.strayAt(cells, slices.IndexFunc(cells, func(cell string) bool { return k.blankOf(cell)&^usual != 0 }), total-most)
	problem.cause += ", where the other blanks are written differently"
	return problem
}

func (k kind) problemOf(f *flaw) Problem {
	switch {
	case f.ambiguous:
		return Ambiguous
	case f.distance <= min(fewCells, k.size/3):
		return NearlyWhole
	}
	return Malformed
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
