package parse

import (
	"slices"

	"github.com/gridjudge/gridjudge/grid"
)

// A segment is words with nothing between them that ends a row: one row, or
// several whose newlines were lost.
type segment struct {
	words []word
	// width is the usual width of its words: 1 in "5 3 .", 3 in "53. .7.".
	width int
	// pencil is set when each word is the candidates of one cell.
	pencil bool
}

// A stacker turns the segments of a run into a stack of rows.
type stacker struct {
	*reader
	stack []row
	// gap is owed to the next row by rules that were left out.
	gap int
	// sharedLines counts rows that share their line with a part of a board.
	sharedLines int
}

func (r *reader) readRun(words []word) {
	words = r.withoutLabels(words)
	room := r.passage.scratch
	s := stacker{reader: r, stack: room.rows}
	room.cells = slices.Grow(room.cells[:0], totalWidth(words))
	start := 0
	for i := range words {
		if i > start && (words[i].before >= punctuation || r.isWholeBoard(words[i]) || r.isWholeBoard(words[i-1])) {
			s.addSegment(words[start:i], false)
			start = i
		}
	}
	s.addSegment(words[start:], start == 0)
	s.finish()
	room.rows = s.stack
}

// isWholeBoard reports whether w is too long to be a mere part of a board.
func (k kind) isWholeBoard(w word) bool {
	isBand := w.width == k.size*k.band && k.band < k.size
	return w.width > max(k.size+k.size/2, k.size+2) && !isBand
}

func (s *stacker) finish() {
	if s.sharedLines > s.size {
		s.stack[0].fault = "is on a line with rows of another board; put one board below the other"
		for i := range s.stack {
			s.stack[i].joined = true
		}
	}
	s.readStack(s.stack)
	s.stack, s.sharedLines = s.stack[:0], 0
}

// addSegment adds the rows of a segment, which may be alone in its run.
func (s *stacker) addSegment(words []word, alone bool) {
	// A lone cell after punctuation is an item of a list, which is read elsewhere.
	if len(words) == 0 || len(words) == 1 && words[0].width == 1 && words[0].before == punctuation && !words[0].named {
		return
	}
	seg := s.newSegment(words)
	if s.isWholeBoard(words[0]) && (!only(words[0].text, "-") || alone) {
		s.finish()
		s.addRows(seg)
		s.finish()
		return
	}
	start := 0
	for i := 0; i < len(words); i++ {
		if length := s.ruleLength(seg, i); length > 0 {
			s.addTrimmed(words[start:i])
			s.gap = max(s.gap, words[i].gap) + 1
			i += length - 1
			start = i + 1
		}
	}
	s.addTrimmed(words[start:])
}

func (k kind) newSegment(words []word) segment {
	if k == classic && arePencilMarks(words) {
		return segment{words, 1, true}
	}
	width := k.usualWordWidth(words)
	for i, w := range words {
		// Among single cells, "*5*" is a player's digit. Elsewhere its stars are blanks.
		if width == 1 && k == classic && isMarkedCell(w.text) {
			words[i].width = 1
		}
	}
	return segment{words, width, false}
}

// usualWordWidth returns the width of the words that hold most cells,
// preferring one that a board can be grouped in.
func (k kind) usualWordWidth(words []word) int {
	if len(words) == 1 {
		return k.widthOf(words[0])
	}
	var weights [2 * grid.MaxSize]int
	for _, w := range words {
		if width := k.widthOf(w); width < len(weights) && (width < 3 || !only(w.text, "-") && !isMarkedCell(w.text)) {
			weights[width] += width
		}
	}
	best := slices.MaxFunc([]int{1, k.box, k.size}, func(a, b int) int { return weights[a] - weights[b] })
	switch {
	case weights[best] >= k.size-1:
		return best
	case slices.Max(weights[:]) > 0:
		return slices.Index(weights[:], slices.Max(weights[:]))
	}
	return words[0].width
}

// widthOf counts a number such as 12 as one cell where it can be one.
func (k kind) widthOf(w word) int {
	if k.size > classic.size && len(w.text) == 2 && allDigits(w.text) {
		return 1
	}
	return w.width
}
