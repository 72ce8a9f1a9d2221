package parse_test

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/parse"
)

func rows(cells string, size int) table {
	return slices.Collect(slices.Chunk(strings.Split(cells, ""), size))
}

func lines(cells, cell string) string {
	return strings.Join(rowsOf(rows(cells, 9), 9, "", cell, "", ""), "\n")
}

func flat(text string) string { return strings.ReplaceAll(text, "\n", " ") }

func named(t *testing.T, name string) sample {
	t.Helper()
	all := samples(t)
	return all[slices.IndexFunc(all, func(s sample) bool { return s.Name == name })]
}

func simpleSudoku(cells string) string {
	return ruled(rowsOf(rows(cells, 9), 3, " |", "", "|", "|"), 3, " *-----------*", " |---+---+---|", " *-----------*")
}

type reading struct {
	text string
	// want is each board's cells, or '!' and a part of the refusal.
	want []string
}

func reads(text string, want ...string) reading { return reading{text, want} }

func checkReadings(t *testing.T, game parse.Game, readings ...reading) {
	t.Helper()
	for _, r := range readings {
		got := summary(parse.Text(r.text, game))
		if !slices.EqualFunc(got, r.want, func(got, want string) bool {
			return got == want || got[0] == '!' && want[0] == '!' && strings.Contains(got, want[1:])
		}) {
			t.Errorf("%q\n got %q\nwant %q", r.text, got, r.want)
		}
	}
}

func TestSamplesReadFlattenedAndWrapped(t *testing.T) {
	for _, s := range samples(t) {
		if len(s.Want) == 0 || strings.Contains(s.Name, "trimmed-at") || strings.ContainsAny(s.Text, "`") || strings.Contains(s.Text, "||") {
			continue
		}
		text := strings.ReplaceAll(s.Text, "\r", "")
		for _, w := range wrappings {
			if w.name == "bold" && strings.Contains(text, "*") {
				continue
			}
			for _, game := range []parse.Game{s.game(), parse.AnyGame}[:2-min(strings.Count(s.Name, "ttt-plain"), 1)] {
				checkReadings(t, game, reads(w.wrap(text), s.Want...), reads("look: "+flat(w.wrap(text))+" any good?", s.Want...))
			}
		}
	}
}

