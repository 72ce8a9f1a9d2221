package parse

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// printable lets a character be returned as a string with no allocation.
const printable = ` !"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\]^_` + "`abcdefghijklmnopqrstuvwxyz{|}~"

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
