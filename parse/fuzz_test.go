package parse_test

import (
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/gridjudge/gridjudge/parse"
)

// checkSound fails unless text gives well-formed results that print and read back.
func checkSound(t *testing.T, text string, game parse.Game) {
	t.Helper()
	pastes := parse.Text(text, game)
	if game != parse.AnyGame && len(pastes) == 0 {
		t.Fatal("no answer")
	}
	line := 1
	for i, p := range pastes {
		if p.Line < line || p.Line > 1+strings.Count(text, "\n") {
			t.Errorf("paste %d is on line %d, after line %d", i, p.Line, line)
		}
		line = p.Line
		cells := summary(pastes[i : i+1])
		switch {
		case p.Err != nil:
			if cause := p.Err.Cause; p.Sudoku != nil || p.TicTacToe != nil || cause == "" || len(cause) > 300 || !utf8.ValidString(cause) ||
				strings.ContainsFunc(cause, unicode.IsControl) || strings.Contains(cause, "://") {
				t.Errorf("bad refusal %+v: %q", p, cause)
			}
		case p.Sudoku != nil && p.Sudoku.Size != 9:
			if len(p.Sudoku.Digits) != p.Sudoku.Size*p.Sudoku.Size || int(slices.Max(p.Sudoku.Digits)) > p.Sudoku.Size {
				t.Errorf("bad board %+v", p.Sudoku)
			}
		case p.Sudoku != nil:
			checkReadings(t, parse.Sudoku, reads(cells[0], cells...))
		default:
			checkReadings(t, parse.TicTacToe, reads(cells[0], cells...))
		}
	}
	parse.UnseenRules(text)
}

func fuzzFamilies(f *testing.F, keep func(sample) bool) {
	for _, s := range samples(f) {
		if keep(s) {
			f.Add(s.Text, uint8(s.game()))
		}
	}
	f.Fuzz(func(t *testing.T, text string, game uint8) { checkSound(t, text, parse.Game(game%3)) })
}

func FuzzSudoku(f *testing.F) {
	fuzzFamilies(f, func(s sample) bool { return !strings.HasPrefix(s.Name, "ttt") && !strings.HasPrefix(s.Name, "link") })
}

func FuzzTicTacToe(f *testing.F) {
	fuzzFamilies(f, func(s sample) bool { return strings.HasPrefix(s.Name, "ttt") })
}

func FuzzLinks(f *testing.F) {
	f.Add("https://sudokupad.app/scfA78u0u034ZLgXpAWiNc65s0v059S and more", uint8(parse.Sudoku))
	fuzzFamilies(f, func(s sample) bool { return strings.HasPrefix(s.Name, "link") })
}

// Splicing the samples reaches more of the stages at once than the fuzzer's
// own changes do.
func TestSplicedSamplesAreSound(t *testing.T) {
	all := samples(t)
	forMixes(t, func(p printer) string {
		var text string
		for range 1 + p.IntN(3) {
			part := pick(p.Rand, p.mix(p.board()).text, pick(p.Rand, all...).Text)
			from := p.IntN(len(part)) * p.IntN(2)
			text += part[from:from+p.IntN(len(part)-from+1)] + pick(p.Rand, "", " ", "\n", "||", "|", ",")
		}
		checkSound(t, text, parse.Game(p.IntN(3)))
		return ""
	})
}
