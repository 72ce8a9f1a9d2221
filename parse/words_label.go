package parse

import (
	"slices"
	"strings"
)

// withoutLabels replaces a run's row labels with row ends, and drops the header
// above them.
func (k kind) withoutLabels(words []word) []word {
	total := totalWidth(words)
	if total < k.area()-k.size {
		return words
	}
	// Whole boards have no bare digits to spare, though a diagonal may count up.
	labelled := false
	whole := total%k.area() == 0 && total < k.size*k.area()
	for i := 0; i < len(words); i++ {
		if whole && !words[i].named && !words[i].doubtful {
			continue
		}
		chain := k.labelChain(words, i)
		if chain == nil {
			continue
		}
		// In "1 1 . . 4", a cell too many must not pass for the label.
		if i > 0 && words[i-1].label == words[i].label && words[i].before < punctuation && !words[i-1].proseBefore {
			chain[0]--
		}
		k.dropHeader(words[:chain[0]])
		for _, at := range chain {
			words[at].drop()
		}
		i, labelled = slices.Max(chain), true
	}
	if !labelled {
		return words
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
	damagedRows := k.size - 1 - exact
	evident := standsOut && damagedRows <= k.size/classic.size*fewCells || damagedRows == 0 && rowAfter(last)
	if !evident {
		return nil
	}
	// A lone twin is a cell too many or, before another row, the label of a row too many.
	return append(chain, slices.DeleteFunc(twins, func(twin int) bool {
		labelsExtraRow := twin > last && words[twin].before == words[last].before && (words[twin].doubtful || rowAfter(twin))
		return 2*len(twins) <= len(chain) && !labelsExtraRow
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
		near := lenient && l.style == previous.style && k.nearRow(cells) && k.labelStandsOut(words, i)
		switch {
		case cells == k.size && l.follows(previous):
			return i, twin, cells
		case twin == 0 && l == previous && (cells == k.size || near && l.style != '1'):
			twin = i
			continue
		case twin == i-1 && twin > 0 && l == previous && l.style == '1':
			twin = i // The one before was a cell too many.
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
