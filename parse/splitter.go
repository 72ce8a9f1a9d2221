package parse

import (
	"bytes"
	"strings"
)

const (
	// window is how much text is gathered before it is read.
	window = 128 << 10
	// overlap is read again with the next window. No board is longer.
	overlap = 16 << 10
)

// A splitter takes a text line by line and reads it in passages that cut no
// board in two.
type splitter struct {
	game    Game
	yield   func(Paste, error) bool
	stopped bool

	pending []byte
	// lines counts the lines taken, and first is the one that pending starts in.
	lines, first int
	spoilers     spoilerState
	slab         slab
	linksLeft    int

	answered, sawClassic bool
	// lastResort is the answer if the text has nothing better to show.
	lastResort *finding
}

func (s *splitter) add(line []byte) {
	s.lines++
	if len(line) > MaxLine && len(bytes.TrimSuffix(line, []byte("\n"))) > MaxLine {
		s.flush(false)
		s.emit(Paste{Line: s.lines, Err: refusal(Malformed, s.game, "the line is longer than the limit of 1 MiB")})
		return
	}
	if s.addPlainLine(line) {
		return
	}
	if len(s.pending) == 0 {
		if s.first = s.lines; len(line) == 0 || s.addWholeLine(string(line)) {
			return
		}
	}
	if s.pending = append(s.pending, line...); len(s.pending) >= window {
		s.flush(true)
	}
}

// addWholeLine answers at once for a line that holds boards and nothing that
// later lines could add to, so that a pipe does not wait for a full window.
func (s *splitter) addWholeLine(line string) bool {
	if len(line) > overlap || strings.Contains(line, puzzleHeading) {
		return false
	}
	found := s.passage(line, false).read()
	for _, f := range found {
		if f.rank != rankCertain && f.rank != rankBoard || f.Sudoku != nil && startsCandidateString(f.Sudoku.Digits.AppendTo(nil)) {
			return false
		}
	}
	if len(found) > 0 {
		s.report(line, found)
	}
	return len(found) > 0
}

func (s *splitter) passage(text string, continues bool) passage {
	return passage{text: text, game: s.game, continues: continues, afterClassic: s.sawClassic, linksLeft: s.linksLeft}
}

// flush reads the pending text. If the text continues, its end stays pending.
func (s *splitter) flush(continues bool) {
	if len(s.pending) == 0 || s.stopped {
		return
	}
	text := string(s.pending)
	found, done := s.passage(text, continues).read(), len(text)
	if continues {
		found, done = settled(text, found)
	}
	s.report(text[:done], found)
	s.pending = append(s.pending[:0], text[done:]...)
	if !s.answered {
		s.noteOtherGame(text)
	}
}

// settled returns the findings that more text can't change, and how much of
// the text is done with.
func settled(text string, found []finding) ([]finding, int) {
	done := len(text) - overlap
	for i, f := range found {
		if f.start >= len(text)-overlap {
			found = found[:i]
			if f.start <= done {
				return found, f.start
			}
			return found, done + wordLength(text[done:f.start])
		}
		done = max(done, f.end)
	}
	return found, done + wordLength(text[done:])
}

func wordLength(text string) int {
	if i := strings.IndexAny(text, " \n"); i >= 0 {
		return i
	}
	return len(text)
}

// report passes on what was found in text, and moves past it.
func (s *splitter) report(text string, found []finding) {
	bars := s.spoilers.scan(text)
	at := 0
	for _, f := range found {
		s.first += strings.Count(text[at:f.start], "\n")
		at = f.start
		if f.fromSetter {
			s.linksLeft--
		}
		f.Line, f.Spoiler = s.first, bars.cover(f)
		if f.rank < rankLastResort {
			s.emit(f.Paste)
		} else {
			s.offerLastResort(f)
		}
	}
	s.first += strings.Count(text[at:], "\n")
}

func (s *splitter) offerLastResort(f finding) {
	if s.lastResort == nil || f.compare(*s.lastResort) < 0 {
		s.lastResort = &f
	}
}

func (s *splitter) noteOtherGame(text string) {
	if s.game == AnyGame {
		return
	}
	if cause := otherGame(text[:min(len(text), overlap)], s.game); cause != nil {
		s.offerLastResort(finding{Paste: Paste{Line: 1, Err: cause}, rank: rankLastResort, distance: -1})
	}
}

func (s *splitter) emit(p Paste) {
	s.answered = true
	s.sawClassic = s.sawClassic || p.Sudoku != nil && p.Sudoku.Size == classic.size
	s.stopped = s.stopped || !s.yield(p, nil)
}

func (s *splitter) finish() {
	switch s.flush(false); {
	case s.answered || s.game == AnyGame:
	case s.lastResort != nil:
		s.emit(s.lastResort.Paste)
	default:
		s.emit(Paste{Line: 1, Err: refusal(NoBoard, AnyGame, "no grid found in the text")})
	}
}
