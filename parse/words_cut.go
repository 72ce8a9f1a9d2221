package parse

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// A strip is the cells of a segment, each with its place and what precedes it.
type strip struct {
	cells  []string
	places []int
	before []separator
}

func (s *strip) add(cell string, place int, before separator) {
	s.cells, s.places, s.before = append(s.cells, cell), append(s.places, place), append(s.before, before)
}

func (s *strip) row(from, to int) row {
	return row{cells: s.cells[from:to:to], start: s.places[from], end: s.places[to-1] + len(s.cells[to-1])}
}

// spread splits a segment's words into cells.
func (k kind) spread(seg segment, room *scratch) *strip {
	s := &room.strip
	s.cells, s.places, s.before = room.cells, s.places[:0], s.before[:0]
	for i, w := range seg.words {
		if seg.width == 1 && i == len(seg.words)-1 && (i+1)%k.size == 0 && k.endsSentence(seg, i) {
			w.text = withoutFullStop(w.text)
		}
		isNumber := len(w.text) == 2 && allDigits(w.text) && k.game == Sudoku
		if seg.pencil || seg.width == 1 && isNumber || w.width == 1 {
			s.add(w.text, w.start, w.before)
			continue
		}
		for at, before := 0, w.before; at < len(w.text); {
			_, length := utf8.DecodeRuneInString(w.text[at:])
			if w.text[at] == '+' && at+1 < len(w.text) && isDigit(w.text[at+1]) {
				length++
			}
			if w.text[at] == '/' {
				before = slash
			} else {
				s.add(w.text[at:at+length], w.start+at, before)
				before = touching
			}
			at += length
		}
	}
	room.cells, s.cells = s.cells, s.cells[len(room.cells):]
	return s
}

func withoutFullStop(text string) string {
	if len(text) == 1 {
		return text
	}
	return strings.TrimSuffix(text, ".")
}

func (s *stacker) addRows(seg segment) {
	first, last := seg.words[0], seg.words[len(seg.words)-1]
	cells := s.spread(seg, s.passage.scratch)
	isNumber := s.game == TicTacToe && len(seg.words) == 1 && allDigits(first.text) && len(first.text) != s.size
	if (len(cells.cells) < s.size-s.size/3 || isNumber) && (first.proseBefore || last.proseAfter) {
		s.gap += first.gap
		return
	}
	stops := s.stops(cells, seg)
	above := len(s.stack)
	if len(cells.cells) >= 2*s.size {
		s.stack = s.cut(s.stack, cells, stops)
	} else {
		s.stack = appendDoubling(s.stack, cells.row(0, len(cells.cells)))
	}
	rows := s.stack[above:]
	if len(cells.cells) == s.size && s.game == Sudoku && slices.ContainsFunc(stops, func(at int) bool { return cells.before[at] == wall && at%s.box != 0 }) {
		rows[0].fault = unevenBoxes
	}
	shape := shape{grouping: s.groupingOf(seg.width), walled: slices.ContainsFunc(cells.before[1:], func(s separator) bool { return s >= wall })}
	for i := range rows {
		rows[i].shape = shape
	}
	rows[0].gap, s.gap = s.gap+first.gap, 0
	rows[0].proseBefore, rows[len(rows)-1].proseAfter = first.proseBefore, last.proseAfter
	if len(rows) >= s.size-s.size/classic.size {
		rows[0].gap++
		s.gap++
	}
	if len(rows) > 1 && len(rows) < s.size && first.before == newline {
		s.sharedLines += len(rows)
	}
}

const unevenBoxes = "has a cell on the wrong side of a wall or gap"

// stops lists the cells that come after a separator rarer than the usual one.
// In a sound board each starts a box or a row.
func (k kind) stops(s *strip, seg segment) []int {
	if len(s.cells) < k.size {
		return nil
	}
	var counts [newline + 1]int
	for _, before := range s.before[1:] {
		counts[before]++
	}
	usual := separator(slices.Index(counts[:], slices.Max(counts[:])))
	var stops []int
	for i, before := range s.before {
		if i == 0 || before == usual || before == touching {
			continue
		}
		// Spaces vary in aligned columns, and by accident.
		loose := before <= wideSpace && usual != touching && usual <= wideSpace
		if !loose || !seg.pencil && k.size <= classic.size && counts[before] >= k.size-1 {
			stops = append(stops, i)
		}
	}
	return stops
}

// cut appends the rows of a strip that lost its newlines. Each block between two
// stops counts for the whole boxes or rows that it comes nearest to, so that a
// missing cell shortens its own row and shifts no other.
func (k kind) cut(rows []row, s *strip, stops []int) []row {
	stops = append(stops, len(s.cells))
	unit := k.unitOf(stops)
	rowStart, blockStart, counted := 0, 0, 0
	uneven := false
	endRow := func(at int, guessed bool) {
		if at > rowStart {
			row := s.row(rowStart, at)
			if row.guessed, row.joined = guessed, rowStart > 0; uneven && len(row.cells) == k.size {
				row.fault = unevenBoxes
			}
			rows = appendDoubling(rows, row)
		}
		rowStart, counted, uneven = at, 0, false
	}
	for _, stop := range stops {
		length := stop - blockStart
		due, guessed := (length+unit/2)/unit*unit, length > k.size+k.size/2
		for at, left := blockStart, due; left > 0; {
			take := min(left, k.size-counted)
			at, left, counted = min(at+take, stop), left-take, counted+take
			if left == 0 {
				at, uneven = stop, uneven || due != length
			}
			if counted == k.size {
				endRow(at, guessed)
			}
		}
		blockStart, uneven = stop, uneven || due == 0
	}
	endRow(len(s.cells), false)
	return rows
}

// unitOf tells whether the stops divide boxes or rows.
func (k kind) unitOf(stops []int) int {
	short, previous := 0, 0
	for _, stop := range stops {
		if stop-previous <= k.box+k.box/3 {
			short++
		}
		previous = stop
	}
	if short >= 2 {
		return k.box
	}
	return k.size
}