func TestSudokuForms(t *testing.T) {
	state := "534" + puzzle[3:]
	emptyRow := "........." + puzzle[9:]
	dashes := func(s string) string { return strings.ReplaceAll(s, ".", "-") }
	sukaku := named(t, "pencilmarks-729-characters")
	checkReadings(t, parse.Sudoku,
		reads(solution+".", solution),
		reads("It is "+lines(zeros, "")+". Any good?", puzzle),
		reads("It is "+flat(lines(puzzle, " "))+". Any good?", puzzle),
		reads("It is "+flat(lines(zeros, ""))+". Any good?", puzzle),
		reads(zeros[:80]+".", "!80 cells"),
		reads(puzzle+".", "!82 cells"),
		reads("||"+puzzle+"||.", puzzle),
		reads("puzzle 7 "+puzzle[1:], "!80 cells"),
		reads("*"+puzzle+"* and __"+zeros+"__", puzzle, puzzle),
		reads("**"+strings.ReplaceAll(puzzle, ".", "*")+"**", puzzle),
		reads("問題"+puzzle+"です", puzzle),
		reads(`{"puzzle": "`+zeros+`", "solution": "`+solution+`", "level": 3}`, puzzle, solution),
		reads(zeros+solution, puzzle, solution),
		reads(puzzle[:27]+"\n"+puzzle[27:54]+"\n"+puzzle[54:], puzzle),
		reads("1. "+flat(lines(zeros, ""))+" 2. "+flat(lines(solution, "")), puzzle, solution),
		reads(lines(puzzle, "")+"\n"+lines(solution, ""), puzzle, solution),
		reads(strings.Repeat(puzzle[:9]+"  "+solution[:9]+"\n", 9), "!one board below the other"),
		reads(strings.Repeat(".", 81), strings.Repeat(".", 81)),
		reads(strings.Repeat("-", 81)+"\n"+puzzle, puzzle),
		reads(eachLine("- ", "")(lines(puzzle, " ")), puzzle),
		reads(eachLine("", " <- ok")(lines(puzzle, " ")), puzzle),
		reads(ruled(strings.Split(dashes(lines(emptyRow, "")), "\n"), 3, "", "---------", ""), emptyRow),
		reads(flat(ruled(strings.Split(dashes(lines(emptyRow, "")), "\n"), 3, "", "---------", "")), emptyRow),
		reads("c1 c2 c3 c4 c5 c6 c7 c8 c9\n"+lines(puzzle, " "), puzzle),
		reads("||"+strings.Join(strings.Split(solution+solution[:9], ""), "|| ||")+"||", "!90 cells"),
		reads("123456789\n"+lines(puzzle, ""), puzzle),
		reads(lines("123456789"+puzzle[9:], ""), "123456789"+puzzle[9:]),
		reads("1 2 3 4 5 6 7 8 9 "+flat(lines(puzzle, " ")), puzzle),
		reads("My puzzle,,,,,,,,\n"+lines(zeros, ",")+"\n,,,,,,,,", puzzle),
		reads(strings.ReplaceAll(lines(puzzle, ","), ".", "")+"\n,,,,,,,,\n,,,,,,,,", puzzle),
		reads(eachLine("", ".000000000000000000e+00")(lines(zeros, ".000000000000000000e+00,")), puzzle),
		reads(":0300:5:"+puzzle+"::"+strings.Repeat("512 ", 26)+"513:", puzzle),
		reads(simpleSudoku(puzzle)+"\n\n"+simpleSudoku(state)+"\n\n"+simpleSudoku(state), state),
		reads(eachLine("", ",")(lines(zeros, ",")), puzzle),
		reads(eachLine("[", "]")(lines(zeros, ", ")), puzzle),
		reads("[\n"+eachLine("  [", "], # a row")(lines(zeros, ", "))+"\n]", puzzle),
		reads("[Puzzle] "+flat(lines(puzzle, ""))+" [State] "+flat(lines(state, "")), state),
		reads(simpleSudoku(puzzle)+"\n\n\n"+simpleSudoku(state), state),
		reads(simpleSudoku(puzzle)+"\n\n"+simpleSudoku(solution), puzzle, solution),
		reads(strings.Join(rowsOf(rows(sukaku.Text, 81), 81, "", "", "", ""), "\n"), sukaku.Want...),
		reads(strings.Join(rowsOf(rows(sukaku.Text, 81), 9, "", "", " ", ""), "\n"), sukaku.Want...),
		reads(strings.ReplaceAll(sukaku.Text, ".", "0"), sukaku.Want...),
		reads("5"+sukaku.Text[1:], "!r1c1"),
		reads(sukaku.Text[1:], "!728 cells"),
		reads(strings.Repeat(zeros, 9), slices.Repeat([]string{puzzle}, 9)...),
		reads(strings.Replace(lines(puzzle, " "), "1 9 5", "1 ? 5", 1), "!the character '?' at row 2, column 5"),
		reads(strings.Replace(flat(lines(puzzle, " ")), "1 9 5", "1 e 5", 1), "!the letter 'e' at row 2, column 5"),
		reads(strings.Replace(lines(solution, " "), "1 9 5", "1 12 5", 1), "!the value 12 at row 2, column 5"),
		reads(strings.Replace(puzzle, "195", "1\x1b5", 1), "!U+001B at row 2, column 5"),
		reads(strings.Replace(puzzle, "195", "1-5", 1), "!row 2, column 5"),
		reads(flat(strings.Replace(strings.Replace(lines(puzzle, ""), "195", "1955", 1), "419", "41", 1)), "!row 2 has 10 cells, and row 8 has 8 cells"),
		reads(lines(puzzle, "")[6:], "!row 1 has 3 cells"),
		reads("[["+strings.ReplaceAll(strings.Replace(lines(zeros, " "), "1 9", "-1 9", 1), "\n", "]\n [")+"]]", "!the value -1 at row 2, column 4"),
		reads("**"+puzzle[:79]+"**\r\n", "!79 cells"),
		reads(flat(eachLine("> ", "")(strings.Replace(lines(puzzle, " "), "1 9 5", "1 9", 1))), "!row 2 has 8 cells"),
		reads("XO./.X./..O", "!tic-tac-toe board"),
		reads(lines(puzzle[:18], "")+"\n\n"+lines(puzzle[18:54], "")+"\n\n"+lines(puzzle[54:], ""), "!a band ends after row 2"),
		reads(strings.ReplaceAll(sukaku.Text, ".", "0")+". Any good?", sukaku.Want...),
		reads(strings.Join(strings.Split(zeros, ""), ",")+",", puzzle),
		reads(strings.ReplaceAll(lines(puzzle, ""), "\n", "\r"), puzzle),
		reads(strings.ReplaceAll(lines(puzzle, ""), "\n", `\n`), puzzle),
		reads("box 5 `"+flat(lines(puzzle, " "))+"` 2 mistakes", puzzle),
		reads("", "!no grid"),
	)
}

