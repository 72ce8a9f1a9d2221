// Package words holds the bits of English that cards are made of: numbers,
// plurals and lists.
package words

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Counted returns "1 conflict" or "1,024 conflicts".
func Counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Grouped(n) + " " + noun
}

// Grouped returns "1,024".
func Grouped(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", Grouped(n/1000), n%1000)
}

var smallNumbers = [...]string{
	"no", "one", "two", "three", "four", "five", "six", "seven", "eight",
	"nine", "ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen",
}

// Spelled returns a small number as a word, which can't be taken for a cell's digit.
func Spelled(n int) string {
	if n >= len(smallNumbers) {
		return Grouped(n)
	}
	return smallNumbers[n]
}

// Capitalised returns text with its first letter in upper case.
func Capitalised(text string) string {
	_, width := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:width]) + text[width:]
}

// Names returns the name of each thing.
func Names[T fmt.Stringer](things []T) []string {
	names := make([]string, len(things))
	for i, thing := range things {
		names[i] = thing.String()
	}
	return names
}

// Commas returns "r1c1, r2c2, r3c3".
func Commas[T fmt.Stringer](things []T) string { return strings.Join(Names(things), ", ") }

// All returns "r1c1, r2c2 and r3c3".
func All[T fmt.Stringer](things []T) string { return Listed(Names(things)) }

// Any returns "r1c1, r2c2 or r3c3".
func Any[T fmt.Stringer](things []T) string { return Either(Names(things)) }

// Listed returns "a, b and c".
func Listed(items []string) string { return series(items, " and ") }

// Either returns "a, b or c".
func Either(items []string) string { return series(items, " or ") }

func series(items []string, conjunction string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + conjunction + items[last]
}
