package parse

import "strings"

// addTrimmed adds the rows of a segment without the numbers and signs of the
// chatter beside them, which show by being of another width: "Grid 23 004090006".
func (s *stacker) addTrimmed(words []word) {
	if len(words) == 0 {
		return
	}
	seg := s.newSegment(words)
	flattened := s.cellsIn(seg, words) >= max(2*s.size, ticTacToe.area()-1)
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

func isEnglishLetter(word string) bool { return word == "I" || word == "a" }

// isForeign reports whether the i-th word is blanks that no other word uses, or
// a word of one letter.
func (k kind) isForeign(words []word, i int) bool {
	if isEnglishLetter(words[i].text) {
		return true
	}
	var others blankSet
	for j, w := range words {
		for at := 0; at < len(w.text) && j != i; at++ {
			others |= k.blankOf(w.text[at : at+1])
		}
	}
	return !k.hasMark(words[i].text) && k.blankOf(words[i].text[:1])&others == 0
}
