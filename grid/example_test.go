package grid_test

import (
	"fmt"

	"github.com/gridjudge/gridjudge/grid"
)

func ExampleSudoku() {
	board := grid.NewSudoku(4)
	board.Digits[0], board.Digits[6] = 1, 3
	board.Placed = make([]bool, 16)
	board.Placed[6] = true

	fmt.Println(board)
	fmt.Println(board.Givens())
	fmt.Println(board.Cells(grid.House{Rule: grid.Box, Index: 1}))
	// Output:
	// 1.....3.........
	// 1...............
	// [r1c3 r1c4 r2c3 r2c4]
}

func ExampleBoxShape() {
	fmt.Println(grid.BoxShape(6))
	fmt.Println(grid.BoxShape(12))
	// Output:
	// 2 3
	// 3 4
}

func ExampleDigitSet() {
	marks := grid.AllDigits(4) &^ grid.Digit(2).Set()
	for d := range marks.All() {
		fmt.Print(d)
	}
	// Output: 134
}

func ExampleTicTacToe_Lines() {
	board := grid.TicTacToe{0: grid.X, 4: grid.X, 8: grid.X}
	fmt.Println(board, board.Lines(grid.X))
	// Output: X...X...X [[r1c1 r2c2 r3c3]]
}
