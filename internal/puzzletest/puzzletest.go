// Package puzzletest makes classic sudokus for tests and benchmarks. The same
// seed always gives the same boards.
package puzzletest

import (
	"math/rand/v2"
	"strings"

	"github.com/gridjudge/gridjudge/grid"
)

const (
	size  = grid.ClassicSize
	cells = size * size
)

// Sudoku returns the board that line spells out, one [grid.Digit.Symbol] a
// cell, with '0' also standing for an empty one. It panics on anything else.
func Sudoku(line string) *grid.Sudoku {
	side := grid.MinSize
	for side*side < len(line) {
		side++
	}
	s := grid.NewSudoku(side)
	for i, symbol := range []byte(strings.ReplaceAll(line, "0", ".")) {
		for s.Digits[i].Symbol() != symbol && int(s.Digits[i]) < side {
			s.Digits[i]++
		}
	}
	if s.String() != strings.ReplaceAll(line, "0", ".") {
		panic("puzzletest: not a sudoku: " + line)
	}
	return s
}

// Solved returns a random full grid that breaks no rule.
func Solved(rng *rand.Rand) *grid.Sudoku {
	s := grid.NewSudoku(size)
	// The boxes on a diagonal share no line, and any filling can be finished.
	for box := range 3 {
		for i, d := range rng.Perm(size) {
			s.Digits[(3*box+i/3)*size+3*box+i%3] = grid.Digit(d + 1)
		}
	}
	return Disguise(rng, s.With(Solutions(s, 1)[0]))
}

// Unique returns a random puzzle with one solution and no given to spare.
func Unique(rng *rand.Rand) (puzzle, solution *grid.Sudoku) {
	solution = Solved(rng)
	puzzle = solution.Givens()
	for _, i := range rng.Perm(cells) {
		puzzle.Digits[i] = 0
		if Count(puzzle, 2) > 1 {
			puzzle.Digits[i] = solution.Digits[i]
		}
	}
	return puzzle, solution
}

// Disguise returns the digits of the classic board s relabelled, perhaps
// transposed, and with its rows, columns, bands and stacks shuffled.
func Disguise(rng *rand.Rand, s *grid.Sudoku) *grid.Sudoku {
	rows, cols, labels := shuffledLines(rng), shuffledLines(rng), rng.Perm(size)
	transpose := rng.IntN(2) == 1
	disguised := grid.NewSudoku(size)
	for i := range cells {
		row, col := rows[i/size], cols[i%size]
		if transpose {
			row, col = col, row
		}
		if d := s.Digits[row*size+col]; d != 0 {
			disguised.Digits[i] = grid.Digit(labels[d-1] + 1)
		}
	}
	return disguised
}

// shuffledLines returns an order of the nine lines that keeps boxes whole.
func shuffledLines(rng *rand.Rand) []int {
	lines := make([]int, 0, size)
	for _, band := range rng.Perm(3) {
		for _, line := range rng.Perm(3) {
			lines = append(lines, 3*band+line)
		}
	}
	return lines
}
