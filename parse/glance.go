package parse

import (
	"strings"
	"unicode/utf8"

	"github.com/gridjudge/gridjudge/grid"
)

// The least that the most sparing layout of each game scores.
const (
	minSudokuScore    = 48
	minTicTacToeScore = 8
)

// mayHoldBoard is the quick look that spares ordinary chat a full reading.
func mayHoldBoard(text string) bool {
	var t tally
	for at := 0; at < len(text); {
		length := letterRun(text[at:])
		if length > 0 {
			t.word(text[at : at+length])
		} else {
			var plain string
			plain, length = glyph(text[at:])
			t.sign(plain)
		}
		if at += length; t.score >= minTicTacToeScore && t.x && (t.o || t.zero) || t.score >= minSudokuScore && t.digits >= minClues {
			return true
		}
	}
	return holdsPuzzleLink(text)
}

// A tally is a score that each sign of a board raises and each word lowers,
// and what has been seen since it last stood at zero.
type tally struct {
	score, digits int
	x, o          bool
	// zero is set while the last digit is a 0, which may be an O.
	zero       bool
	afterSpace bool
}

func (t *tally) add(points int) {
	if t.score += points; t.score <= 0 && points < 0 {
		*t = tally{}
	}
}

func (t *tally) word(word string) {
	t.afterSpace = false
	switch {
	case (word[0]|0x20 == 'x' || word[0]|0x20 == 'o') && only(word, "xXoO"):
		t.x, t.o = t.x || strings.ContainsAny(word, "xX"), t.o || strings.ContainsAny(word, "oO")
		t.add(len(word))
	case len(word) > 1 && !isNull(word):
		t.add(-2)
	}
}

func (t *tally) sign(plain string) {
	if plain == "" {
		return
	}
	switch c := plain[0]; {
	case c == ' ':
		if t.afterSpace {
			t.add(1)
		}
	case isLetter(c):
		t.word(plain)
	case c >= utf8.RuneSelf:
		t.add(-1)
	case isDigit(c):
		t.zero = c == '0'
		t.digits += int(min(c-'0', 1))
		t.add(1)
	default:
		t.add(len(plain))
	}
	t.afterSpace = plain == " "
}

// mayHoldPuzzle is the quick look that spares a long text the search at another
// size. A puzzle shows most of its symbols, with no higher digit among them.
func (k kind) mayHoldPuzzle(text string) bool {
	var seen grid.DigitSet
	from := 0
	for i := range len(text) {
		c := text[i]
		switch {
		case k.classes[c] != markCell:
			continue
		case isLetter(c):
			seen |= grid.Digit((c|0x20-'a'+9)%grid.MaxSize + 1).Set()
		case int(c-'0') > k.size:
			seen, from = 0, i
		default:
			seen |= grid.Digit(c - '0').Set()
		}
		// The numbers 10 to 16 show as a 1 before another digit, all alone.
		if k.size > classic.size && c == '1' && i > 0 && i+2 < len(text) && text[i+1]-'0' <= 6 && endsNumber(text[i-1]) && endsNumber(text[i+2]) {
			seen |= grid.Digit(10 + text[i+1] - '0').Set()
		}
		if seen.Len() > k.size-k.band && i-from >= k.area()/2 {
			return true
		}
	}
	return false
}

func endsNumber(c byte) bool { return !isDigit(c) && c != '.' }
