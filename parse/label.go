package parse

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gridjudge/gridjudge/grid"
)

// A label names a row or a column.
type label struct {
	number int
	// style is '1' for "4", '.' for "4.", 'A' for "D" and 'r' for "r4" or "c4".
	style byte
}

func labelOf(text string) (label, bool) {
	if len(text) == 1 && isDigit(text[0]) {
		return label{int(text[0] - '0'), '1'}, true
	}
	if text == "" || len(text) > len("Column 16:") || !isLetter(text[0]) && (!isDigit(text[0]) || len(text) > len("16)")) {
		return label{}, false
	}
	text, style := strings.TrimRight(text, ":)"), byte('1')
	if len(text) > 1 && text[len(text)-1] == '.' {
		text, style = text[:len(text)-1], '.'
	}
	if len(text) == 1 && isLetter(text[0]) {
		return newLabel(int((text[0]|0x20)-'a')+1, 'A')
	}
	if len(text) < 1 || !isDigit(text[len(text)-1]) {
		return label{}, false
	}
	digits := strings.TrimLeft(text, "RrOoWwCcLlUuMmNn ")
	if !allDigits(digits) || len(digits) > 2 || len(digits) == 2 && digits[0] == '0' {
		return label{}, false
	}
	if len(digits) < len(text) {
		if text[0]|0x20 != 'r' && text[0]|0x20 != 'c' {
			return label{}, false
		}
		style = 'r'
	}
	number, _ := strconv.Atoi(digits)
	return newLabel(number, style)
}

func newLabel(number int, style byte) (label, bool) {
	if number > grid.MaxSize {
		return label{}, false
	}
	return label{number, style}, true
}

// follows reports whether l comes next after previous. Some skip the letter I.
func (l label) follows(previous label) bool {
	skipsI := l.style == 'A' && previous.number == 8 && l.number == 10
	return l.style == previous.style && (l.number == previous.number+1 || skipsI)
}

// isHeader reports whether cells name the columns in order, perhaps beside
// corner cells. It may still be a row: 1 to 9 is a sound one.
func (k kind) isHeader(cells []string) bool {
	if len(cells) < k.size || len(cells) > k.size+2 {
		return false
	}
	var last label
	count := 0
	for _, cell := range cells {
		switch l, ok := labelOf(cell); {
		case ok && (count == 0 && l.number <= 1 || l.follows(last)):
			last, count = l, count+1
		case count == 1 && ok && l.number == 1:
			last = l
		case count > 0 && count < k.size:
			return false
		}
	}
	return count >= k.size
}

// withoutLabels replaces a run's row labels with row ends, and drops the header
// above them.
func (k kind) withoutLabels(words []word) []word {
	total := totalWidth(words)
	if total < k.area()-k.size {
		return words
	}
	// Whole boards have no bare digits to spare, though a diagonal may count up.
	whole := total%k.area() == 0 && total < k.size*k.area()
	for i, w := range words {
		if whole && !w.named && !w.doubtful {
			continue
		}
		chain := k.labelChain(words, i)
		if chain == nil {
			continue
		}
		k.dropHeader(words[:i])
		for _, at := range chain {
			words[at].drop()
		}
	}
	kept := words[:0]
	var dropped word
	for _, w := range words {
		w.before, w.gap = max(w.before, dropped.before), w.gap+dropped.gap
		if dropped = (word{}); w.text == "" {
			dropped = word{before: max(w.before, punctuation), gap: w.gap}
		} else {
			kept = append(kept, w)
		}
	}
	return kept
}

func (w *word) drop() { w.text, w.label = "", label{} }

// labelChain returns the row labels that count up from words[first], a row
// apart, if there are enough of them to be no accident.
func (k kind) labelChain(words []word, first int) []int {
	l := words[first].label
	if l.number < 1 || l.number > 2 || l.style == 'A' && k.size > classic.size {
		return nil
	}
	if next, _, _ := k.nextLabel(words, first); next == 0 {
		return nil
	}
	var twins []int
	chain, exact := append(make([]int, 0, 2*k.size), first), 0
	for {
		next, twin, cells := k.nextLabel(words, chain[len(chain)-1])
		if twin > 0 {
			twins = append(twins, twin)
		}
		if next == 0 || len(chain) == k.size {
			break
		}
		if chain = append(chain, next); cells == k.size {
			exact++
		}
	}
	last := chain[len(chain)-1]
	rowAfter := func(at int) bool { return totalWidth(words[at+1:min(at+1+k.size, len(words))]) >= k.size }
	standsOut := k.labelStandsOut(words, first) && k.labelStandsOut(words, last)
	if !(standsOut && exact >= k.size-1-k.size/classic.size*fewCells || exact == k.size-1 && rowAfter(last)) {
		return nil
	}
	// A lone twin is a cell too many or, before another row, the label of a row too many.
	return append(chain, slices.DeleteFunc(twins, func(twin int) bool {
		return 2*len(twins) <= len(chain) && (twin < last || words[twin].before != words[last].before || !words[twin].doubtful && !rowAfter(twin))
	})...)
}

