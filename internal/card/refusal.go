package card

import (
	"fmt"

	"github.com/gridjudge/gridjudge/internal/card/words"
	"github.com/gridjudge/gridjudge/internal/judge"
	"github.com/gridjudge/gridjudge/parse"
)

const (
	sudokuExample    = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	ticTacToeExample = "XO./.X./..O"
)

// ErrNoBoard stands in for the boards of a text that has none.
var ErrNoBoard = &parse.Error{Problem: parse.NoBoard, Cause: "no grid found in the text"}

// Refusal says privately why nothing could be judged, and shows a paste that works.
func Refusal(err *parse.Error) Card {
	return refusal([]judge.Report{{Paste: parse.Paste{Err: err}}})
}

func refusal(unreadable []judge.Report) Card {
	c := Card{Audience: Private, Title: "Can't read a board in that", Mood: Caution}
	if len(unreadable) == 1 {
		c.say(words.Capitalised(Cause(&unreadable[0])) + ".")
	} else {
		c.Paragraphs = append(c.Paragraphs, Paragraph{Items: causes(unreadable)})
	}
	c.Paragraphs = append(c.Paragraphs, Examples(unreadable[0].Err.Game)...)
	return c
}

// Examples show a paste of game that works.
func Examples(game parse.Game) (examples []Paragraph) {
	if game != parse.TicTacToe {
		examples = append(examples, Paragraph{Text: "A sudoku that works, with a dot for each empty cell", Code: sudokuExample})
	}
	if game != parse.Sudoku {
		examples = append(examples, Paragraph{Text: "A tic-tac-toe board that works, with a dot for each empty square", Code: ticTacToeExample})
	}
	return examples
}

// Cause says why a paste can't be read.
func Cause(r *judge.Report) string { return tamed(r.Err.Cause, 300) }

// causes lists the pastes that can't be read, by line.
func causes(reports []judge.Report) (items []string) {
	for i := range reports {
		if r := &reports[i]; r.Err != nil {
			items = append(items, fmt.Sprintf("Line %d: %s", r.Line, Cause(r)))
		}
	}
	return items
}
