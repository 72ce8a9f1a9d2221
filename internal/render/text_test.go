package render

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/gridjudge/gridjudge/grid"
)

func checkText(t *testing.T, got, want string) {
	t.Helper()
	if "\n"+got != want {
		t.Errorf("got\n%swant%s", got, want)
	}
}

func TestTextBracketsConflicts(t *testing.T) {
	s, m := conflicted()
	checkText(t, SudokuText(s, m, false), `
     c1 c2 c3  c4 c5 c6  c7 c8 c9
   ┌─────────┬─────────┬─────────┐
r1 │[8] 3  . │ .  7  . │ .  .  . │
r2 │ 6  .  . │ 1  9  5 │ .  .  . │
r3 │ .  9 [8]│ .  .  . │ .  6  . │
   ├─────────┼─────────┼─────────┤
r4 │[8] .  . │ .  6  . │ .  .  3 │
r5 │ 4  .  . │ 8  .  3 │ .  .  1 │
r6 │ 7  .  . │ .  2  . │ .  .  6 │
   ├─────────┼─────────┼─────────┤
r7 │ .  6  . │ .  .  . │ 2  8  . │
r8 │ .  .  . │ 4  1  9 │ .  .  5 │
r9 │ .  .  . │ .  8  . │ .  7  9 │
   └─────────┴─────────┴─────────┘
`)
}

func TestAnUnknownCellShowsWithoutColour(t *testing.T) {
	s, m := grid.NewSudoku(4), Marks{Unknowns: cells(12)}
	if text := SudokuText(s, m, false); !strings.Contains(text, "r1 │ .  ? │") {
		t.Errorf("no question mark in r1c2:\n%s", text)
	}
	if bytes.Equal(SudokuPNG(s, m), SudokuPNG(s, Marks{})) {
		t.Error("the picture has no question mark")
	}
}

func TestTextShowsIrregularRegionsTintsAndAddedDigits(t *testing.T) {
	s := grid.NewSudoku(4)
	s.Regions = []int8{0, 0, 0, 1, 2, 0, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3}
	checkText(t, SudokuText(s, Marks{Added: []grid.Candidate{candidate(12, 3)}, Tints: []Area{{cells(44), Caution}}}, false), `
     c1  c2  c3  c4
   ┌───────────┬───┐
r1 │ .   3   . │ . │
   ├───┐   ┌───┘   │
r2 │ . │ . │ .   . │
   │   └───┼───┐   │
r3 │ .   . │ . │ . │
   │   ┌───┘   └───┤
r4 │ . │ .   .  (.)│
   └───┴───────────┘
`)
}

func TestTextListsCandidates(t *testing.T) {
	s := grid.NewSudoku(4)
	s.Digits[0] = 1
	m := Marks{
		Candidates: []grid.DigitSet{15, 14, 6, 15: 9},
		Spots:      []Spot{{candidate(12, 3), Bad}, {candidate(13, 2), Good}, {candidate(44, 1), Focus}},
	}
	checkText(t, SudokuText(s, m, false), `
     c1 c2     c3   c4
   ┌─────────┬──────────┐
r1 │ 1  24-3 │ 3+2  .   │
r2 │ .  .    │ .    .   │
   ├─────────┼──────────┤
r3 │ .  .    │ .    .   │
r4 │ .  .    │ .    4*1 │
   └─────────┴──────────┘
`)
}

func TestTextNumbersMovesAndBracketsAStroke(t *testing.T) {
	game, m := wonGame()
	checkText(t, TicTacToeText(game, m, false), `
     c1   c2   c3
   ┌────┬────┬────┐
r1 │[X1]│ O2 │ O4 │
   ├────┼────┼────┤
r2 │ .  │[X3]│ O6 │
   ├────┼────┼────┤
r3 │ X5 │ .  │[X7]│
   └────┴────┴────┘
`)
}

func TestTextLinesUpAtEverySize(t *testing.T) {
	for size := grid.MinSize; size <= grid.MaxSize; size++ {
		s := grid.NewSudoku(size)
		s.Digits[size-1] = grid.Digit(size)
		lines := strings.Split(strings.TrimSuffix(SudokuText(s, Marks{}, false), "\n"), "\n")
		for _, line := range lines[1:] {
			if utf8.RuneCountInString(line) != utf8.RuneCountInString(lines[1]) {
				t.Fatalf("size %d: ragged line %q", size, line)
			}
		}
		label := strings.Index(lines[0], fmt.Sprint("c", size))
		if got := []rune(lines[2])[label]; got != rune(grid.Digit(size).Symbol()) {
			t.Errorf("size %d: %q stands under the last label", size, got)
		}
	}
}

func TestColourAddsOnlyEscapes(t *testing.T) {
	escapes := regexp.MustCompile("\x1b\\[[0-9;]*m")
	for _, board := range []func() (*grid.Sudoku, Marks){conflicted, chainHint} {
		s, m := board()
		coloured := SudokuText(s, m, true)
		checkText(t, escapes.ReplaceAllString(coloured, ""), "\n"+SudokuText(s, m, false))
		if !strings.Contains(coloured, "\x1b[31m") {
			t.Error("nothing is red")
		}
	}
}
