package validate_test

import (
	"fmt"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/validate"
)

func ExampleSudoku() {
	board := grid.NewSudoku(9)
	board.Digits[0], board.Digits[1] = 5, 5

	for _, fault := range validate.Sudoku(board) {
		fmt.Println(fault.Digit, "repeats in", fault.Houses, "at", fault.Cells)
	}
	// Output: 5 repeats in [row 1 box 1] at [r1c1 r1c2]
}

func ExampleTicTacToe() {
	board := grid.TicTacToe{4: grid.O}

	fmt.Println(validate.TicTacToe(board, grid.X)[0].Rule)
	fmt.Println(validate.TicTacToe(board, grid.O) == nil)
	// Output:
	// take turns
	// true
}
