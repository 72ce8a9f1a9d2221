package validate_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/validate"
)

// walk records every board that play reaches from t. It has its own idea of a
// win, so that it shares nothing with the code under test.
func walk(t grid.TicTacToe, toMove grid.Mark, reached map[grid.TicTacToe]bool) {
	if reached[t] {
		return
	}
	reached[t] = true
	for _, l := range [][3]int{{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}} {
		if t[l[0]] != grid.Blank && t[l[0]] == t[l[1]] && t[l[1]] == t[l[2]] {
			return
		}
	}
	for i, mark := range t {
		if mark == grid.Blank {
			next := t
			next[i] = toMove
			walk(next, toMove.Opponent(), reached)
		}
	}
}

func TestEveryTicTacToeBoardAgreesWithTheGameTree(t *testing.T) {
	for _, first := range []grid.Mark{grid.X, grid.O} {
		reached := map[grid.TicTacToe]bool{}
		walk(grid.TicTacToe{}, first, reached)
		if len(reached) != 5478 {
			t.Fatalf("play reaches %d boards, want 5478", len(reached))
		}
		for n := range 19683 {
			var board grid.TicTacToe
			for i, rest := 0, n; rest > 0; i, rest = i+1, rest/3 {
				board[i] = grid.Mark(rest % 3)
			}
			faults := validate.TicTacToe(board, first)
			if (faults == nil) != reached[board] {
				t.Fatalf("%v with %v first: faults %v, reachable %v", board, first, faults, reached[board])
			}
			for _, f := range faults {
				if len(f.Cells) == 0 {
					t.Fatalf("%v: fault %q marks no cell", board, f.Rule)
				}
			}
		}
	}
}

func TestTicTacToeNamesTheRuleAndItsCells(t *testing.T) {
	for squares, want := range map[string]string{
		"XX.......": "take turns [r1c1 r1c2]",
		"O........": "take turns [r1c1]",
		"XXXOO.O..": "win ends the game [r1c1 r1c2 r1c3 r2c1 r2c2 r3c1]",
		"OOOXX.X.X": "win ends the game [r1c1 r1c2 r1c3 r2c1 r2c2 r3c1 r3c3]",
		"XXXOOO...": "one winner [r1c1 r1c2 r1c3 r2c1 r2c2 r2c3]",
		"XXXOOOXX.": "take turns [r1c1 r1c2 r1c3 r3c1 r3c2]; one winner [r1c1 r1c2 r1c3 r2c1 r2c2 r2c3]",
	} {
		var board grid.TicTacToe
		for i, symbol := range squares {
			board[i] = grid.Mark(strings.IndexRune(".XO", symbol))
		}
		var got []string
		for _, f := range validate.TicTacToe(board, grid.X) {
			got = append(got, fmt.Sprint(f.Rule, " ", f.Cells))
		}
		if strings.Join(got, "; ") != want {
			t.Errorf("%s: got %q, want %q", squares, got, want)
		}
	}
}
