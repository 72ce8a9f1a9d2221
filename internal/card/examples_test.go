package card_test

import (
	"slices"
	"strings"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/judge"
	"github.com/gridjudge/gridjudge/internal/puzzletest"
	"github.com/gridjudge/gridjudge/parse"
)

const (
	lowerRows = puzzletest.LowerRows
	sound     = puzzletest.Sound
	clashing  = puzzletest.Clashing
	dead      = puzzletest.Dead
	ambiguous = puzzletest.Ambiguous
	solved    = puzzletest.Solution
)

// An example is a post whose card, and every card behind its buttons, is worth reading.
type example struct {
	name string
	post judge.Post
}

func text(pasted string, game parse.Game) (post judge.Post) {
	post.AddText(pasted, game)
	return post
}

func sudoku(pasted string) judge.Post    { return text(pasted, parse.Sudoku) }
func ticTacToe(pasted string) judge.Post { return text(pasted, parse.TicTacToe) }

// linked is a board as a setter's link gives it.
func linked(cells string, setter parse.Setter, clues ...grid.Clue) judge.Post {
	s := puzzletest.Sudoku(cells)
	s.Clues = clues
	return judge.Post{Pastes: []parse.Paste{{Sudoku: s, Setter: &setter, Line: 1}}}
}

// marked gives every open cell every pencil mark, less those that are lost.
func marked(post judge.Post, lost ...grid.Candidate) judge.Post {
	s := post.Pastes[0].Sudoku
	s.Marks = slices.Repeat([]grid.DigitSet{grid.AllDigits(s.Size)}, len(s.Digits))
	for _, mark := range lost {
		s.Marks[mark.Cell.Index(s.Size)] &^= mark.Digit.Set()
	}
	return post
}

func examples() []example {
	cage := grid.Clue{Rule: grid.KillerCage, Cells: []grid.Cell{{Col: 0}, {Col: 1}}, Value: 3}
	otherCage := grid.Clue{Rule: grid.KillerCage, Cells: []grid.Cell{{Row: 3, Col: 2}, {Row: 3, Col: 3}}, Value: 7}
	unread := parse.Setter{Unread: []string{"a drawing"}}
	trueMark := grid.Candidate{Cell: grid.Cell{Row: 8}, Digit: 3}
	lines := func(boards ...string) judge.Post { return sudoku(strings.Join(boards, "\n")) }
	return []example{
		{"unique", sudoku(sound)},
		{"conflicts", sudoku(clashing)},
		{"no solution", sudoku(dead)},
		{"two solutions", sudoku(ambiguous)},
		{"empty", sudoku(strings.Repeat(".", 81))},
		{"solved", sudoku(solved)},
		{"one cell from solved", sudoku("." + solved[1:])},
		{"full, with a wrong digit of the player's", sudoku("+3" + solved[1:])},
		{"conflicts in spoiler bars", sudoku("||" + clashing + "||")},

		{"right so far", marked(sudoku("53+4.7...." + lowerRows))},
		{"a wrong digit and a lost mark", marked(sudoku("53+1.7...."+lowerRows), trueMark)},
		{"a lost mark", marked(sudoku(sound), trueMark)},
		{"progress on dead givens", sudoku("531+67...." + lowerRows)},
		{"progress that leaves ambiguous givens open", sudoku("....+7...." + lowerRows)},
		{"progress that decides ambiguous givens", sudoku("+5........" + lowerRows)},
		{"progress that decides ambiguous givens, and a lost mark", marked(sudoku("+5........"+lowerRows), trueMark)},
		{"progress that kills ambiguous givens", sudoku("+1........" + lowerRows)},

		{"unique, with a variant named", sudoku("my killer: " + sound)},
		{"ambiguous, with a variant named", sudoku("my killer: " + ambiguous)},
		{"dead givens, with a variant named", sudoku("my jigsaw: 531+67...." + lowerRows)},
		{"a box conflict, with a variant named", sudoku("my jigsaw: 5.........5" + strings.Repeat(".", 70))},
		{"unique, with an unread drawing", linked(sound, unread)},
		{"full, with an unread drawing", linked(solved, unread)},

		{"4×4 with a broken cage", linked("13..............", parse.Setter{Title: "Small", Author: "Anon"}, cage, otherCage)},
		{"4×4 with a broken cage, under fog", linked("13..............", parse.Setter{Fog: true}, cage, otherCage)},
		{"16×16 with a conflict", linked("AA"+strings.Repeat(".", 254), parse.Setter{})},

		{"tic-tac-toe to be won", ticTacToe("XX./OO./...")},
		{"tic-tac-toe to be drawn", ticTacToe("X../.O./...")},
		{"tic-tac-toe to be lost", ticTacToe("XO./X../...")},
		{"tic-tac-toe drawn", ticTacToe("OXX/XOO/OXX")},
		{"tic-tac-toe with two lines", ticTacToe("XOO/OXO/XXX")},
		{"tic-tac-toe that O started", ticTacToe("O../.../...")},
		{"tic-tac-toe played on after X won", ticTacToe("XXX/OO./O..")},
		{"tic-tac-toe played on after O won", ticTacToe("OOO/XX./XX.")},
		{"tic-tac-toe with two winners", ticTacToe("XXX/.../OOO")},

		{"two sound boards", lines(sound, solved)},
		{"a sound board and an ambiguous one", lines(sound, ambiguous)},
		{"a sound board and a dead one", lines(sound, dead)},
		{"a sound board and two unreadable", lines(sound, sound[1:], "||"+sound[2:]+"||")},
		{"eleven boards", lines(append(slices.Repeat([]string{sound}, 7), solved, dead, clashing, sound[1:])...)},
		{"a cell short", sudoku(sound[1:])},
		{"no board", text("good night", parse.AnyGame)},
	}
}
