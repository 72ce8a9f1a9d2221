package card

import (
	"strings"
	"unicode"
)

// Clip cuts text to at most limit characters, ending in "…" if it was longer.
func Clip(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	if runes := []rune(text); len(runes) > limit {
		return string(runes[:limit-1]) + "…"
	}
	return text
}

// tamed makes a user's text one short line that can't steer a terminal.
func tamed(text string, limit int) string {
	fields := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsPrint(r) || r == ' ' })
	return Clip(strings.Join(fields, " "), limit)
}
