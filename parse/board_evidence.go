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
	text := r.textOf(rows)
	blanks, _ := r.blanksIn(cells)
	zeroForO := slices.Contains(cells, "0")
	drawn := strings.ContainsAny(text, "\n/|,[\"'")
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
		isSignOff := strings.HasPrefix(letters, signOff) && onlyLetters && !strings.Contains(letters, "xx") && !strings.Contains(letters, "oo") ||
			strings.HasPrefix(strings.ToLower(line[:1])+line[1:], signOff)
		inSentence := onlyLetters && inProse(rows...) && rows[0].shape.grouping == packedRow
		return !isSignOff && !inSentence
	}
	if slices.ContainsFunc(rows, func(row row) bool { return row.cells[0] != row.cells[2] }) {
		return true
	}
	return blanks != 0 && slices.ContainsFunc(rows, func(row row) bool { return r.blankOf(row.cells[1]) == 0 })
}
