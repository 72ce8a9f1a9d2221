package parse

import (
	"fmt"
	"io"
	"iter"
	"strings"

	"github.com/gridjudge/gridjudge/grid"
)

// Text returns every board in text, or the refusal that stands for it, in order.
func Text(text string, game Game) []Paste {
	var pastes []Paste
	var cells []byte
	start, spoiler := 0, strings.Contains(text, "||")
	alphabet, want := ".0123456789", 81
	if game == TicTacToe {
		alphabet, want = ".XO", 9
	}
	for i, line := range strings.Split(text, "\n") {
		for word := range strings.FieldsFuncSeq(line, func(r rune) bool { return strings.ContainsRune(" \r/|`,[]\"'", r) }) {
			if strings.Trim(word, alphabet) != "" {
				break
			}
			if len(cells) == 0 {
				start = i + 1
			}
			if cells = append(cells, word...); len(cells) == want {
				paste := Paste{Line: start, Spoiler: spoiler}
				if game == TicTacToe {
					paste.TicTacToe = new(grid.TicTacToe)
					for i, c := range cells {
						paste.TicTacToe[i] = grid.Mark(strings.IndexByte(alphabet, c))
					}
				} else {
					paste.Sudoku = grid.NewSudoku(grid.ClassicSize)
					for i, c := range cells {
						paste.Sudoku.Digits[i] = grid.Digit(max(c, '0') - '0')
					}
				}
				pastes, cells = append(pastes, paste), nil
				break
			}
		}
	}
	switch {
	case game == AnyGame:
	case len(cells) > 0:
		cause := fmt.Sprintf("%d cells, %d needed", len(cells), want)
		pastes = append(pastes, Paste{Line: start, Err: &Error{Problem: Malformed, Game: game, Cause: cause}})
	case len(pastes) == 0:
		pastes = append(pastes, Paste{Line: 1, Err: &Error{Problem: NoBoard, Cause: "no grid found in the text"}})
	}
	return pastes
}

// Stream is [Text] for a file.
func Stream(r io.Reader, game Game) iter.Seq2[Paste, error] {
	return func(yield func(Paste, error) bool) {
		text, err := io.ReadAll(r)
		if err != nil {
			yield(Paste{}, err)
			return
		}
		for _, paste := range Text(string(text), game) {
			if !yield(paste, nil) {
				return
			}
		}
	}
}

// UnseenRules says why a post may carry rules that its boards don't show.
func UnseenRules(text string) []string {
	for word := range strings.FieldsSeq(strings.ToLower(text)) {
		if word == "killer" || word == "thermo" || word == "anti-knight" || word == "variant" {
			return []string{fmt.Sprintf("the word %q", word)}
		}
	}
	return nil
}