// nextLabel finds the label after the one at words[at], the cells between
// them, and the twin that repeats the first at its row's other end. Only labels
// that stand out may be a damaged or missing row apart.
func (k kind) nextLabel(words []word, at int) (next, twin, between int) {
	previous := words[at].label
	lenient := k.labelStandsOut(words, at)
	for i, cells := at+1, 0; i < len(words) && cells <= k.size+k.size/3; i++ {
		l := words[i].label
		near := lenient && k.nearRow(cells) && l.style == previous.style && k.labelStandsOut(words, i)
		switch {
		case cells == k.size && l.follows(previous):
			return i, twin, cells
		case twin == 0 && l == previous && (cells == k.size || near && l.style != '1'):
			twin = i
			continue
		case near && next == 0 && l.number > previous.number && l.number <= previous.number+2:
			next, between = i, cells
		}
		cells += k.widthOf(words[i])
	}
	if next > 0 && twin > next {
		twin = 0
	}
	return next, twin, between
}

// labelStandsOut reports whether words[i] could not as well be a cell of its row.
func (k kind) labelStandsOut(words []word, i int) bool {
	w := words[i]
	if w.label.style != '1' || w.named {
		return true
	}
	wideAfter := i+1 < len(words) && words[i+1].width > 2 && words[i+1].before < punctuation
	wideBefore := i > 0 && words[i-1].width > 2 && w.before < punctuation
	walledOff := w.wallAfter && i+1 < len(words) && !words[i+1].wallAfter || w.before == wall && i > 0 && words[i-1].before != wall
	return walledOff && k.box > 2 || wideAfter || wideBefore
}

// dropHeader marks as dropped a header among the last of words.
func (k kind) dropHeader(words []word) {
	for end := len(words); end > 0 && end >= len(words)-k.size; end-- {
		var cells []string
		start := end
		for ; start > 0 && len(cells) < k.size && words[start-1].width <= k.size; start-- {
			if text := words[start-1].text; len(text) > 2 {
				cells = slices.Insert(cells, 0, strings.Split(text, "")...)
			} else {
				cells = slices.Insert(cells, 0, text)
			}
		}
		if len(cells) == k.size && k.isHeader(cells) {
			for i := start; i < end; i++ {
				words[i].drop()
			}
			return
		}
	}
}

// stripLabelColumns takes row labels off both ends of rows that are too long.
func (k kind) stripLabelColumns(rows []row) (stripped bool) {
	for _, left := range []bool{true, false} {
		if !k.hasLabelColumn(rows, left) {
			continue
		}
		stripped = true
		var previous label
		for i := range rows {
			l, rest := edgeLabel(rows[i].cells, left)
			if i > 0 && l.style != bulletStyle && !l.follows(previous) && len(rows) == k.size {
				rows[i].fault = "has a label that is out of order"
			}
			rows[i].cells, previous = rest, l
		}
	}
	return stripped
}

const bulletStyle = '-'

func edgeLabel(cells []string, left bool) (l label, rest []string) {
	if len(cells) == 0 {
		return l, nil
	}
	edge, rest := cells[0], cells[1:]
	if !left {
		edge, rest = cells[len(cells)-1], cells[:len(cells)-1]
	} else if edge == "-" || edge == "*" {
		return label{style: bulletStyle}, rest
	}
	l, _ = labelOf(edge)
	return l, rest
}

func (k kind) hasLabelColumn(rows []row, left bool) bool {
	long, inOrder, bullets := 0, 0, 0
	var previous label
	for _, row := range rows {
		l, _ := edgeLabel(row.cells, left)
		if len(row.cells) > k.size {
			long++
		}
		if l.style == bulletStyle {
			bullets++
		} else if l.follows(previous) {
			inOrder++
		}
		previous = l
	}
	return 2*long > len(rows) && (bullets == len(rows) || inOrder >= max(len(rows)-1-k.size/3, 2))
}
