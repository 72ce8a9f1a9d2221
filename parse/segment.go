package parse

import (
	"slices"
	"strings"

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
	s := stacker{reader: r}
	start := 0
	for i, w := range words {
		if i > start && (w.before >= punctuation || r.isWholeBoard(w) || r.isWholeBoard(words[i-1])) {
			s.addSegment(words[start:i], false)
			start = i
		}
	}
	s.addSegment(words[start:], start == 0)
	s.finish()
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
	if len(words) == 0 {
		return
	}
	seg := s.newSegment(words)
	if s.isWholeBoard(words[0]) && (!isOnly(words[0], "-") || alone) {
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

func isOnly(w word, symbol string) bool { return only(w.text, symbol) }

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
	var weights [2 * grid.MaxSize]int
	for _, w := range words {
		if width := k.widthOf(w); width < len(weights) && (width < 3 || !isOnly(w, "-") && !isMarkedCell(w.text)) {
			weights[width] += width
		}
	}
	best := slices.MaxFunc([]int{1, k.box, k.size}, func(a, b int) int { return weights[a] - weights[b] })
	switch {
	case weights[best] >= k.size-1:
		return best
	case slices.Max(weights[:]) > 0:
		return slices.Index(weights[:], slices.Max(weights[:]))
	case isMarkedCell(words[0].text) && len(words) > k.box:
		return 1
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

// ruleLength returns how many words from the i-th on are a rule drawn with a
// symbol that can also be a blank. What only the rows around it can decide,
// such as nine dashes, is left in.
func (k kind) ruleLength(seg segment, i int) int {
	words, symbol := seg.words, seg.words[i].text[:1]
	if !strings.Contains("-*_", symbol) || !isOnly(words[i], symbol) || i > 0 && isOnly(words[i-1], symbol) && words[i-1].width == words[i].width {
		return 0
	}
	length := 1
	for i+length < len(words) && isOnly(words[i+length], symbol) && words[i+length].width == words[i].width {
		length++
	}
	cells := length * words[i].width
	switch {
	case length == len(words):
		if abs(cells-k.size) <= 1 || cells == k.area() && length >= k.size && k.game == Sudoku {
			return 0
		}
	case words[i].width > seg.width+1 || seg.pencil && cells > 1:
	case cells <= k.size || k.isBlankOf(seg, symbol, i, i+length):
		return 0
	}
	return length
}

// isBlankOf reports whether symbol is the blank that the marks nearest to
// words[from:to] are set among.
func (k kind) isBlankOf(seg segment, symbol string, from, to int) bool {
	reach := 2 * k.size
	around := slices.Concat(seg.words[max(from-reach, 0):from], seg.words[to:min(to+reach, len(seg.words))])
	hasOtherBlank := false
	for _, w := range around {
		for i := range len(w.text) {
			hasOtherBlank = hasOtherBlank || w.width == seg.width && k.blankOf(w.text[i:i+1])&^numberBlank != 0 && w.text[i] != symbol[0]
		}
	}
	return !hasOtherBlank && (k.game == TicTacToe || slices.ContainsFunc(around, func(w word) bool { return strings.Contains(w.text, symbol) }))
}

// addTrimmed adds the rows of a segment without the numbers and signs of the
// chatter beside them, which show by being of another width: "Grid 23 004090006".
func (s *stacker) addTrimmed(words []word) {
	if len(words) == 0 {
		return
	}
	seg := s.newSegment(words)
	flattened := s.cellsIn(seg, words) >= 2*s.size
	proseBefore, proseAfter := words[0].proseBefore, words[len(words)-1].proseAfter
	for from := 0; from < len(words); {
		start, end := s.nextCore(seg, from)
		if !flattened && !proseBefore {
			start = from
		}
		if !flattened && !proseAfter {
			end = len(words)
		}
		if flattened {
			start, end = s.adjustCore(seg, from, start, end)
		}
		if start-from < len(words) && s.cellsIn(seg, words[from:start]) > s.area()/2 {
			s.addTrimmed(words[from:start])
		}
		if start < end {
			core := words[start:end]
			core[0].gap, core[0].proseBefore = words[from].gap, proseBefore
			core[len(core)-1].proseAfter = proseAfter
			s.addRows(segment{core, seg.width, seg.pencil})
		}
		from = end
	}
}

func (k kind) fits(seg segment, w word) bool {
	if seg.pencil {
		return isPencilCell(w.text)
	}
	return k.widthOf(w) == seg.width && (!w.doubtful || w.width > 1)
}

func (k kind) cellsIn(seg segment, words []word) int {
	if seg.pencil {
		return len(words)
	}
	total := 0
	for _, w := range words {
		total += k.widthOf(w)
	}
	return total
}

// nextCore returns the next stretch of words that starts and ends with one that
// fits. A misfit inside it is damage, unless whole boards come before it.
func (k kind) nextCore(seg segment, from int) (start, end int) {
	words := seg.words
	for start = from; start < len(words) && !k.fits(seg, words[start]); {
		start++
	}
	end = start
	for i, cells := start, 0; i < len(words); i++ {
		// What a wall or slash ties to the cells is no chatter.
		tied := i == end && words[i].before >= wall && !words[i].proseAfter
		if k.fits(seg, words[i]) || tied || i == end && cells%k.area() != 0 && k.endsSentence(seg, i) {
			end = i + 1
		} else if cells%k.area() == 0 {
			break
		}
		cells += k.cellsIn(seg, words[i:i+1])
	}
	return start, end
}

// endsSentence reports whether the i-th word would fit but for a full stop.
func (k kind) endsSentence(seg segment, i int) bool {
	w := seg.words[i]
	w.text = strings.TrimSuffix(w.text, ".")
	w.width -= len(seg.words[i].text) - len(w.text)
	return w.text != "" && k.fits(seg, w)
}

// adjustCore mends the edges of a core that is not whole. It lets go of a
// word that can't belong, and takes back a damaged one so that it can be named.
func (k kind) adjustCore(seg segment, from, start, end int) (int, int) {
	words := seg.words
	unit := k.size
	if seg.width == k.size {
		unit *= k.band
	}
	whole := func() bool { return k.cellsIn(seg, words[start:end])%unit == 0 }
	damaged := func(w word) bool {
		return seg.width > 1 && w.width != seg.width && abs(w.width-seg.width) <= max(seg.width/3, 1)
	}
	if !whole() && end-start > 1 && words[0].proseBefore {
		outsideFrame := words[start].wallAfter && words[end-1].wallAfter && !words[start+1].wallAfter
		if outsideFrame || !words[start].wallAfter && k.isForeign(words[start:end], 0) {
			start++
		}
	}
	if !whole() && end-start > 1 && words[len(words)-1].proseAfter && words[end-1].before < wall && k.isForeign(words[start:end], end-start-1) {
		end--
	}
	if !whole() && start > from && damaged(words[start-1]) {
		start--
	}
	if !whole() && end < len(words) && damaged(words[end]) {
		end++
	}
	return start, end
}

// isForeign reports whether the i-th word is blanks that no other word uses.
func (k kind) isForeign(words []word, i int) bool {
	var others blankSet
	for j, w := range words {
		for at := 0; at < len(w.text) && j != i; at++ {
			others |= k.blankOf(w.text[at : at+1])
		}
	}
	return !k.hasMark(words[i].text) && k.blankOf(words[i].text[:1])&others == 0
}
