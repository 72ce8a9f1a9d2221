package validate_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/rule/ruletest"
	"github.com/gridjudge/gridjudge/validate"
)

func TestClueFaults(t *testing.T) {
	// line lists the first cells of the top row; stairs step down from its third.
	line := func(n int) []grid.Cell { return grid.NewSudoku(9).Cells(grid.House{Rule: grid.Row})[:n] }
	stairs := []grid.Cell{{Col: 2}, {Row: 1, Col: 3}, {Row: 1, Col: 4}}
	for _, test := range []struct {
		name   string
		clue   grid.Clue
		digits string
		want   string
	}{
		{"a cage with room", grid.Clue{Rule: grid.KillerCage, Cells: line(3), Value: 10}, "45", ""},
		{"a cage overshot", grid.Clue{Rule: grid.KillerCage, Cells: line(3), Value: 9}, "45", "killer cage [r1c1 r1c2]"},
		{"a repeat hides the sum", grid.Clue{Rule: grid.KillerCage, Cells: stairs, Value: 6}, "..7.........71", "killer cage [r1c3 r2c4] 7"},
		{"an impossible cage, open", grid.Clue{Rule: grid.KillerCage, Cells: line(2), Value: 30}, "4", ""},
		{"an impossible cage, full", grid.Clue{Rule: grid.KillerCage, Cells: line(2), Value: 30}, "45", "killer cage [r1c1 r1c2]"},
		{"a falling thermometer", grid.Clue{Rule: grid.Thermometer, Cells: line(5)}, "15436", "thermometer [r1c2 r1c3 r1c4]"},
		{"no room in a gap", grid.Clue{Rule: grid.Thermometer, Cells: line(5)}, "14.59", "thermometer [r1c2 r1c4]"},
		{"room in a gap", grid.Clue{Rule: grid.Thermometer, Cells: line(5)}, "14.69", ""},
		{"a neighbour of a maximum", grid.Clue{Rule: grid.Maximum, Cells: line(1)}, "45.......3", "maximum cell [r1c1 r1c2]"},
		{"a wrong sandwich", grid.Clue{Rule: grid.Sandwich, Cells: line(9), Value: 5}, "718295", "sandwich [r1c2 r1c3 r1c4 r1c5]"},
		{"a repeat beside a sandwich", grid.Clue{Rule: grid.Sandwich, Cells: line(9), Value: 5}, "159..7..7", "row [r1c6 r1c9] 7"},
		{"a wrong X-sum", grid.Clue{Rule: grid.XSum, Cells: line(9), Value: 9}, "253148", "X-sum [r1c1 r1c2]"},
		{"a knight's move", grid.Clue{Rule: grid.AntiKnight}, "..7..........7", "anti-knight [r1c3 r2c5] 7"},
		{"a knight's move in a box", grid.Clue{Rule: grid.AntiKnight}, "7..........7", "box [r1c1 r2c3] 7"},
		{"two consecutive pairs", grid.Clue{Rule: grid.NonConsecutive}, "12.56", "non-consecutive [r1c1 r1c2]; non-consecutive [r1c4 r1c5]"},
	} {
		s := grid.NewSudoku(9)
		s.Clues = []grid.Clue{test.clue}
		for i, symbol := range test.digits {
			s.Digits[i] = grid.Digit(max(0, symbol-'0'))
		}
		var got []string
		for _, f := range validate.Sudoku(s) {
			got = append(got, strings.TrimSuffix(fmt.Sprint(f.Rule, " ", f.Cells, " ", f.Digit), " ."))
		}
		if got := strings.Join(got, "; "); got != test.want {
			t.Errorf("%s: %q, want %q", test.name, got, test.want)
		}
	}
}

func TestAFullBoardIsAtFaultExactlyWhenItBreaksItsClue(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for _, rule := range ruletest.Rules {
		for range 100 {
			s := ruletest.FullBoard(r, grid.MinSize+r.IntN(1+r.IntN(13)))
			s.Clues = []grid.Clue{ruletest.Clue(r, s, rule)}
			faults := validate.Sudoku(s)
			if (faults == nil) != ruletest.ObeysAll(s) {
				t.Fatalf("%+v on %s: faults %+v", s.Clues, s, faults)
			}
			for _, f := range faults {
				if f.Clue != &s.Clues[0] || len(f.Cells) == 0 || !slices.IsSortedFunc(f.Cells, grid.Cell.Compare) {
					t.Fatalf("%+v on %s: malformed fault %+v", s.Clues, s, f)
				}
			}
		}
	}
}

func TestTheCellsOfAFaultAloneRuleOutEveryFilling(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	for _, rule := range ruletest.Rules {
		for range 30 {
			full := ruletest.FullBoard(r, 4)
			full.Clues = []grid.Clue{ruletest.Clue(r, full, rule)}
			s := ruletest.Blanked(r, full, r.IntN(16))
			for _, f := range validate.Sudoku(s) {
				shown := s.With(make(grid.Digits, 16))
				for _, c := range f.Cells {
					shown.Digits[c.Index(4)] = s.At(c)
				}
				if shown.Filled() != len(f.Cells) || slices.ContainsFunc(ruletest.Fillings(shown), ruletest.ObeysAll) {
					t.Fatalf("%+v on %s: %v prove nothing", s.Clues, s, f.Cells)
				}
			}
		}
	}
}
