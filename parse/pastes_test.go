package parse_test

import (
	"bytes"
	"encoding/json"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gridjudge/gridjudge/parse"
)

// A sample is one line of testdata/pastes.jsonl.
type sample struct {
	Name, Kind, Text, Refuse string
	Want                     []string
}

func (s sample) game() parse.Game {
	return map[string]parse.Game{"auto": parse.AnyGame, "sudoku": parse.Sudoku, "ttt": parse.TicTacToe}[s.Kind]
}

func decodeLines[T any](tb testing.TB, data []byte) []T {
	tb.Helper()
	var values []T
	for line := range bytes.Lines(data) {
		var value T
		if err := json.Unmarshal(line, &value); err != nil {
			tb.Fatal(err)
		}
		values = append(values, value)
	}
	return values
}

func samples(tb testing.TB) []sample {
	tb.Helper()
	data, err := os.ReadFile("testdata/pastes.jsonl")
	if err != nil {
		tb.Fatal(err)
	}
	return decodeLines[sample](tb, data)
}

// summary gives each board's cells, and each refusal's cause after a '!'.
func summary(pastes []parse.Paste) []string {
	var lines []string
	for _, p := range pastes {
		switch {
		case p.Sudoku != nil:
			lines = append(lines, p.Sudoku.String())
		case p.TicTacToe != nil:
			lines = append(lines, p.TicTacToe.String())
		default:
			lines = append(lines, "!"+p.Err.Cause)
		}
	}
	return lines
}

func TestSamples(t *testing.T) {
	facts := regexp.MustCompile(`\d+ (cells|rows|needed)|row \d+|column \d+|'.'|value \d+|no grid|spaces`)
	for _, s := range samples(t) {
		got := summary(parse.Text(s.Text, s.game()))
		if s.Refuse == "" {
			if !slices.Equal(got, s.Want) {
				t.Errorf("%s: got %q, want %q", s.Name, got, s.Want)
			}
			continue
		}
		for _, fact := range facts.FindAllString(s.Refuse, -1) {
			if len(got) != 1 || !strings.Contains(got[0], fact) {
				t.Errorf("%s: got %q, want a refusal like %q", s.Name, got, s.Refuse)
			}
		}
	}
}