func TestSolvingStepsMayMarkAnyCell(t *testing.T) {
	s := named(t, "pencilmarks-hodoku")
	for _, sign := range []string{"*", "#", "@", "A", "B"} {
		for _, group := range []string{" 247 ", " 47 ", " 35    |", " 12358 ", " 247 479 "} {
			text := strings.Replace(strings.ReplaceAll(s.Text, "247  479", "247 479"), group, regexp.MustCompile(`\d+`).ReplaceAllString(group, sign+"$0"), 1)
			checkReadings(t, parse.AnyGame, reads(text, s.Want...), reads(flat(text), s.Want...))
		}
	}
}

func TestBoardsMayLieDirectlyAboveOthers(t *testing.T) {
	bars := func(cells string) string {
		return ruled(rowsOf(rows(cells, 9), 3, "", " ", " | ", ""), 3, "", "------+-------+------", "")
	}
	three := bars(solution) + "\n" + bars(puzzle) + "\n" + bars(solution)
	checkReadings(t, parse.Sudoku,
		reads(three, solution, puzzle, solution),
		reads(flat(three), solution, puzzle, solution),
		reads(bars(puzzle)+"\n"+lines(solution, "")+"\n"+bars(puzzle), puzzle, solution, puzzle),
		reads(strings.Replace(three, "8 . . | . 6 . | . . 3\n", "", 1), "!26 rows"),
		reads(flat("```\n"+lines(puzzle, " ")+"\n``` ```\n"+lines(solution, "")+"\n``` 3 stars"), puzzle, solution),
	)
}

func TestACellTooManyIsNoRowLabel(t *testing.T) {
	labelled := func(format string, row int, before, after string) string {
		all := strings.Split(lines(puzzle, " "), "\n")
		all[row-1] = before + all[row-1] + after
		for i := range all {
			all[i] = fmt.Sprintf(format, i+1, all[i])
		}
		return strings.Join(all, "\n")
	}
	checkReadings(t, parse.Sudoku,
		reads(labelled("%d %s", 1, "", ""), puzzle),
		reads(labelled("%d %s", 1, "1 ", ""), "!row 1 has 10 cells"),
		reads(labelled("%d %s", 9, "", " 9"), "!row 9 has 10 cells"),
		reads(labelled("%d | %s | %[1]d", 6, "", ""), puzzle),
		reads(labelled("%d) %s | %[1]d", 6, "", " 6"), "!row 6 has 10 cells"),
	)
}

