package setter_test

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/gridjudge/gridjudge/internal/puzzletest"
	"github.com/gridjudge/gridjudge/internal/work"
	"github.com/gridjudge/gridjudge/parse/internal/setter"
)

// document returns f-puzzles JSON with these leading cells and further keys.
func document(size int, cells []string, keys string) string {
	rows := make([]string, size)
	for i := range size * size {
		cell := "{}"
		if i < len(cells) {
			cell = cells[i]
		}
		rows[i/size] += "," + cell
	}
	for i, row := range rows {
		rows[i] = "[" + row[1:] + "]"
	}
	return fmt.Sprintf(`{"size":%d,"grid":[%s]%s}`, size, strings.Join(rows, ","), strings.TrimSuffix(","+keys, ","))
}

func fpuzzlesLink(json string) string {
	return "https://f-puzzles.com/?load=" + puzzletest.Compress(json)
}

func sclLink(data string) string { return "https://sudokupad.app/scl" + puzzletest.Compress(data) }

func tryDecode(link string) (setter.Puzzle, error) {
	return setter.DecodeWithin(link, new(work.Second))
}

func decode(t *testing.T, link string) setter.Puzzle {
	t.Helper()
	puzzle, err := tryDecode(link)
	if err != nil {
		t.Fatal(err)
	}
	return puzzle
}

// summary lists the clues of puzzle, and then what is unread.
func summary(puzzle setter.Puzzle) string {
	var parts []string
	for _, clue := range puzzle.Sudoku.Clues {
		part := fmt.Sprintf("%s %v %d %d", clue.Rule, clue.Cells, clue.Value, clue.Digits)
		parts = append(parts, strings.NewReplacer(" []", "", " 0", "").Replace(part))
	}
	for _, unread := range puzzle.Unread {
		parts = append(parts, "? "+unread)
	}
	return strings.Join(parts, "; ")
}

func TestEverySpellingOfALinkReadsAlike(t *testing.T) {
	payload := puzzletest.Compress(document(9, []string{`{"value":7,"given":true}`}, `"title":"Fraπ 🙂 ~~~>>>???","antiking":true`))
	if !strings.Contains(payload, "+") || !strings.Contains(payload, "/") {
		t.Fatal("the payload should hold both of the awkward characters")
	}
	want := decode(t, "https://www.f-puzzles.com/?load="+payload)
	if want.Title != "Fraπ 🙂 ~~~>>>???" || want.Sudoku.Digits[0] != 7 || summary(want) != "anti-king" {
		t.Fatalf("read %+v", want)
	}
	for _, link := range []string{
		"f-puzzles.com?load=" + payload + "==",
		"HTTP://F-Puzzles.com/?solve=1&load=" + url.QueryEscape(payload) + "&x=1",
		"f-puzzles.com/?load=" + strings.ReplaceAll(payload, "+", "%20"),
		"sudokupad.app/fpuzzles" + payload + "#top",
		"https://beta.sudokupad.app/sudoku/fpuz" + payload + "?setting-nogrid=1",
		"https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles" + payload,
		"https://sudokupad.app/scf?puzzle=fpuzzles" + payload,
		"https://sudokupad.app/?puzzleid=fpuz" + url.QueryEscape(url.QueryEscape(payload)),
		"sudokupad://puzzle/fpuzzles" + payload,
	} {
		if diff := cmp.Diff(want, decode(t, link)); diff != "" || !setter.Recognises(link) {
			t.Errorf("%.50s: %s", link, diff)
		}
	}
}

