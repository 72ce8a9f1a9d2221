package card

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// counted returns "1 conflict" or "1,024 conflicts".
func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return grouped(n) + " " + noun
}

func grouped(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", grouped(n/1000), n%1000)
}

// spelled returns a small number as a word, which can't be taken for a cell's digit.
func spelled(n int) string {
	return [...]string{
		"no", "one", "two", "three", "four", "five", "six", "seven", "eight",
		"nine", "ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen",
	}[n]
}

func capitalised(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

func names[T fmt.Stringer](things []T) []string {
	named := make([]string, len(things))
	for i, thing := range things {
		named[i] = thing.String()
	}
	return named
}

// commas returns "r1c1, r2c2, r3c3".
func commas[T fmt.Stringer](things []T) string { return strings.Join(names(things), ", ") }

// listed returns "a, b and c".
func listed(items []string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " and " + items[last]
}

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
	words := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsPrint(r) || r == ' ' })
	return Clip(strings.Join(words, " "), limit)
}
