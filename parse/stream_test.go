package parse_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"github.com/gridjudge/gridjudge/internal/puzzletest"
	"github.com/gridjudge/gridjudge/parse"
)

const (
	puzzle   = puzzletest.Sound
	solution = puzzletest.Solution
)

var zeros = strings.ReplaceAll(puzzle, ".", "0")

func streamed(tb testing.TB, r io.Reader, game parse.Game) []parse.Paste {
	tb.Helper()
	var pastes []parse.Paste
	for paste, err := range parse.Stream(r, game) {
		if err != nil {
			tb.Fatal(err)
		}
		pastes = append(pastes, paste)
	}
	return pastes
}

func TestStreamAgreesWithTextInEveryEncoding(t *testing.T) {
	encodings := []encoding.Encoding{unicode.UTF8, unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM)}
	for _, s := range samples(t) {
		for _, e := range encodings {
			file, err := e.NewEncoder().Bytes([]byte(s.Text))
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(parse.Text(s.Text, s.game()), streamed(t, iotest.HalfReader(bytes.NewReader(file)), s.game())); diff != "" {
				t.Errorf("%s in %v: %s", s.Name, e, diff)
			}
		}
	}
}

func TestBadLinesAreNumberedAndTheRestIsRead(t *testing.T) {
	lines := []string{
		"Puzzle;Rating", puzzle + ";1.2", puzzle[:80], "", zeros + "," + solution, puzzle[:30], "q" + puzzle[1:],
		strings.Repeat("1", parse.MaxLine+1), "8923b737727c " + zeros + "  2.6", puzzle[:36], zeros[:16] + " 7.2", puzzle,
	}
	want := []string{
		"2 " + puzzle, "3 !80 cells, 81 needed", "5 " + puzzle, "5 " + solution, "6 !30 cells, 81 needed", "7 !the letter 'q' at row 1, column 1",
		"8 !the line is longer than the limit of 1 MiB", "9 " + puzzle, "10 !36 cells, 81 needed", "11 !16 cells, 81 needed", "12 " + puzzle,
	}
	pastes := streamed(t, strings.NewReader(strings.Join(lines, "\r\n")), parse.Sudoku)
	got := summary(pastes)
	for i, p := range pastes {
		got[i] = fmt.Sprint(p.Line, " ", got[i])
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestEveryBadLineOfACollectionIsNamedAndNoHeadingIs(t *testing.T) {
	bad := func(lines ...string) (numbers []int) {
		for _, p := range parse.Text(strings.Join(lines, "\n"), parse.Sudoku) {
			if p.Err != nil {
				numbers = append(numbers, p.Line)
			}
		}
		return numbers
	}
	for _, good := range []string{puzzle, "8923b737727c " + zeros + "  2.6", strings.ReplaceAll(puzzle, ".", "_")} {
		for _, line := range []string{puzzle[:12], puzzle[:40], solution[:30], puzzle + "1"} {
			if got := bad(line, good, line, good, line); !slices.Equal(got, []int{1, 3, 5}) {
				t.Errorf("%q: got bad lines %v", line, got)
			}
		}
		for _, line := range []string{"garbage", "this is not a puzzle", "???", "N/A", "53..7", "<html>", strings.Repeat("a", 81)} {
			if got := bad("my file", good, line, "", line, good, "the end"); !slices.Equal(got, []int{3, 5}) {
				t.Errorf("%q: got bad lines %v", line, got)
			}
		}
		for _, line := range []string{
			"", "# notes", "// notes", "-----", "== part two ==", "more:", "Grid 02", "Golden Nugget", "HARD", "初級", "2025-01-03", "and its solution",
		} {
			if got := bad(line, good, line, good, line); got != nil {
				t.Errorf("%q: got bad lines %v", line, got)
			}
		}
	}
	checkReadings(t, parse.AnyGame, reads(puzzle+"\ngarbage\n"+puzzle, puzzle, puzzle))
	checkReadings(t, parse.Sudoku, reads(puzzle+"\nwhat about this\n"+lines(puzzle, ""), puzzle, puzzle))
}

// longFile prints enough boards to fill several of the reader's windows.
func longFile(p printer, l layout, between string) (text string, want []string) {
	var file strings.Builder
	for file.Len() < 150<<10 {
		board := p.board()
		want = append(want, board.String())
		file.WriteString(l.print(board, p.band, p.box) + between)
	}
	return file.String(), want
}

func TestLongFilesLoseNoBoard(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(1, 2))
	for _, p := range []printer{sudokuPrinter(r), ticTacToePrinter(r)} {
		for _, l := range p.layouts {
			if !slices.Contains([]string{"rows", "csv", "plus frame", "json", "art"}, l.name) {
				continue
			}
			for _, between := range []string{"\n\n", "\nGrid 01\n", "\n"} {
				if between == "\n" && l.name != "rows" && l.name != "plus frame" || between != "\n\n" && l.name == "json" {
					continue
				}
				text, want := longFile(p, l, between)
				if got := summary(parse.Text(text, p.game)); !slices.Equal(got, want) {
					t.Errorf("%s, %q between: got %d boards, want %d: %.300s", l.name, between, len(got), len(want), cmp.Diff(want, got))
				}
			}
		}
	}
}

func TestALostRowShiftsNoBoardOfAnUnbrokenFile(t *testing.T) {
	p := sudokuPrinter(rand.New(rand.NewPCG(3, 4)))
	text, want := longFile(p, joined("rows", "", "", "\n", nil), "\n")
	for _, at := range []int{50, 11000, 12000, 13090, 15000} {
		got := summary(parse.Text(text[:10*at]+text[10*at+10:], parse.Sudoku))
		refusals := 0
		for _, cells := range got {
			if cells[0] == '!' {
				refusals++
			} else if !slices.Contains(want, cells) {
				t.Fatalf("without row %d, %s was made up", at, cells)
			}
		}
		if refusals == 0 {
			t.Errorf("the loss of row %d went unreported", at)
		}
	}
}

// repeater yields text over and over, and notes the most memory in use meanwhile.
type repeater struct {
	text     string
	at, left int
	peak     uint64
}

func (r *repeater) Read(p []byte) (int, error) {
	if r.left <= 0 {
		return 0, io.EOF
	}
	n := copy(p, r.text[r.at:])
	if r.at, r.left = (r.at+n)%len(r.text), r.left-n; r.left>>21 != (r.left+n)>>21 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		r.peak = max(r.peak, stats.HeapAlloc)
	}
	return n, nil
}

