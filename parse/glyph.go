package parse

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// printable lets a character be returned as a string with no allocation.
const printable = ` !"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\]^_` + "`abcdefghijklmnopqrstuvwxyz{|}~"

const (
	maxTag       = 64
	maxEmojiName = 32
)

func ascii(c rune) string { return printable[c-' ' : c-' '+1] }

// glyph returns what the character, emoji or tag at the start of text stands
// for, and its length. Anything that can be part of a board becomes ASCII.
func glyph(text string) (plain string, length int) {
	switch c := text[0]; {
	case c >= utf8.RuneSelf:
		r, length := utf8.DecodeRuneInString(text)
		return fold(r, text[:length]), length
	case c == '<':
		return tag(text)
	case c == ':':
		return shortcode(text)
	case c == '\\' && len(text) > 1:
		return escape(text)
	case strings.HasPrefix(text, "\r\n"):
		return "\n", 2
	case c == '\r':
		return "\n", 1
	}
	return text[:1], 1
}

func escape(text string) (string, int) {
	switch c := text[1]; {
	case c == 'n':
		return "\n", 2
	case strings.IndexByte(`*_|-.~>#"[]/`+"`", c) >= 0:
		return text[1:2], 2
	}
	return text[:1], 1
}

func fold(r rune, same string) string {
	switch r {
	case '\ufeff', '\ufe0f', '\ufe0e', '\u20e3', '\u00ad', '\u200b', '\u200c', '\u200d', '\u200e', '\u200f', '\u2060':
		return ""
	case '…':
		return "..."
	case '—':
		return "--"
	case '–', '−', '‐', '‑':
		return "-"
	case '“', '”', '„':
		return `"`
	case '‘', '’':
		return "'"
	case '·', '•', '∙', '⋅', '・', '⬜', '⬛', '◻', '◼', '◽', '◾', '▫', '▪', '□', '■', '🔲', '🔳':
		return "_"
	case 'Х', 'х', '❌', '✖', '🇽', '❎', '×', '✕', '✗':
		return "X"
	case 'О', 'о', '⭕', '🅾', '🇴', '○', '◯':
		return "O"
	case '│', '┃', '║', '┆', '┇', '┊', '┋', '╎', '╏', '¦':
		return "|"
	case '\u2028', '\u2029':
		return "\n"
	}
	switch {
	case r >= '\u2500' && r <= '\u257f':
		return "="
	case r >= '！' && r <= '～':
		return ascii(r - '！' + '!')
	case r > '\u00c0' && r < '\u0660':
		return same // Latin, Greek and Cyrillic letters need no look-up.
	case unicode.IsSpace(r):
		return " "
	case unicode.IsDigit(r):
		return ascii('0' + digitValue(r))
	}
	return same
}

// digitValue relies on Unicode laying out every script's digits from 0 to 9.
func digitValue(r rune) rune {
	first := r
	for unicode.IsDigit(first - 1) {
		first--
	}
	return (r - first) % 10
}

// tag reads a mention, a timestamp or a custom emoji.
func tag(text string) (string, int) {
	end := strings.IndexByte(text[:min(len(text), maxTag)], '>')
	if end < len("<@1") {
		return "<", 1
	}
	head, rest, _ := strings.Cut(text[1:end], ":")
	switch {
	case head == "" || head == "a":
		name, _, _ := strings.Cut(rest, ":")
		return customEmoji(name), end + 1
	case head == "t", head[0] == '@', head[0] == '#', head[0] == '/':
		return " ", end + 1
	}
	return "<", 1
}

// customEmoji goes by the name, such as x_square or ttt_o. One that is no cell
// becomes a space.
func customEmoji(name string) string {
	cell := ""
	for part := range strings.SplitSeq(strings.ToLower(name), "_") {
		switch part {
		case "square", "ttt", "tictactoe", "sudoku", "mark", "tile", "cell", "red", "blue", "green", "white", "black", "large":
		default:
			if cell != "" || emojiNamed(part) == "" {
				return " "
			}
			cell = emojiNamed(part)
		}
	}
	if cell == "" {
		return cmp.Or(emojiNamed(name), " ")
	}
	return cell
}

func shortcode(text string) (string, int) {
	name, rest, closed := strings.Cut(text[1:min(len(text), maxEmojiName)], ":")
	// In HoDoKu's ":0000:x:", the x is no emoji.
	if closed && len(name) >= 4 && allDigits(name[:4]) && strings.HasPrefix(rest, "x:") {
		return ":", len(name) + len("::x:")
	}
	if cell := emojiNamed(name); closed && cell != "" {
		return cell, len(name) + len("::")
	}
	return ":", 1
}

var digitNames = [...]string{"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"}

func emojiNamed(name string) string {
	switch name {
	case "x", "cross", "cross_mark", "heavy_multiplication_x", "regional_indicator_x", "negative_squared_cross_mark":
		return "X"
	case "o", "o2", "nought", "regional_indicator_o":
		return "O"
	case "blank", "empty", "white_large_square", "black_large_square", "white_medium_square", "black_medium_square",
		"white_medium_small_square", "black_medium_small_square", "white_small_square", "black_small_square",
		"white_square_button", "black_square_button":
		return "_"
	}
	for i, digit := range digitNames {
		if name == digit {
			return ascii('0' + rune(i))
		}
	}
	return ""
}

func isDigit(c byte) bool  { return c-'0' < 10 }
func isLetter(c byte) bool { return (c|0x20)-'a' < 26 }
func isSpace(c byte) bool  { return c == ' ' || c == '\t' || c == '\n' }

func allDigits(s string) bool { return s != "" && only(s, "0123456789") }

// only reports whether every byte of s is in set.
func only(s, set string) bool {
	for i := range len(s) {
		if strings.IndexByte(set, s[i]) < 0 {
			return false
		}
	}
	return true
}
