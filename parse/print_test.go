package parse_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
)

// A table is a board's rows of cells, with "." for a blank. Damage may leave
// its rows uneven.
type table [][]string

func (t table) String() string { return strings.Join(slices.Concat(t...), "") }

func pick[T any](r *rand.Rand, from ...T) T { return from[r.IntN(len(from))] }

// randomSolution shuffles the digits, bands, stacks, rows and columns of a pattern.
func randomSolution(r *rand.Rand, band, box int) table {
	size := band * box
	order := func(groups, each int) (lines []int) {
		for _, group := range r.Perm(groups) {
			for _, line := range r.Perm(each) {
				lines = append(lines, group*each+line)
			}
		}
		return lines
	}
	digits, cols := r.Perm(size), order(band, box)
	var t table
	for _, row := range order(box, band) {
		var cells []string
		for _, col := range cols {
			digit := digits[(row%band*box+row/band+col)%size]
			cells = append(cells, "123456789ABCDEFG"[digit:digit+1])
		}
		t = append(t, cells)
	}
	return t
}

func (t table) keep(r *rand.Rand, clues int) table {
	for _, i := range r.Perm(len(t) * len(t))[clues:] {
		t[i/len(t)][i%len(t)] = "."
	}
	return t
}

func randomTicTacToe(r *rand.Rand) table {
	cells := slices.Repeat([]string{"."}, 9)
	for move, i := range r.Perm(9)[:2+r.IntN(7)] {
		cells[i] = "XO"[move%2 : move%2+1]
	}
	return slices.Collect(slices.Chunk(cells, 3))
}

// A layout prints rows in which blanks and glyphs are already chosen.
type layout struct {
	name  string
	print func(t table, band, box int) string
	// blanks are the ways that it can write a blank.
	blanks []string
	// emoji is set if cells may be wider glyphs or carry Markdown.
	emoji bool
}

var (
	visible   = []string{".", ".", "0", "_", "*", "-", "x", "X", "·"}
	anyBlank  = append([]string{" ", " ", " "}, visible...)
	inSheets  = []string{"", "", "0", "."}
	tttBlanks = []string{".", "_", "-"}
)

// rowsOf prints each row with one separator between cells and another between boxes.
func rowsOf(t table, box int, left, cell, wall, right string) []string {
	var lines []string
	for _, row := range t {
		var boxes []string
		for cells := range slices.Chunk(row, box) {
			if len(cells) == 1 && box > 2 {
				boxes[len(boxes)-1] += cell + cells[0] // A cell too many.
			} else {
				boxes = append(boxes, strings.Join(cells, cell))
			}
		}
		lines = append(lines, left+strings.Join(boxes, wall)+right)
	}
	return lines
}

// ruled joins lines with a rule after every so many. An outer rule may be "".
func ruled(lines []string, every int, top, inner, bottom string) string {
	var bands []string
	for band := range slices.Chunk(lines, every) {
		bands = append(bands, strings.Join(band, "\n"))
	}
	return strings.Trim(top+"\n"+strings.Join(bands, "\n"+inner+"\n")+"\n"+bottom, "\n")
}

// rule draws a rule across count fields of some width.
func rule(left, dash, cross, right string, width, count int) string {
	return left + strings.Join(slices.Repeat([]string{strings.Repeat(dash, width)}, count), cross) + right
}

func joined(name, cell, wall, row string, blanks []string) layout {
	return layout{name, func(t table, _, box int) string {
		return strings.Join(rowsOf(t, box, "", cell, wall, ""), row)
	}, blanks, !strings.ContainsAny(cell, ",;\t") && len(cell) < 4}
}

func listed(name, open, left, cell, right, row, end string, blanks ...string) layout {
	return layout{name: name, blanks: blanks, print: func(t table, _, box int) string {
		return open + strings.Join(rowsOf(t, box, left, cell, cell, right), row) + end
	}}
}

// framed walls the boxes, or every cell. corners are the top, inner and bottom
// rules' left, middle and right signs.
func framed(name, wall, dash, corners string, everyCell bool) layout {
	c := strings.Split(corners, "")
	return layout{name: name, blanks: anyBlank, print: func(t table, band, box int) string {
		size := band * box
		if box == 3 && band == 1 {
			box = 1
		} else if everyCell {
			band, box = 1, 1
		}
		line := func(i int) string { return rule(c[i], dash, c[i+1], c[i+2], 2*box+1, size/box) }
		return ruled(rowsOf(t, box, wall+" ", " ", " "+wall+" ", " "+wall), band, line(0), line(3), line(6))
	}}
}

