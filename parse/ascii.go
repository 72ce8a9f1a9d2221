package parse

import "strings"

func isDigit(c byte) bool { return c-'0' < 10 }

func isLetter(c byte) bool { return (c|0x20)-'a' < 26 }

func isSpace(c byte) bool { return c == ' ' || c == '\t' || c == '\n' }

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

func letterRun(text string) int {
	length := 0
	for length < len(text) && isLetter(text[length]) {
		length++
	}
	return length
}

// leading counts the bytes at the start of s that are in set.
func leading(s, set string) int { return len(s) - len(strings.TrimLeft(s, set)) }

// trailing counts the bytes at the end of s that are in set.
func trailing(s, set string) int { return len(s) - len(strings.TrimRight(s, set)) }
