package parse

import (
	"strings"
	"unicode/utf8"
)

// The least that the most sparing layout of each game scores.
const (
	minSudokuScore    = 48
	minTicTacToeScore = 6
)

// mayHoldBoard is the quick look that spares ordinary chat a full reading. It
// keeps a score that each sign of a board raises and each word lowers.
func mayHoldBoard(text string) bool {
	var t tally
	for at := 0; at < len(text); {
		if length := letterRun(text[at:]); length > 0 {
			t.word(text[at : at+length])
			at += length
			continue
		}
		plain, length := glyph(text[at:])
		t.sign(plain)
		if at += length; t.best >= minTicTacToeScore && t.x && t.o || t.best >= minSudokuScore && t.digits >= minClues {
			return true
		}
	}
	return t.best >= minTicTacToeScore && t.x && t.o || holdsPuzzleLink(text)
}

type tally struct {
	score, best, digits int
	x, o                bool
	afterSpace          bool
}

func letterRun(text string) int {
	length := 0
	for length < len(text) && isLetter(text[length]) {
		length++
	}
	return length
}

func (t *tally) add(points int) {
	t.score = max(t.score+points, 0)
	t.best = max(t.best, t.score)
}

func (t *tally) word(word string) {
	t.afterSpace = false
	switch {
	case only(word, "xXoO"):
		t.x, t.o = t.x || strings.ContainsAny(word, "xX"), t.o || strings.ContainsAny(word, "oO")
		t.add(len(word))
	case len(word) == 1 || isNull(word):
		t.add(0)
	default:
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
		t.afterSpace = true
		return
	case isLetter(c):
		t.word(plain)
	case c >= utf8.RuneSelf:
		t.add(-1)
	case c == '0':
		t.o = true
		t.add(1)
	case isDigit(c):
		t.digits++
		t.add(1)
	default:
		t.add(len(plain))
	}
	t.afterSpace = false
}
