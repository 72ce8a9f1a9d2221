package parse

import (
	"slices"
	"strings"

	"github.com/gridjudge/gridjudge/grid"
)

const (
	puzzleHeading = "[Puzzle]"
	stateHeading  = "[State]"
)

// joinGames makes one board of the grids that a program writes for one game:
// the givens, then the player's digits, and perhaps the pencil marks.
func joinGames(text string, found []finding) []finding {
	joined := found[:0]
	for len(found) > 0 {
		parts := gameParts(text, found)
		game := found[0]
		if parts > 1 {
			game.Sudoku, game.end = joinGame(found[:parts]), found[parts-1].end
		}
		joined, found = append(joined, game), found[parts:]
	}
	return joined
}

// gameParts counts the first findings that are one game.
func gameParts(text string, found []finding) int {
	continues := func(i int) (between string, ok bool) {
		if i >= len(found) || found[i-1].Sudoku == nil || found[i].Sudoku == nil || found[i].size != found[0].size || found[i].size == 0 {
			return "", false
		}
		return text[found[i-1].end:found[i].start], true
	}
	if between, ok := continues(1); ok && strings.Contains(between, stateHeading) {
		return 2
	}
	parts := 1
	for ; parts < 3; parts++ {
		between, ok := continues(parts)
		if !ok || !isSimpleSudokuSeam(between) || !extends(found[parts].Sudoku, found[0].Sudoku) {
			break
		}
	}
	if parts == 2 && found[1].Sudoku.IsFull() && !found[0].Sudoku.IsFull() {
		return 1 // A puzzle and its solution.
	}
	return parts
}

// isSimpleSudokuSeam reports whether text is the bottom of one frame with stars
// for corners and the top of the next.
func isSimpleSudokuSeam(text string) bool {
	return strings.Count(text, "*") == 4 && strings.Trim(text, "*-—|>\\ \u00a0\r\n") == "" && strings.ContainsAny(text, "-—")
}

func extends(state, givens *grid.Sudoku) bool {
	for i, digit := range givens.Digits {
		if digit != 0 && state.Digits[i] != digit {
			return false
		}
	}
	return true
}

func joinGame(parts []finding) *grid.Sudoku {
	givens, game := parts[0].Sudoku, parts[1].Sudoku
	game.Placed = make([]bool, len(game.Digits))
	for i, digit := range game.Digits {
		game.Placed[i] = digit != 0 && digit != givens.Digits[i]
	}
	if pencil := parts[len(parts)-1].Sudoku; len(parts) > 2 && pencil.Marks != nil {
		game.Marks = slices.Clone(pencil.Marks)
		for i, digit := range pencil.Digits {
			if game.Digits[i] != 0 {
				game.Marks[i] = 0
			} else if digit != 0 {
				game.Marks[i] = digit.Set()
			}
		}
	}
	return game
}