func open(name, margin, inner string) layout {
	return layout{name: name, blanks: visible, print: func(t table, band, box int) string {
		return ruled(rowsOf(t, box, margin, " ", " | ", ""), band, "", inner, "")
	}}
}

// labelled puts a header above rows, and each row's label into a format.
func labelled(name, header, format, labels, cell, wall, inner string, blanks []string) layout {
	return layout{name: name, blanks: blanks, print: func(t table, band, box int) string {
		lines := rowsOf(t, box, "", cell, wall, "")
		for i := range lines {
			lines[i] = fmt.Sprintf(format, labels[min(i, 8):][:1], lines[i])
		}
		if inner == "" {
			return strings.TrimPrefix(header+"\n"+strings.Join(lines, "\n"), "\n")
		}
		return strings.TrimPrefix(header+"\n"+ruled(lines, band, inner, inner, inner), "\n")
	}}
}

func markdown(name, header, dashes string) layout {
	return layout{name: name, blanks: []string{" ", " ", ".", "0"}, print: func(t table, band, box int) string {
		under := "|" + strings.Repeat(dashes+"|", band*box)
		names := strings.Split(header[:band*box], "")
		return strings.Join(slices.Concat(rowsOf(table{names}, 1, "| ", "", " | ", " |"), []string{under}, rowsOf(t, 1, "| ", "", " | ", " |")), "\n")
	}}
}

const plusRule = "  +-------+-------+-------+"

// anySize are the layouts that also suit 4×4, 6×6 and 16×16 boards.
var anySize = []layout{
	joined("line", "", "", "", visible),
	joined("rows", "", "", "\n", visible),
	joined("spaced", " ", " ", "\n", visible),
	joined("slashes", "", "", "/", visible),
	joined("csv", ",", ",", "\n", inSheets),
	joined("semicolons", ";", ";", "\n", inSheets),
	framed("plus frame", "|", "-", "+++++++++", false),
	framed("every cell", "|", "-", "+++++++++", true),
	framed("light", "│", "─", "┌┬┐├┼┤└┴┘", false),
	framed("double", "║", "═", "╔╦╗╠╬╣╚╩╝", true),
	listed("json", "board = [", `["`, `","`, `"]`, "\n,", "]", ".", "", " "),
	listed("row strings", "[", `"`, "", `"`, ", ", "]", ".", "-"),
}