func TestAFlattenedSheetThatLostACellIsNotShifted(t *testing.T) {
	sheet := strings.TrimSpace(strings.ReplaceAll(flat(lines(puzzle[:79]+"..", "    ")), ".", ""))
	checkReadings(t, parse.Sudoku,
		reads(sheet, puzzle[:79]+".."),
		reads(strings.Replace(sheet, "9            5", "9        5", 1), "!a cell may be lost"),
	)
}

func TestOtherSizes(t *testing.T) {
	const small = "1.3.3..22.4..3.1"
	big := strings.Repeat("1.3456789ABCDEFG", 16)
	spelt := func(symbols, separator string) string {
		return strings.Join(rowsOf(rows(big, 16).restyle(func(cell string) string {
			return strings.Fields(symbols)[strings.Index(".123456789ABCDEFG", cell)]
		}), 16, "", separator, "", ""), "\n")
	}
	const numbers = "0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16"
	checkReadings(t, parse.Sudoku,
		reads(small, small),
		reads("1.3.\n3..2\n2.4\n.3.1", "!row 3 has 3 cells"),
		reads(spelt(". 0 1 2 3 4 5 6 7 8 9 A B C D E F", ""), big),
		reads(spelt("- 0 1 2 3 4 5 6 7 8 9 a b c d e f", " "), big),
		reads(spelt(". A B C D E F G H I J K L M N O P", ""), big),
		reads(flat(spelt("0 A B C D E F G H I J K L M N O P", " ")), big),
		reads(spelt(numbers, " "), big),
		reads(flat(spelt(numbers, "  ")), big),
		reads(spelt(numbers, ","), big),
		reads(strings.Repeat(spelt(numbers, " ")+"\n\n", 40), slices.Repeat([]string{big}, 40)...),
		reads(strings.Repeat(spelt(". A B C D E F G H I J K L M N O P", "")+"\n\n", 80), slices.Repeat([]string{big}, 80)...),
		reads(strings.Repeat("1.3.\n3..2\n2.4.\n.3.1\n\n", 1000), slices.Repeat([]string{small}, 1000)...),
		reads(big[1:], "!255 cells, 256 needed"),
		reads(strings.Replace(spelt(numbers, " "), "16", "17", 1), "!the value 17 at row 1, column 16"),
	)
	checkReadings(t, parse.AnyGame, reads(small), reads(big))
	for length := range len(puzzle) {
		checkReadings(t, parse.Sudoku, reads(puzzle[:length], "!"))
	}
}

func TestTicTacToeForms(t *testing.T) {
	checkReadings(t, parse.TicTacToe,
		reads("7 8 X\n4 O 6\nX 2 3", "..X.O.X.."),
		reads("1 2 X\n5 O 6\nX 8 9", "!the value 5 at row 2, column 1"),
		reads("(board:X | O |  \n--+---+--\n  | X |  \n--+---+--\n  |   | O)", "XO..X...O"),
		reads("X | O | X\n- - - - -\nO |   |  \n- - - - -\n  |   | X", "XOXO....X"),
		reads("X,O,\nO,X,X\nO,,\n,O, is it?", "!4 rows"),
		reads("| O | X | O | | X | X | O | |   | O | O | X |", "!row 3 has 4 cells"),
		reads("123\n456\n789", "........."),
		reads("X0X/0X0/X0X", "!0 could be an O or a blank"),
		reads(`[["X",null,"O"],[null,"X",null],[null,null,null]]`, "X.O.X...."),
		reads(`["X","","O","","X","","","",""]`, "X.O.X...."),
		reads(`["   ","   ","   "]`, "........."),
		reads("_X_|___|_O_\n___|_X_|___\n   |   | O", "X.O.X...O"),
		reads("     |     |\n  X  |  O  |\n_____|_____|_____\n     |     |\n     |  X  |\n_____|_____|_____\n     |     |\n     |     |  O\n     |     |", "XO..X...O"),
		reads("  A B C\n1 X . O\n2 . X .\n3 . . .", "X.O.X...."),
		reads("|X||O|\n||X||\n||||", "X.O.X...."),
		reads("XOX\n---\nO.O\n---\nX.X", "XOXO.OX.X"),
		reads("XOX\n---\nO-O", "XOX...O.O"),
		reads("X | O | X | O |   | | X", "!"),
		reads("X O . . X . . . O X to move", "XO..X...O"),
		reads("X O . . X . . O X to move", "!8 cells"),
		reads("x|x|3 -+-+- o|x|6 -+-+- o|8|o O wins?", "XX.OX.O.O"),
		reads("round 3 ``` X|O|O -+-+- X|.|O -+-+- O|X|X ```", "XOOX.OOXX"),
		reads("OOX\nXX\nOXO", "!row 2 has 2 cells; blanks typed as spaces"),
		reads("__O\nX__\nOX_\nxoxo", "..OX..OX."),
		reads("OOXX X O", "!6 cells, 9 needed; blanks typed as spaces"),
		reads("X O\n X \nO  ", "!dots"),
		reads("x,x,x,x,o,o,x,o,o,positive\nx,o,b,b,b,b,b,b,b,negative", "XXXXOOXOO", "XO......."),
		reads(puzzle, "!this is a sudoku"),
		reads(lines(puzzle, " "), "!this is a sudoku"),
	)
}