func TestStreamKeepsNoTextBehindIt(t *testing.T) {
	for _, text := range []string{puzzle + "\n", "no newline ", "only some chatter\n"} {
		r := &repeater{text: strings.Repeat(text, 1000), left: 12 << 20}
		for _, err := range parse.Stream(r, parse.AnyGame) {
			if err != nil {
				t.Fatal(err)
			}
		}
		if r.peak > 8<<20 {
			t.Errorf("%q: %d bytes were in use", text, r.peak)
		}
	}
}

func TestStreamAnswersALineBeforeReadingOn(t *testing.T) {
	broken := errors.New("read too far")
	for line, game := range map[string]parse.Game{puzzle + " 1.2": parse.Sudoku, "XO./.X./..O": parse.TicTacToe, "sudokuwiki.org/sudoku.htm?bd=" + zeros: parse.AnyGame} {
		rest := &spy{err: broken}
		var errs []error
		for paste, err := range parse.Stream(io.MultiReader(strings.NewReader(line+"\n"), rest), game) {
			if errs = append(errs, err); err == nil && (rest.read || paste.Err != nil) {
				t.Errorf("%s: got %v, having read on: %t", line, paste, rest.read)
			}
		}
		if !slices.Equal(errs, []error{nil, broken}) {
			t.Errorf("%s: got errors %v", line, errs)
		}
	}
}

type spy struct {
	read bool
	err  error
}

func (s *spy) Read([]byte) (int, error) {
	s.read = true
	return 0, s.err
}

func TestStreamStopsWhenAsked(t *testing.T) {
	count := 0
	for _, err := range parse.Stream(&repeater{text: puzzle + "," + solution + "\n", left: 1 << 40}, parse.Sudoku) {
		if count++; count == 3 || err != nil {
			break
		}
	}
	if count != 3 {
		t.Errorf("got %d boards", count)
	}
}
