package puzzletest

import (
	"math/bits"
	"unicode/utf16"
)

// Compress packs text as lz-string's compressToBase64 does, less the padding.
func Compress(text string) string {
	var stream []int
	write := func(number, width int) {
		for i := range width {
			stream = append(stream, number>>i&1)
		}
	}
	type extension struct{ code, unit int }
	codes, latest := map[extension]int{}, extension{}
	// The reader's dictionary, which sets the width of codes, is one entry behind.
	next, width := 3, func(next int) int { return bits.Len(uint(next - 1)) }
	units := utf16.Encode([]rune(text))
	for len(units) > 0 {
		unit := int(units[0])
		code, known := codes[extension{0, unit}]
		units = units[1:]
		if known {
			for len(units) > 0 && codes[extension{code, int(units[0])}] != 0 {
				code, units = codes[extension{code, int(units[0])}], units[1:]
			}
			write(code, width(next))
		} else {
			wide := min(1, unit>>8)
			write(wide, width(next))
			write(unit, 8<<wide)
			if code = next; latest.code != 0 { // a new unit is numbered before the phrase that it ends
				code, codes[latest] = next-1, next
			}
			codes[extension{0, unit}] = code
			next++
		}
		if len(units) > 0 {
			latest = extension{code, int(units[0])}
			codes[latest] = next
		}
		next++
	}
	write(2, width(next))

	var payload []byte
	for write(0, 5); len(stream) >= 6; stream = stream[6:] {
		char := 0
		for _, bit := range stream[:6] {
			char = char<<1 | bit
		}
		payload = append(payload, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"[char])
	}
	return string(payload)
}