var sudokuLayouts = append([]layout{
	joined("triples", "", " ", "\n", visible),
	joined("triples on a line", "", "|", "|", visible),
	joined("rows between bars", "", "", "|", visible),
	joined("spaced slashes", "", " ", " / ", visible),
	joined("wide gaps", " ", "   ", "\n", visible),
	joined("double spaced", " ", " ", "\n\n", visible),
	joined("81 values", ",", ",", ",", inSheets),
	joined("81 padded values", ", ", ", ", ", ", []string{"0", "."}),
	joined("padded csv", ", ", ", ", "\n", []string{"0", "."}),
	joined("tabs", "\t", "\t", "\n", inSheets),
	joined("lost tabs", "    ", "    ", "\n", inSheets),
	{name: "gapped boxes", blanks: visible, emoji: true, print: func(t table, band, box int) string {
		return ruled(rowsOf(t, box, "", "", " ", ""), band, "", "", "")
	}},
	{name: "simple sudoku", blanks: visible, print: func(t table, band, box int) string {
		return ruled(rowsOf(t, box, " |", "", "|", "|"), band, " *-----------*", " |---+---+---|", " *-----------*")
	}},
	{name: "ss", blanks: visible, print: func(t table, band, box int) string {
		return ruled(rowsOf(t, box, "", "", "|", ""), band, "", "-----------", "")
	}},
	{name: "double walls", blanks: anyBlank, print: func(t table, band, box int) string {
		equals := strings.Repeat("=", 41)
		return ruled(rowsOf(t, box, "|| ", " | ", " || ", " ||"), band, equals, equals, equals)
	}},
	{name: "double inner walls", blanks: visible, print: func(t table, band, box int) string {
		return ruled(rowsOf(t, box, "", " ", " || ", ""), band, "", "======++=======++======", "")
	}},
	framed("hodoku", "|", "-", "...:+:'''", false),
	framed("plain rules", "|", "-", "---------", false),
	open("bars", "", "------+-------+------"),
	open("qqwing", " ", "-------|-------|-------"),
	open("long rules", "", "---------------------"),
	open("spaced rules", "", "- - - + - - - + - - -"),
	listed("python", "grid1 = [\n", "    [", ", ", "]", ",\n", ",\n]", "0", "None", "null"),
	listed("tuple", "Input: ([", "['", "', '", "']", ", ", "],)", ".", "", "0"),
	listed("numpy", "[", "[", " ", "]", "\n ", "]", "0"),
	listed("floats", "array([", "[", "., ", ".]", ",\n       ", "], dtype=float32)", "0"),
	listed("c", "int g[9][9] = {\n", "  {", ",", "}", ",\n", "\n};", "0"),
	listed("quoted csv", "", `"`, `","`, `"`, "\r\n", "", "", "0"),
	listed("euler", "Grid 07\n", "", "", "", "\n", "", "0"),
	listed("sdk", "#Aclub 7\n#B14-03-2024\n", "", "", "", "\n", "", "."),
	framed("pencil marks", "|", "-", "...:+:'''", false).withBlanks("1259", "*37", "-46"),
	joined("sdx", " ", " ", "\n", []string{"1259", "37"}),
	markdown("markdown", "ABCDEFGHI", "---"),
	markdown("numbered markdown", "123456789", ":-:"),
	markdown("spaced markdown", "         ", " --- "),
	labelled("letters", "    1 2 3   4 5 6   7 8 9", "%s | %s |", "ABCDEFGHI", " ", " | ", plusRule, anyBlank),
	labelled("numbers", "    A B C   D E F   G H I", "%s | %s |", "123456789", " ", " | ", plusRule, anyBlank),
	labelled("both sides", "    1 2 3   4 5 6   7 8 9", "%[1]s | %[2]s | %[1]s", "ABCDEFGHJ", " ", " | ", plusRule, anyBlank),
	labelled("numbers both sides", "    a b c   d e f   g h i", "%[1]s | %[2]s | %[1]s", "123456789", " ", " | ", plusRule, visible),
	labelled("r and c", "   c1 c2 c3 c4 c5 c6 c7 c8 c9", "r%s  %s", "123456789", "  ", "  ", "", visible),
	labelled("bare letters", "  1 2 3 4 5 6 7 8 9", "%s %s", "ABCDEFGHI", " ", " ", "", visible),
	labelled("bare numbers", "  1 2 3 4 5 6 7 8 9", "%s %s", "123456789", " ", " ", "", visible),
	labelled("numbered packed", "", "%s %s", "123456789", "", "", "", visible),
	labelled("right side", "", "%[2]s %[1]s", "ABCDEFGHI", "", " ", "", visible),
	labelled("row word", "", "Row %s: %s", "123456789", "", "", "", visible),
	labelled("brackets", "", "%s) %s", "123456789", " ", " ", "", visible),
	labelled("labelled csv", ",A,B,C,D,E,F,G,H,I", "%s,%s", "123456789", ",", ",", "", inSheets),
}, anySize...)

func art(name, left, wall, right, inner string) layout {
	return layout{name: name, blanks: append([]string{" ", " ", " "}, tttBlanks...), print: func(t table, _, _ int) string {
		if inner == "" {
			return strings.Join(rowsOf(t, 1, left, "", wall, right), "\n")
		}
		return ruled(rowsOf(t, 1, left, "", wall, right), 1, "", inner, "")
	}}
}

var ticTacToeLayouts = []layout{
	joined("line", "", "", "", tttBlanks),
	joined("rows", "", "", "\n", tttBlanks),
	joined("spaced", " ", " ", "\n", tttBlanks),
	joined("slashes", "", "", "/", tttBlanks),
	joined("bars", "", "", "|", tttBlanks),
	joined("spaced slashes", " ", " ", " / ", tttBlanks),
	joined("csv", ",", ",", "\n", []string{"", "."}),
	listed("uci", "", "", ",", "", ",", ",positive", "b"),
	listed("leetcode", "board = [", `"`, "", `"`, ", ", "]", " ", "."),
	listed("nested", "[", `['`, `', '`, `']`, ",\n ", "]", " ", "", "_"),
	art("art", " ", " | ", " ", "---+---+---"),
	art("long rules", " ", " | ", " ", "-----------"),
	art("walled rules", " ", " | ", " ", "---|---|---"),
	art("short rules", "", " | ", "", "---------"),
	art("tight", "", "|", "", "-+-+-"),
	art("no rules", " ", " | ", " ", ""),
	art("sides", "| ", " | ", " |", ""),
	framed("boxed", "|", "-", "+++++++++", true).withBlanks(" ", " ", ".", "-"),
	framed("light", "│", "─", "┌┬┐├┼┤└┴┘", true).withBlanks(" ", " ", "_"),
}