func TestChatStaysChat(t *testing.T) {
	for _, text := range []string{
		"X.X/.../X.X", "X . X\n. . .\nX . X", "love you xoxoxo...", "xoxoxoxox", "Xoxoxo...", "XOXOXOXOX", "night xoxoxoxo.", "x_x o_o x_x", "xo xo xo xo x", "XOX OXO XOX", "v 0.0.0.x.x",
		"x = 0\nx = 0\nx = 0", "a | x | b\nfoo | o | bar\nc | x | d", "[[1,0,0],[0,1,0],[0,0,1]]", "1" + strings.Repeat("0", 80), strings.Repeat("-", 81),
		strings.Repeat("0110100101\n"[1:], 9), strings.Repeat("123456789\n", 9), strings.Repeat("192.168.1\n", 9), strings.Repeat("12 47 35 61 28 90 55 73 19\n", 9),
		strings.Repeat("||:one:||||:two:||||:zero:||||:one:||||:one:||||:zero:||||:three:||||:one:||||:two:||\n", 9),
		"https://example.com/" + zeros, "https://www.sudokuwiki.org/X_Wing_Strategy", "https://sudoku.coach/en/learn/x-wing", puzzle[:60], lines(puzzle[:72], ""),
	} {
		checkReadings(t, parse.AnyGame, reads(text))
	}
	checkReadings(t, parse.AnyGame, reads("❌⭕❌⭕❌⭕⭕❌⭕ gg", "XOXOXOOXO"), reads("XOXOXOOXO", "XOXOXOOXO"), reads("XOX O.O X.X", "XOXO.OX.X"),
		reads("x,o,x,o,b,x,b,b,o,negative", "XOXO.X..O"), reads("try XOXO..X.. next", "XOXO..X.."))
}

func TestOnlyNearlyWholeGridsAreRefusedUnasked(t *testing.T) {
	for _, text := range []string{puzzle[1:], zeros + "0", solution[:40] + solution[41:], lines(puzzle, " ")[2:], "XO.\n.XO.\n..X"} {
		if got := parse.Text("hm "+text, parse.AnyGame); len(got) != 1 || got[0].Err == nil || got[0].Err.Problem != parse.NearlyWhole {
			t.Errorf("%q: got %q", text, summary(got))
		}
	}
}

