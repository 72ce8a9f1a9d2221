package setter

import (
	"strings"
	"unicode/utf16"
)

const lzAlphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

// The codes below lzFirstEntry are commands.
const (
	lzByte = iota
	lzWord
	lzEnd
	lzFirstEntry
)

// An lzReader yields the numbers in a payload. A character holds six bits, high
// bit first, yet numbers are assembled from them low bit first.
type lzReader struct {
	payload    string
	bits, left int
	damaged    bool
}

func (r *lzReader) read(width int) int {
	number := 0
	for i := range width {
		if r.left == 0 {
			r.refill()
		}
		r.left--
		number |= (r.bits >> r.left & 1) << i
	}
	return number
}

func (r *lzReader) refill() {
	r.bits, r.left = -1, 6
	if r.payload != "" {
		char := r.payload[0]
		if char == ' ' { // a '+' that went through a form encoder
			char = '+'
		}
		r.bits, r.payload = strings.IndexByte(lzAlphabet, char), r.payload[1:]
	}
	r.damaged = r.damaged || r.bits < 0
}

// A phrase is a run of the output: a copy of length units from an earlier place,
// or, if from is negative, one literal unit.
type phrase struct {
	from, length int32
	literal      uint16
}

// readPhrases reads lz-string's base64 flavour. Output can grow with the square of
// the input, so it is measured before any of it is made.
func readPhrases(payload string) (phrases []phrase, length int, err error) {
	var (
		in          = lzReader{payload: payload}
		entries     = make([]phrase, lzFirstEntry)
		previous    int32 // the length of the last phrase
		width, left = 2, 1
	)
	addEntry := func(entry phrase) {
		entries = append(entries, entry)
		if left--; left == 0 {
			width, left = width+1, 1<<width
		}
	}
	for length <= maxPayload {
		// Each phrase defines an entry: the one before it, and its own first unit.
		next, defined := phrase{}, phrase{from: int32(length) - previous, length: previous + 1}
		switch code := in.read(width); {
		case in.damaged, code > len(entries), code == len(entries) && length == 0:
			return nil, 0, errDamaged
		case code == lzEnd:
			return phrases, length, nil
		case code == lzByte, code == lzWord:
			next = phrase{from: -1, length: 1, literal: uint16(in.read(8 << code))}
			addEntry(next)
		case code == len(entries):
			next = defined
		default:
			next = entries[code]
		}
		if length > 0 {
			addEntry(defined)
		}
		phrases, length, previous = append(phrases, next), length+int(next.length), next.length
	}
	return nil, 0, errTooLong
}

func decompress(payload string) ([]byte, error) {
	phrases, length, err := readPhrases(payload)
	if err != nil {
		return nil, err
	}
	out := make([]uint16, 0, length)
	for _, p := range phrases {
		if p.from < 0 {
			out = append(out, p.literal)
			continue
		}
		for i := range p.length { // one at a time, as a copy may run on into itself
			out = append(out, out[p.from+i])
		}
	}
	return []byte(string(utf16.Decode(out))), nil
}