func (l layout) withBlanks(blanks ...string) layout {
	l.blanks = blanks
	return l
}

// restyle writes each cell of t in another way.
func (t table) restyle(style func(cell string) string) table {
	styled := make(table, len(t))
	for i, row := range t {
		for _, cell := range row {
			styled[i] = append(styled[i], style(cell))
		}
	}
	return styled
}

// A script is a way to write marks and their blank.
type script struct {
	name, blank string
	mark        func(cell string) string
}

func shifted(zero rune) func(string) string {
	return func(cell string) string { return string(zero + rune(cell[0]-'0')) }
}

func marks(x, o string) func(string) string { return strings.NewReplacer("X", x, "O", o).Replace }

var sudokuScripts = []script{
	{"keycaps", "⬜", func(cell string) string { return cell + "\ufe0f\u20e3" }},
	{"shortcodes", ":black_large_square:", func(cell string) string {
		digit, _ := strconv.Atoi(cell)
		return ":" + strings.Fields("zero one two three four five six seven eight nine")[digit] + ":"
	}},
	{"full width", "．", shifted('０')},
	{"arabic", "٠", shifted('٠')},
	{"persian", "۰", shifted('۰')},
	{"bold", ".", func(cell string) string { return "**" + cell + "**" }},
	{"placed", ".", func(cell string) string { return strings.Repeat("+", int(cell[0]%2)) + cell }},
	{"hidden cells", ".", func(cell string) string { return "||" + cell + "||" }},
	{"escaped", `\_`, func(cell string) string { return cell }},
	{"escaped stars", `\*`, func(cell string) string { return "**" + cell + "**" }},
}

var ticTacToeScripts = []script{
	{"emoji", "⬜", marks("❌", "⭕")},
	{"buttons", "⬛", marks("🇽", "🅾️")},
	{"shortcodes", ":white_large_square:", marks(":x:", ":o:")},
	{"custom", "⬜", marks("<:x_square:125090876825885214>", "<:o_square:1106914433006417197>")},
	{"lower case", "-", strings.ToLower},
	{"zero", ".", marks("X", "0")},
	{"cyrillic", ".", marks("Х", "о")},
	{"bold", ".", marks("**X**", "**O**")},
}

// A wrapping is Markdown round a whole board.
type wrapping struct {
	name  string
	wrap  func(text string) string
	hides bool
}

func around(left, right string) func(string) string {
	return func(text string) string { return left + text + right }
}

func eachLine(left, right string) func(string) string {
	return func(text string) string {
		lines := strings.Split(text, "\n")
		for i, line := range lines {
			if line, ending := strings.CutSuffix(line, "\r"); ending || line != "" {
				lines[i] = left + line + right
			}
		}
		return strings.Join(lines, "\n")
	}
}

var wrappings = []wrapping{
	{"bare", around("", ""), false},
	{"bare", around("", ""), false},
	{"fence", around("```\n", "\n```"), false},
	{"language", around("```txt\n", "\n```"), false},
	{"tight fence", around("```", "```"), false},
	{"inline code", eachLine("`", "`"), false},
	{"quote", eachLine("> ", ""), false},
	{"block quote", around(">>> ", ""), false},
	{"bold", around("**", "**"), false},
	{"spoiler", around("||", "||"), true},
	{"hidden rows", eachLine("||", "||"), true},
	{"hidden fence", around("||```\n", "\n```||"), true},
	{"hidden with chatter", around("||my try:\n", "\nall done||"), true},
}

var (
	chatterBefore = []string{
		"", "", "Been on this for 45 minutes, day 3 of 7:", "Page 112, no. 58, rated 4/5...", "can someone check this?",
		"<@249487437674068660> <:think2:1001949397065711532> due <t:1767225600:R>", "Puzzle #14 (hard)", "from https://example.com/a/2024/12",
		"Game 2 of 3, O to move I think:", "stuck 😭", "Daily 2025-01-03", "r4c6=2 — so here it is",
	}
	chatterAfter = []string{
		"", "", "is r4c6 a 2 or an 8?", "I tried 1, 2 and 9 in box 6. 0 luck.", "thanks!", "<@249487437674068660>", "(took 12:34)",
		"who takes it?", "ED=7.2/1.2/1.2", "#14 Hard (1186)", "🙂",
	}
)
