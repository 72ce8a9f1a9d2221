package parse_test

import (
	"bytes"
	"compress/zlib"
	"encoding/base32"
	"slices"
	"strings"
	"testing"

	"github.com/gridjudge/gridjudge/internal/sharedtest"
	"github.com/gridjudge/gridjudge/parse"
)

func coachCode(tb testing.TB, state string) string {
	tb.Helper()
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	if _, err := w.Write([]byte(state)); err != nil || w.Close() != nil {
		tb.Fatal("can't compress", err)
	}
	return "SCv7_32_" + strings.ToLower(base32.HexEncoding.WithPadding(base32.NoPadding).EncodeToString(packed.Bytes()))
}

func TestSolverLinks(t *testing.T) {
	const wiki = "https://www.sudokuwiki.org/sudoku.htm?bd="
	code := coachCode(t, `{"gridSize":9,"givenDigits":"`+zeros+`"}`)
	s9b := named(t, "link-sudokuwiki-s9b-in-progress").Text
	readings := []reading{
		reads("("+wiki+puzzle+")", puzzle),
		reads(wiki+strings.ReplaceAll(puzzle, "...", "…"), puzzle),
		reads("**"+wiki+strings.ReplaceAll(puzzle, ".", `\_`)+"**", puzzle),
		reads("See "+wiki+zeros+". Or not.", puzzle),
		reads("["+wiki+zeros+"]("+wiki+zeros+"&x=1)", puzzle),
		reads("SudokuExchange.com/play/?d=3&s="+zeros+" and "+solution, puzzle, solution),
		reads("https://sudoku.coach/en/play/"+code+", or `"+code+"`", puzzle, puzzle),
		reads(wiki+zeros[:70], "!70 cells"),
		reads(s9b[:len(s9b)-4], "!158 characters"),
		reads(s9b[:len(s9b)-2]+"zz", "!r9c9"),
		reads(strings.Replace(s9b, "S9B", "X9B", 1), "!no classic"),
		reads("https://www.sudokuwiki.org/SudokuX.aspx?bd="+zeros, "!no classic"),
		reads("https://sudoku.coach/en/s/7Kq2", "!code"),
		reads(code[:len(code)-9], "!damaged"),
		reads(coachCode(t, strings.Repeat(" ", 1<<20)), "!limit"),
		reads("https://sudokupad.app/abcdefghij", "!"),
		reads("https://sudokupad.app/scfA78u0u034ZLgXpAWiNc65s0v059S!", "..786......6......345...1..2....3...1.......2...4....3..8...654......7......598.."),
	}
	checkReadings(t, parse.Sudoku, readings...)
	checkReadings(t, parse.AnyGame, readings...)
	checkReadings(t, parse.Sudoku,
		reads("https://www.sudokuwiki.org/sudoku.htm", "!holds no grid"),
		reads("https://sudokuwiki.org.example.com/sudoku.htm?bd="+zeros, "!no grid found"),
	)
}

func TestCoachVariantsAreNotTakenForClassics(t *testing.T) {
	for extra, unread := range map[string]bool{`"givenConstraints":{"thermo":[[1,2]]}`: true, `"regions":[0,0,1]`: true, `"givenConstraints":[]`: false} {
		got := parse.Text(coachCode(t, `{"givenDigits":"`+zeros+`",`+extra+`}`), parse.Sudoku)[0]
		if got.Sudoku == nil || (got.Setter != nil && len(got.Setter.Unread) > 0) != unread {
			t.Errorf("%s: got %+v", extra, got)
		}
	}
}

func TestSetterLinksInMessages(t *testing.T) {
	type form struct{ Name, URL, Givens string }
	for _, f := range decodeLines[form](t, sharedtest.Read(t, "variants/link-forms.jsonl")) {
		want := []string{strings.ReplaceAll(f.Givens, "0", "."), puzzle}
		for _, text := range []string{f.URL, "try <" + f.URL + ">!", "[killer](" + f.URL + ")", "||" + f.URL + "||", f.URL + ". Enjoy", strings.ReplaceAll(f.URL, "+", " ") + " have fun"} {
			got := parse.Text(text+" "+puzzle, parse.AnyGame)
			if !slices.Equal(summary(got), want) || got[0].Setter == nil || slices.Contains(parse.UnseenRules(text), "a link that can't be read") {
				t.Errorf("%s as %.12q…: got %q", f.Name, text, summary(got))
			}
		}
	}
}

func TestOnlyStreamDecodesEndlessSetterLinks(t *testing.T) {
	text := strings.Repeat("https://sudokupad.app/scfA78u0u034ZLgXpAWiNc65s0v059S\n", parse.MaxSetterLinks+1)
	for _, text := range []string{text, flat(text)} {
		got := parse.Text(text, parse.Sudoku)
		if len(got) != parse.MaxSetterLinks+1 || got[parse.MaxSetterLinks-1].Err != nil || got[parse.MaxSetterLinks].Err == nil {
			t.Errorf("Text gave %d results, ending %q", len(got), summary(got[len(got)-2:]))
		}
		if got = streamed(t, strings.NewReader(text), parse.Sudoku); got[parse.MaxSetterLinks].Err != nil {
			t.Errorf("Stream gave %v", got[parse.MaxSetterLinks].Err)
		}
	}
}

func TestUnseenRules(t *testing.T) {
	for text, want := range map[string]string{
		"Today's KILLER, a killer of a puzzle": `the word "killer"`,
		"**Anti Knight** + thermos":            `the word "anti-knight"; the word "thermo"`,
		"antiknight":                           `the word "anti-knight"`,
		"an X-Sudoku https://example.com/a":    `the word "x-sudoku"; a link that can't be read`,
		"https://example.com/killer":           "a link that can't be read",
		"https://sudokupad.app/abcdefghij":     "a link that can't be read",

		"sudokuwiki.org/sudoku.htm?bd=" + zeros + "&t=killer":            "",
		"An X-wing, then an XY-chain and a skyscraper. Sudoku X-wings!":  "",
		"painkillers, a sparrow, naked quadruple <:killer:123456789012>": "",
		"use the arrow keys": "",
	} {
		if got := strings.Join(parse.UnseenRules(text), "; "); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
