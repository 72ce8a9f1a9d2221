package parse

import "strings"

// A separator is what stands between two cells, from weakest to strongest.
type separator uint8

const (
	touching separator = iota
	oneSpace
	wideSpace
	wall
	slash
	// punctuation, and everything after it, ends a row.
	punctuation
	newline
)

// A word is cells that touch: "5", "53.", a row, or a whole board.
type word struct {
	text  string
	start int
	width int
	// gap measures the rules and blank lines since the previous word.
	gap int
	// label is what it would be as a label, or zero.
	label  label
	before separator
	// doubtful is set when a character is no cell: a typo, a label or chatter.
	doubtful bool
	// named is set for the 1 of "Row 1", "1)" and "1:".
	named                              bool
	wallAfter, proseBefore, proseAfter bool
}

// A wordScanner gathers runs of words, which prose keeps apart.
type wordScanner struct {
	*reader
	run []word
	// next holds what is known of the coming word.
	next word
	// afterWord is set when no newline or rule has come since the last word.
	afterWord bool
}

// findWords finds the boards in which every cell is a visible character.
func (r *reader) findWords() {
	s := wordScanner{reader: r, run: r.passage.scratch.words}
	at := 0
	for line := range strings.Lines(r.text) {
		s.next.before, s.next.proseBefore, s.afterWord = newline, false, false
		if content := strings.TrimSpace(line); content == "" {
			s.next.gap += blankLineGap
		} else if isRuleLine(content) {
			s.next.gap++
		} else {
			s.scanLine(at, at+len(line))
		}
		at += len(line)
	}
	s.endRun()
	r.passage.scratch.words = s.run
}

func (s *wordScanner) scanLine(at, end int) {
	for at < end {
		stop := at
		for stop < end && !isSpace(s.text[stop]) {
			stop++
		}
		switch {
		case stop == at:
			s.separate(oneSpace)
			stop++
		case strings.HasPrefix(s.text[at:end], spacedRule):
			s.rule()
			stop = at + len(spacedRule)
		case isRule(s.text[at:stop]):
			s.rule()
		default:
			s.scanPieces(at, stop)
		}
		at = stop
	}
}

// scanPieces splits text without spaces at its walls and punctuation.
func (s *wordScanner) scanPieces(start, end int) {
	for at := start; at < end; at++ {
		switch c := s.text[at]; c {
		case '|':
			s.piece(start, at)
			s.separate(wall)
		case ',', ';', ':', '=', '(', ')', '[', ']', '{', '}', '"':
			if s.piece(start, at); start < at && s.afterWord && !s.next.proseBefore && (c == ':' || c == ')') {
				s.run[len(s.run)-1].named = true
			}
			s.separate(punctuation)
		default:
			continue
		}
		start = at + 1
	}
	s.piece(start, end)
}

func (s *wordScanner) separate(sep separator) {
	if sep == wall && s.afterWord && s.next.before < wall {
		s.run[len(s.run)-1].wallAfter = true
	}
	switch {
	case sep == oneSpace && s.next.before == oneSpace:
		sep = wideSpace
	case sep == wall && s.next.before == wall:
		sep = punctuation // One row's last wall and the next one's first.
	}
	s.next.before = max(s.next.before, sep)
}

func (s *wordScanner) rule() {
	if s.next.proseBefore && !s.afterWord {
		s.endRun()
	}
	s.next = word{before: max(s.next.before, punctuation), gap: max(s.next.gap, 1)}
	s.afterWord = false
}

func (s *wordScanner) word(text string, start, width int, doubtful bool) {
	if s.next.proseBefore {
		s.endRun()
	}
	s.next.text, s.next.start, s.next.width, s.next.doubtful = text, start, width, doubtful
	s.next.label, _ = labelOf(text)
	s.run = appendDoubling(s.run, s.next)
	s.next, s.afterWord = word{}, true
}

// prose ends the run, unless it is only a remark at the end of a row's line.
func (s *wordScanner) prose() {
	if s.afterWord {
		s.run[len(s.run)-1].proseAfter = true
	} else {
		s.endRun()
	}
	s.next = word{before: punctuation, proseBefore: true}
}

func (s *wordScanner) endRun() {
	if totalWidth(s.run) >= s.size {
		s.readRun(s.run)
	}
	s.run = s.run[:0]
}

func totalWidth(words []word) int {
	total := 0
	for i := range words {
		total += words[i].width
	}
	return total
}