func TestSpoilers(t *testing.T) {
	walls := strings.Join(rowsOf(rows(puzzle, 9), 3, "|| ", " ", " || ", " ||"), "\n")
	link := "https://sudokuexchange.com/play/?s=" + zeros
	for text, want := range map[string]bool{
		puzzle: false, "||a hint|| " + puzzle + " ||another||": false, "`a || b` " + puzzle: false, "```\n" + walls + "\n```": false,
		puzzle[:30] + "||" + puzzle[30:50] + "||" + puzzle[50:]: true, "||here\n" + puzzle + "\nthere||": true, "||`" + puzzle + "`||": true,
		"a || b ||" + puzzle + "||": true, "`||" + puzzle + "||`": true, "it`s ||mine\n" + puzzle + "\n||": true, "```\n||" + puzzle + "||\n```": true,
		"||" + link + "||": true, "||[this](<" + link + ">)||": true, "[||this||](" + link + ")": true, link: false, walls: true,
		"||" + strings.Repeat("chatter\n", 40000) + puzzle + "\n||": true,
	} {
		if got := parse.Text(text, parse.Sudoku); len(got) != 1 || got[0].Sudoku == nil || got[0].Spoiler != want {
			t.Errorf("%.200q: got %+v, want Spoiler %t", text, got, want)
		}
	}
}

func TestProgressIsKeptApart(t *testing.T) {
	only := func(text string) *grid.Sudoku { return parse.Text(text, parse.Sudoku)[0].Sudoku }
	set := func(digits string) (s grid.DigitSet) {
		for _, d := range digits {
			s |= grid.Digit(d - '0').Set()
		}
		return s
	}
	if plain := only(puzzle); plain.Placed != nil || plain.Marks != nil {
		t.Errorf("a plain line has progress: %+v", plain)
	}
	for _, text := range []string{
		"53+4" + puzzle[3:], ":0000:x:53+4" + puzzle[3:] + ":::", "5 3 *4*" + lines(puzzle, " ")[5:],
		"[Puzzle]\n" + lines(puzzle, "") + "\n[State]\n" + lines("534"+puzzle[3:], ""),
	} {
		if board := only(text); board.Digits[2] != 4 || board.Givens().String() != puzzle {
			t.Errorf("%q: got %v with givens %v", text, board, board.Givens())
		}
	}
	pencil := named(t, "pencilmarks-simple-sudoku")
	givens := strings.Replace(pencil.Want[0], "7", ".", 1)
	clipboard := simpleSudoku(givens) + "\n\n" + simpleSudoku(pencil.Want[0]) + "\n\n" + pencil.Text
	if board := only(clipboard); board.String() != pencil.Want[0] || board.Givens().String() != givens || board.Marks[2] != set("12459") {
		t.Errorf("three grids of one game gave %+v", board)
	}
	for text, want := range map[string]grid.DigitSet{
		puzzle + ":213 999":                             set("14"),
		named(t, "pencilmarks-hodoku-with-step").Text:   set("16"),
		named(t, "pencilmarks-sdx").Text:                set("468"),
		"<5> <3> 4" + strings.Repeat(" 12 345 678", 26): set("4"),
	} {
		if got := only(text).Marks[2]; got != want {
			t.Errorf("%q: r1c3 has marks %09b, want %09b", text, got, want)
		}
	}
}

// Each example on the page is a fence after a comment that gives its reading.
func TestDocumentedExamples(t *testing.T) {
	page, err := os.ReadFile("../docs/pastes.md")
	if err != nil {
		t.Fatal(err)
	}
	examples := regexp.MustCompile("(?s)<!-- (sudoku|ttt): (.*?) -->\n````?text\n(.*?)\n````?\n\n").FindAllStringSubmatch(string(page), -1)
	if want := strings.Count(string(page), "`text\n"); len(examples) != want || want == 0 {
		t.Fatalf("%d of %d examples have a reading", len(examples), want)
	}
	for _, e := range examples {
		want := strings.Split(strings.NewReplacer("puzzle", puzzle, "progress", "534"+puzzle[3:], "solution", solution).Replace(e[2]), " + ")
		checkReadings(t, sample{Kind: e[1]}.game(), reads(e[3], want...))
	}
}
