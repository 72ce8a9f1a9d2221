package parse_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/gridjudge/gridjudge/parse"
)

func ExampleText() {
	for _, paste := range parse.Text("O to move: ||❌⭕⬜ / ⬜❌⬜ / ⬜⬜⬜|| who wins?", parse.AnyGame) {
		fmt.Println(paste.TicTacToe, "hidden:", paste.Spoiler)
	}
	// Output: XO..X.... hidden: true
}

func ExampleText_refusal() {
	paste := parse.Text("XO.\n.XO.\n..X", parse.TicTacToe)[0]
	fmt.Println(paste.Err)
	// Output: row 2 has 4 cells
}

func ExampleStream() {
	file := strings.NewReader(`puzzle,rating
53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79,1.2
53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..7,1.2
`)
	for paste, err := range parse.Stream(file, parse.Sudoku) {
		switch {
		case err != nil:
			log.Fatal(err)
		case paste.Err != nil:
			fmt.Printf("line %d: %s\n", paste.Line, paste.Err)
		default:
			fmt.Printf("line %d: %d givens\n", paste.Line, paste.Sudoku.Filled())
		}
	}
	// Output:
	// line 2: 30 givens
	// line 3: 80 cells, 81 needed
}

func ExampleUnseenRules() {
	fmt.Println(parse.UnseenRules("Sunday's anti-knight"))
	fmt.Println(parse.UnseenRules("It needs an X-wing"))
	// Output:
	// [the word "anti-knight"]
	// []
}
