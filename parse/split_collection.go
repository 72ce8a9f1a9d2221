package parse

import (
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	// maxLead is the most that stands before a collection's puzzle: an id or a number.
	maxLead = len("8923b737727c ")
	// maxStrays bounds the lines held until the next puzzle shows them to be bad.
	maxStrays = 1000
)

// A collection follows a file of one-line puzzles, to name the lines in it that
// are too far from a board for any search to find.
type collection struct {
	// open is set while the latest result was a one-line puzzle.
	open bool
	// last is the latest line that is accounted for.
	last   int
	strays []stray
}

// A stray is a line that gave no result and is no heading.
type stray struct {
	line int
	// cells counts the cells that it starts with.
	cells int
}

// isCutShort reports whether the line is a piece of a puzzle wherever it stands.
func (s stray) isCutShort() bool { return s.cells > classic.size }

func (s stray) paste() Paste {
	if s.cells == 0 {
		return Paste{Line: s.line, Err: refusal(Malformed, Sudoku, "the line holds no grid; start it with # if it is a comment")}
	}
	return Paste{Line: s.line, Err: refusal(Malformed, Sudoku, "%d cells, %d needed", s.cells, classicCells)}
}

// pass takes the text between two results, which starts on a given line.
func (c *collection) pass(text string, number int) {
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); number > c.last && line != "" && len(c.strays) < maxStrays {
			s := stray{number, leadingCells(line)}
			if s.isCutShort() || c.open && (s.cells > 0 || !isHeading(line)) {
				c.strays, c.last = append(c.strays, s), number
			}
		}
		number++
	}
}

// settle returns the bad lines above a result, which lies on the lines from first
// to last. Only between two one-line puzzles is mere text a bad line.
func (c *collection) settle(first, last int, oneLine bool) (bad []Paste) {
	for _, s := range c.strays {
		if s.line < first && (c.open && oneLine || (c.open || oneLine) && s.isCutShort()) {
			bad = append(bad, s.paste())
		}
	}
	c.open, c.last, c.strays = oneLine, last, c.strays[:0]
	return bad
}

// leadingCells measures a line's first field if it can only be cells.
func leadingCells(line string) int {
	length := leading(line, ".0123456789")
	if field := line[:length]; length <= len("2025") || isDate(field) || only(field, ".") ||
		length < len(line) && (length <= classic.size || !endsField(line[length])) {
		return 0
	}
	return length
}

// isHeading reports whether a line is a comment, a rule, a title or a remark
// that leads from one board to the next.
func isHeading(line string) bool {
	if strings.IndexByte("#/;%[=-*_.>`|", line[0]) >= 0 || strings.HasSuffix(line, ":") || strings.Contains(line, ": ") {
		return true
	}
	words := strings.FieldsFunc(line, func(r rune) bool { return r < utf8.RuneSelf && !isLetter(byte(r)) && !isDigit(byte(r)) })
	capitalised := len(words) > 0
	for _, word := range words {
		if slices.Contains(headingWords[:], strings.ToLower(word)) {
			return true
		}
		capitalised = capitalised && (allDigits(word) || word[0] >= utf8.RuneSelf || len(word) > 1 && word[0]-'A' < 26 && word[1] >= 'a')
	}
	return capitalised || len(words) == 2 && allDigits(words[1])
}

var headingWords = [...]string{
	"easy", "easier", "medium", "hard", "harder", "expert", "evil", "level", "rating", "difficulty", "clues", "givens", "puzzles",
	"solution", "solutions", "solved", "answer", "i", "my", "and", "or", "then", "next", "another", "also", "one", "vs",
}
