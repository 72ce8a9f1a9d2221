package setter

import (
	"cmp"
	"encoding/json"
	"strings"
)

var sclShortKeys = map[string]string{
	"ce": "cells", "v": "value", "re": "regions", "ca": "cages", "l": "lines", "a": "arrows",
	"o": "overlays", "u": "underlays", "t": "title", "cs": "cellSize", "c1": "borderColor", "d": "duration",
}

// expandCompact rewrites SudokuPad's compact notation as JSON. Damaged notation
// gives damaged JSON.
//
//	{ce:[[,{v:7}]],t:'It\'s',x:t}  →  {"cells":[[{},{"value":7}]],"title":"It's","x":true}
func expandCompact(in string) []byte {
	const punctuation = "{}[],:"
	out := make([]byte, 0, 2*len(in))
	for in != "" {
		switch char := in[0]; {
		case char == '\'' || char == '"':
			out, in = appendQuoted(out, in)
		case strings.IndexByte(punctuation, char) >= 0:
			if isEmptySlot(out, char) {
				out = append(out, "{}"...)
			}
			out, in = append(out, char), in[1:]
		default:
			end := strings.IndexAny(in, punctuation)
			if end < 0 {
				return nil
			}
			out, in = appendBare(out, strings.TrimSpace(in[:end]), in[end] == ':'), in[end:]
		}
	}
	return out
}

// isEmptySlot reports whether next closes a slot of a list that holds nothing.
func isEmptySlot(out []byte, next byte) bool {
	if len(out) == 0 {
		return false
	}
	last := out[len(out)-1]
	return last == '[' && next == ',' || last == ',' && (next == ',' || next == ']')
}

// appendQuoted moves the string that starts in to out.
func appendQuoted(out []byte, in string) ([]byte, string) {
	out = append(out, '"')
	for i := 1; i < len(in); i++ {
		switch char := in[i]; {
		case char == in[0]:
			return append(out, '"'), in[i+1:]
		case char == '"':
			out = append(out, `\"`...)
		case char == '\\' && i+1 < len(in):
			if i++; in[i] != '\'' {
				out = append(out, '\\')
			}
			out = append(out, in[i])
		default:
			out = append(out, char)
		}
	}
	return out, ""
}

func appendBare(out []byte, word string, isKey bool) []byte {
	switch {
	case isKey:
		word = cmp.Or(sclShortKeys[word], word)
	case word == "t":
		return append(out, "true"...)
	case word == "f":
		return append(out, "false"...)
	case word == "" || json.Valid([]byte(word)):
		return append(out, word...)
	}
	return append(append(append(out, '"'), word...), '"')
}
