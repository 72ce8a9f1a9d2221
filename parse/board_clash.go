package parse

import "github.com/gridjudge/gridjudge/grid"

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

// housesOf numbers the row, column and box of a cell of a 9×9 board.
func housesOf(i int) [3]int {
	row, col := i/9, i%9
	return [3]int{row, 9 + col, 18 + row/3*3 + col/3}
}