func TestOtherLinksAreNotRecognised(t *testing.T) {
	for _, link := range []string{
		"", "https://example.com/?load=N4Ig", "https://f-puzzles.com/", "https://sudokupad.app/", "sudokupad.app",
		"https://notsudokupad.app/abc", "https://sudokupad.app.example.com/abc", "https://example.com/sudokupad.app/abc",
		"https://sudokumaker.app/", "https://example.com/penpa-edit/", "tinyurl.com",
	} {
		if setter.Recognises(link) {
			t.Errorf("recognised %q", link)
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	whole := fpuzzlesLink(document(9, nil, ""))
	evens := `"even":[` + strings.Repeat(`{"cell":"R1C1"},`, 1000) + `{"cell":"R1C1"}]`
	for _, test := range []struct{ link, cause string }{
		{"https://sudokupad.app/abcde12345", "short link"},
		{"https://sudokupad.app/scl4567890", "short link"},
		{"https://sudokupad.app/author/title", "short link"},
		{"https://sudokupad.app/ctc-team/a-title", "short link"},
		{"https://f-puzzles.com/?id=abc", "short link"},
		{"https://tinyurl.com/abc", "short link"},
		{"https://example.github.io/penpa-edit/#m=solve&p=7VRN", "Penpa"},
		{"https://sudokumaker.app/?puzzle=N4Ig", "SudokuMaker"},
		{whole[:len(whole)-9], "damaged"},
		{whole[:60] + "!" + whole[60:], "damaged"},
		{whole + "%zz", "damaged"},
		{"https://f-puzzles.com/?load=", "damaged"},
		{"https://sudokupad.app/scf123456789123456789", "damaged"},
		{fpuzzlesLink(`[1]`), "damaged"},
		{fpuzzlesLink(`{"size":9,"grid":[[{}]]}`), "damaged"},
		{fpuzzlesLink(document(17, nil, "")), "16×16"},
		{fpuzzlesLink(document(3, nil, "")), "4×4"},
		{fpuzzlesLink(strings.Repeat(" ", 257<<10)), "256 KB"},
		{fpuzzlesLink(document(9, nil, evens)), "1000 clues"},
		{fpuzzlesLink(document(9, nil, `"line":[`+strings.Repeat("1,", 20000)+"1]")), "20000 values"},
		{sclLink("{ce:[[" + strings.Repeat(",", 5000) + "]]}"), "5000 cells"},
		{sclLink(`{ce:[[,,,],[,,,]]}`), "not a square sudoku"},
		{sclLink(`{ce:[[,,,],[,,,],[,,,],[,,,]],re:[[[0,0],[0,1]]]}`), "not a square sudoku"},
	} {
		if _, err := tryDecode(test.link); err == nil || !strings.Contains(err.Error(), test.cause) || !setter.Recognises(test.link) {
			t.Errorf("%.60s: %v, want %q", test.link, err, test.cause)
		}
	}
}

func TestOnlyRealRulesCountAsProse(t *testing.T) {
	for prose, want := range map[string]bool{
		"":                           false,
		"Normal Sudoku rules apply.": false,
		"Standard 9×9 sudoku rules apply. Have fun!":                                              false,
		"Place the digits 1-9 once each in every row, column and 3x3 box.":                        false,
		"Normal sudoku rules apply. Digits a knight's move apart must differ.":                    true,
		"Fill the empty cells so that each digit appears once in all rows, columns and boxes.":    false,
		"No rules provided for this puzzle. Please check the related video or website for rules.": false,
		"Normal sudoku rules do not apply.":                                                       true,
		"Place the digits 0-8 once each in every row, column and box.":                            true,
		"Normal sudoku rules apply. ♞":                                                            true,
		"通常の数独ルール":                                                                                true,
	} {
		if got := decode(t, fpuzzlesLink(document(9, nil, fmt.Sprintf(`"ruleset":%q`, prose)))).Prose; got != want {
			t.Errorf("%q: prose is %t", prose, got)
		}
	}
}

func TestTextsAreBoundedAndPlain(t *testing.T) {
	keys := `"title":"a\u001b[2J\nb\u202e","author":"` + strings.Repeat("é", 500) + `"`
	for i := range 20 {
		keys += fmt.Sprintf(`,"@everyone %d %s":true`, i, strings.Repeat("x", 99))
	}
	puzzle := decode(t, fpuzzlesLink(document(4, nil, keys)))
	if puzzle.Title != "a[2J b" || len([]rune(puzzle.Author)) != 100 {
		t.Errorf("%q by %q", puzzle.Title, puzzle.Author)
	}
	if all := summary(puzzle); len(puzzle.Unread) != 8 || len(all) > 400 || strings.Contains(all, "@") {
		t.Errorf("unread: %q", puzzle.Unread)
	}
}
