package parse

import (
	"slices"
	"strings"
)

const (
	ruleCharacters = "-=+*.:'|_~#"
	// spacedRule is the one rule in wide use that starts just like a row of blanks.
	spacedRule = "- - - + - - - + - - -"
)

func isRuleLine(line string) bool {
	return only(line, ruleCharacters+" ") && strings.ContainsAny(line, "=+:'~#")
}

// isRule reports whether text, which has no spaces, can only be part of a frame.
func isRule(text string) bool {
	if !only(text, ruleCharacters) {
		return false
	}
	return strings.ContainsAny(text, "=+") || strings.Contains(text, "-:") || strings.Contains(text, ":-") ||
		strings.Contains(text, "--") && len(text) > 4 && strings.ContainsAny(text, "*.'")
}

// wallRuleLength returns the length of the rule that text starts with, or 0.
func wallRuleLength(text string) int {
	length := 0
	for length < len(text) && strings.IndexByte(ruleCharacters, text[length]) >= 0 {
		length++
	}
	word := text[:length]
	if length < len(text) && !isSpace(text[length]) {
		return 0
	}
	if word == "|" {
		return spacedRuleLength(text)
	}
	if isRule(word) || length >= 3 && (strings.Count(word, "-") >= 2 || strings.Contains(word, "___")) {
		return length
	}
	return 0
}

// spacedRuleLength measures a Markdown rule such as "| --- | :-: |".
func spacedRuleLength(text string) int {
	length, fields := 1, 0
	for {
		rest := strings.TrimLeft(text[length:], " ")
		dashes := leading(rest, "-:")
		if len(text[length:])-len(rest) != 1 || dashes < 2 || !strings.HasPrefix(rest[dashes:], " |") {
			break
		}
		length, fields = length+dashes+len("  |"), fields+1
	}
	if fields < ticTacToe.size {
		return 0
	}
	return length
}

// ruleLength returns how many words from the i-th on are a rule drawn with a
// symbol that can also be a blank. What only the rows around it can decide,
// such as nine dashes, is left in.
func (k kind) ruleLength(seg segment, i int) int {
	words, symbol := seg.words, seg.words[i].text[:1]
	if !only(symbol, "-*_") || !only(words[i].text, symbol) || i > 0 && only(words[i-1].text, symbol) && words[i-1].width == words[i].width {
		return 0
	}
	length := 1
	for i+length < len(words) && only(words[i+length].text, symbol) && words[i+length].width == words[i].width {
		length++
	}
	cells := length * words[i].width
	switch {
	case length == len(words):
		if abs(cells-k.size) <= 1 || cells == k.area() && length >= k.size && k.game == Sudoku {
			return 0
		}
	case words[i].width > seg.width+1 || seg.pencil && cells > 1:
	case cells <= k.size || k.isBlankOf(seg, symbol, i, i+length):
		return 0
	}
	return length
}

// isBlankOf reports whether symbol is the blank that the marks nearest to
// words[from:to] are set among.
func (k kind) isBlankOf(seg segment, symbol string, from, to int) bool {
	reach := 2 * k.size
	around := slices.Concat(seg.words[max(from-reach, 0):from], seg.words[to:min(to+reach, len(seg.words))])
	hasOtherBlank := false
	for _, w := range around {
		for i := range len(w.text) {
			hasOtherBlank = hasOtherBlank || w.width == seg.width && k.blankOf(w.text[i:i+1])&^numberBlank != 0 && w.text[i] != symbol[0]
		}
	}
	return !hasOtherBlank && (k.game == TicTacToe || slices.ContainsFunc(around, func(w word) bool { return strings.Contains(w.text, symbol) }))
}
