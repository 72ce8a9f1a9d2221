package parse

import (
	"slices"
	"strings"

	"github.com/gridjudge/gridjudge/grid"
)

// believable reports whether rows are meant as a board of this kind at all.
// Text that nobody offered as one needs much more to show for it.
func (r *reader) believable(rows []row, cells []string, problem *flaw) bool {
	switch {
	case r.size != classic.size && r.game == Sudoku:
		return r.believableAtOtherSize(rows, cells, problem)
	case r.offered():
		return true
	case problem != nil && r.problemOf(problem) == Malformed:
		return false
	case r.game == TicTacToe:
		return r.looksLikeTicTacToe(rows, cells, problem)
	}
	blanks, _ := r.blanksIn(cells)
	drawn := rows[0].shape.walled || blanks&^(zeroBlank|emptyBlank) != 0 && blanks&zeroBlank == 0
	if blanks == 0 && arePencilCells(cells) {
		return true
	}
	return slices.ContainsFunc(alignments(roughDigits(cells)), func(digits grid.Digits) bool {
		return looksLikeSudoku(digits, drawn && problem == nil)
	})
}

// believableAtOtherSize keeps a piece of a 9×9 board from passing for a small
// one, and a damaged 9×9 board from being explained as one of another size.
func (r *reader) believableAtOtherSize(rows []row, cells []string, problem *flaw) bool {
	if r.size > classic.size {
		return problem == nil || problem.distance <= 2*r.size
	}
	filled, tooHigh := 0, 0
	for _, digit := range roughDigits(cells) {
		filled += int(min(digit, 1))
		if int(digit) > r.size {
			tooHigh++
		}
	}
	ownLines := !slices.ContainsFunc(rows, func(row row) bool { return row.joined })
	if problem != nil {
		return problem.distance <= r.size && tooHigh <= 1 && len(rows) > 1 && !rows[0].guessed
	}
	cutShort := r.passage.afterClassic && rows[0].guessed
	// No puzzle has fewer than 4 clues at 4×4, or 8 at 6×6.
	return ownLines || filled >= 2*r.size-grid.MinSize && !cutShort
}

// roughDigits reads what digits it can, with 0 for everything else.
func roughDigits(cells []string) grid.Digits {
	digits := make(grid.Digits, len(cells))
	for i, cell := range cells {
		if isMarkedCell(cell) {
			cell = cell[1:2]
		}
		if len(cell) == 1 && isDigit(cell[0]) {
			digits[i] = grid.Digit(cell[0] - '0')
		}
	}
	return digits
}

// alignments returns the boards that digits would be, had the cells been lost
// or gained after each of the rows.
func alignments(digits grid.Digits) []grid.Digits {
	if len(digits) == classicCells {
		return []grid.Digits{digits}
	}
	var boards []grid.Digits
	for head := 0; head < len(digits) && head <= classicCells; head += classic.size {
		board := make(grid.Digits, classicCells)
		tail := digits[max(head, len(digits)-(classicCells-head)):]
		copy(board, digits[:head])
		copy(board[classicCells-len(tail):], tail)
		boards = append(boards, board)
	}
	return boards
}

const (
	minClues, minDifferentDigits = 8, 5
	// randomClashes is the clashing pairs to be expected of 81 random digits.
	randomClashes = 90
)

// looksLikeSudoku tells a puzzle, even a mistyped one, from a long number or a
// table, whose digits clash as often as chance has it. A board that is drawn
// with walls or blank signs needs only a fair spread of digits.
func looksLikeSudoku(digits grid.Digits, drawn bool) bool {
	var used grid.DigitSet
	filled := 0
	for _, digit := range digits {
		if digit != 0 {
			used, filled = used|digit.Set(), filled+1
		}
	}
	if filled < minClues || used.Len() < minDifferentDigits {
		return false
	}
	byChance := randomClashes * filled * filled / (classicCells * classicCells)
	return clashes(digits) <= fewCells+byChance/3 || drawn && used.Len() >= classic.size-1 && filled <= classicCells*2/3
}

// clashes counts the pairs of equal digits in the houses of a 9×9 board.
func clashes(digits grid.Digits) int {
	var counts [3 * grid.ClassicSize][16]uint8
	total := 0
	for i, digit := range digits[:min(len(digits), classicCells)] {
		if digit != 0 {
			for _, house := range housesOf(i) {
				total += int(counts[house][digit&15])
				counts[house][digit&15]++
			}
		}
	}
	return total
}

// rawLength is how many bytes rows took up before the text was cleaned.
func (v view) rawLength(rows []row) int {
	return int(v.origin[rows[len(rows)-1].end-1] - v.origin[rows[0].start])
}

// looksLikeTicTacToe tells a board from a sketch with one kind of mark, a
// sign-off such as "xoxoxo..." and faces such as "x_x o_o x_x".
func (r *reader) looksLikeTicTacToe(rows []row, cells []string, problem *flaw) bool {
	has := func(mark grid.Mark) bool {
		return slices.ContainsFunc(cells, func(cell string) bool { return markOf(cell) == mark })
	}
	if !has(grid.X) || !has(grid.O) {
		return false
	}
	text := r.text[rows[0].start:rows[len(rows)-1].end]
	blanks, _ := r.blanksIn(cells)
	zeroForO := slices.Contains(cells, "0")
	drawn := strings.ContainsAny(text, "\n/|[\"'")
	inProse := rows[0].proseBefore || rows[len(rows)-1].proseAfter
	switch {
	case problem != nil:
		return drawn && len(rows) == r.size && !zeroForO && blanks&^numberBlank != 0 || strings.Count(text, "|") >= r.size && !problem.ambiguous
	case drawn, r.rawLength(rows) > 2*len(text): // Emoji are long, and no sign-off.
		return true
	case zeroForO:
		return strings.Contains(text, " ") || strings.Contains(text, "X")
	case rows[0].guessed:
		line := strings.Join(cells, "")
		letters := strings.ToLower(strings.TrimRight(line, "."))
		onlyLetters := only(letters, "xo")
		signOff := strings.HasPrefix(letters, "xoxo") && onlyLetters && !strings.Contains(letters, "xx") && !strings.Contains(letters, "oo") ||
			strings.HasPrefix(strings.ToLower(line[:1])+line[1:], "xoxo")
		inSentence := onlyLetters && inProse && rows[0].shape.grouping == packedRow
		return !signOff && !inSentence
	}
	if slices.ContainsFunc(rows, func(row row) bool { return row.cells[0] != row.cells[2] }) {
		return true
	}
	return blanks != 0 && slices.ContainsFunc(rows, func(row row) bool { return r.blankOf(row.cells[1]) == 0 })
}
