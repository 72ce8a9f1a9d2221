package parse_test

import (
	"bytes"
	"compress/zlib"
	"encoding/base32"
	"slices"
	"strings"
	"testing"

	"github.com/gridjudge/gridjudge/internal/puzzletest"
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

func TestATextMayHoldManyLinksButFewHeavyOnes(t *testing.T) {
	link := func(cells int) string {
		row := "[" + strings.Repeat("{},", 8) + "{}]"
		return "https://f-puzzles.com/?load=" + puzzletest.Compress(`{"size":9,"rowindexer":[{"cells":[`+strings.Repeat(`"R1C1",`, cells-1)+`"R1C1"]}],"grid":[`+strings.Repeat(row+",", 8)+row+"]}") + "\n"
	}
	refused := func(p parse.Paste) bool { return p.Err != nil }
	if got := parse.Text(strings.Repeat(link(1), 1000), parse.Sudoku); len(got) != 1000 || slices.ContainsFunc(got, refused) {
		t.Errorf("got %d results, ending %q", len(got), summary(got[len(got)-1:]))
	}
	heavy := strings.Repeat(link(1000), 200)
	got := parse.Text(heavy, parse.Sudoku)
	if len(got) != 200 || refused(got[0]) || !slices.ContainsFunc(got, refused) {
		t.Errorf("got %q", summary(got))
	}
	if got = streamed(t, strings.NewReader(heavy), parse.Sudoku); len(got) != 200 || slices.ContainsFunc(got, refused) {
		t.Errorf("Stream gave %q", summary(got))
	}
}

func TestUnseenRules(t *testing.T) {
	for text, want := range map[string]string{
		"Today's KILLER, a killer of a puzzle": `the word "killer"`,
		"**Anti Knight** + thermos":            `the word "anti-knight"; the word "thermo"`,
		"knight’s move, odd/even killersudoku": `the word "knight-move"; the word "odd-even"; the word "killer"`,
		"rules at logic-masters.de/x":          "a link that can't be read",
		"antiknight":                           `the word "anti-knight"`,
		"an X-Sudoku https://example.com/a":    `the word "x-sudoku"; a link that can't be read`,
		"https://example.com/killer":           "a link that can't be read",
		"https://sudokupad.app/abcdefghij":     "a link that can't be read",

		"sudokuwiki.org/sudoku.htm?bd=" + zeros + "&t=killer":            "",
		"An X-wing, then an XY-chain and a skyscraper. Sudoku X-wings!":  "",
		"painkillers, a sparrow, naked quadruple <:killer:123456789012>": "",
		"use the arrow keys":            "",
		"@killer_joe :arrow_down: this": "",
	} {
		if got := strings.Join(parse.UnseenRules(text), "; "); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
