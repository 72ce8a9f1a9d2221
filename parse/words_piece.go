package parse

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// piece takes text that is a word or prose, once the signs round it are off.
func (s *wordScanner) piece(start, end int) {
	text := s.text[start:end]
	if text == "" {
		return
	}
	if len(text) == 1 && s.classes[text[0]] != notCell {
		s.word(text, start, 1, false)
		return
	}
	if isMarkedCell(text) && text[0] != '*' && s.kind == classic {
		s.word(text, start, 1, false)
		return
	}
	if s.isStepCell(text, end) {
		s.word(text, start, len(text), false)
		return
	}
	if strings.EqualFold(text, "row") {
		s.next.named = true
		return
	}
	isHeader := len(text) > 1 && text[0] == '#' && isLetter(text[1])
	if isKey := letterRun(text) == len(text) && strings.HasPrefix(s.text[end:], "="); isHeader || isKey {
		s.prose()
		return
	}
	lead := len(text) - len(strings.TrimLeftFunc(text, s.isEdgeSign))
	core := s.unwrap(strings.TrimRightFunc(text[lead:], s.isEdgeSign))
	if _, size := utf8.DecodeRuneInString(text); core == "" && size == len(text) && text != "/" && s.amidCells(end) {
		lead, core = 0, text // A lone sign may stand in the place of a cell.
	}
	s.signs(text[:lead])
	if core != "" {
		lead = strings.Index(text, core)
		s.classify(core, start+lead)
	}
	s.signs(text[lead+len(core):])
}

// isStepCell reports whether text is candidates that a solving step points at,
// such as "#26", and no rank or name in a sentence.
func (s *wordScanner) isStepCell(text string, end int) bool {
	if s.kind != classic || len(text) < 2 || s.classes[text[0]] != notCell || !isDigit(text[len(text)-1]) {
		return false
	}
	if set, ascending := candidatesIn(text); set.Len() < 2 || !ascending {
		return false
	}
	before, after := strings.TrimRight(s.text[:end-len(text)], " "), strings.TrimLeft(s.text[end:], " ")
	if strings.HasSuffix(before, "|") || strings.HasPrefix(after, "|") {
		return true
	}
	next := after[:min(len(after), len("#2"))]
	return s.afterWord && !s.next.proseBefore && !s.isWholeBoard(s.run[len(s.run)-1]) && strings.ContainsAny(next, "123456789")
}

// amidCells reports whether the piece that ends at a place has cells on both sides.
func (s *wordScanner) amidCells(end int) bool {
	rest := strings.TrimLeft(s.text[end:], " |")
	return s.afterWord && !s.next.proseBefore && rest != "" && s.classes[rest[0]] != notCell && letterRun(rest) <= s.size
}

// isDate reports whether text is like 2025-01-03 or 14.03.2024.
func isDate(text string) bool {
	for _, first := range []int{4, 2} {
		if len(text) == len("2025-01-03") && !isDigit(text[first]) && text[first] == text[first+3] &&
			allDigits(text[:first]) && allDigits(text[first+1:first+3]) && allDigits(text[first+4:]) &&
			strings.HasPrefix(text[(4-first)*3:], "20") {
			return true
		}
	}
	return false
}

func (s *wordScanner) isEdgeSign(r rune) bool {
	if r < utf8.RuneSelf {
		return s.classes[r] == notCell && !isLetter(byte(r)) && r != '+'
	}
	// Scripts that have no case mostly have no spaces either.
	return !unicode.IsUpper(r) && !unicode.IsLower(r)
}

// unwrap takes bold or italics off a whole board, even if they look like blanks.
func (k kind) unwrap(text string) string {
	n := (len(text) - k.area()) / 2
	if n < 1 || n > 3 || len(text) != k.area()+2*n || strings.Contains(text, "/") {
		return text
	}
	marker, inner := text[:n], text[n:len(text)-n]
	if (only(marker, "*") || only(marker, "_")) && strings.HasSuffix(text, marker) && (marker == "**" || !strings.Contains(inner, marker[:1])) {
		return inner
	}
	return text
}

func (s *wordScanner) signs(text string) {
	if text == "/" {
		s.separate(slash)
	} else if text != "" {
		s.separate(punctuation)
	}
}

func (s *wordScanner) classify(text string, start int) {
	width, strays, lower := 0, 0, 0
	for i, r := range text {
		if r == '/' || r == '+' && i+1 < len(text) && isDigit(text[i+1]) {
			continue
		}
		if width++; r >= utf8.RuneSelf || s.classes[r] == notCell {
			strays++
		}
		if unicode.IsLower(r) {
			lower++
		}
	}
	_, isLabel := labelOf(text)
	if isLabel && strays > 0 {
		width = 1
	}
	typo := strays == 1 && width >= 3 && lower < width-1 || strays*5 <= width && lower < width
	if (strays == 0 || width == 1 || isLabel || typo) && !isDate(text) {
		s.word(text, start, width, strays > 0)
	} else {
		s.prose()
	}
}
