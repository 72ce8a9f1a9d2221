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

// decompress unpacks lz-string's base64 flavour. Output can grow with the square
// of the input, so the limit is checked at every step.
func decompress(payload string) ([]byte, error) {
	type span struct{ start, end int } // of out
	var (
		in          = lzReader{payload: payload}
		out         []uint16
		entries     = make([]span, lzFirstEntry)
		previous    span
		width, left = 2, 1
	)
	addEntry := func(entry span) {
		entries = append(entries, entry)
		if left--; left == 0 {
			width, left = width+1, 1<<width
		}
	}
	for len(out) <= maxPayload {
		start := len(out)
		switch code := in.read(width); {
		case in.damaged, code > len(entries), code == len(entries) && start == 0:
			return nil, errDamaged
		case code == lzEnd:
			return []byte(string(utf16.Decode(out))), nil
		case code == lzByte, code == lzWord:
			out = append(out, uint16(in.read(8<<code)))
			addEntry(span{start, start + 1})
		case code == len(entries): // the entry that this very step defines
			out = append(append(out, out[previous.start:previous.end]...), out[previous.start])
		default:
			out = append(out, out[entries[code].start:entries[code].end]...)
		}
		if start > 0 {
			addEntry(span{previous.start, start + 1})
		}
		previous = span{start, len(out)}
	}
	return nil, errTooLong
}
