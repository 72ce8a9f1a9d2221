package parse

import (
	"bytes"
	"strings"

	"github.com/gridjudge/gridjudge/internal/work"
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
	collection   collection
	slab         slab
	linkBudget   work.Budget

	answered, sawClassic bool
	// lastResort is the answer if the text has nothing better to show.
	lastResort *finding
}

func (s *splitter) add(line []byte) {
	s.lines++
	if len(line) > MaxLine && len(bytes.TrimSuffix(line, []byte("\n"))) > MaxLine {
		s.flush(false)
		s.emit(Paste{Line: s.lines, Err: refusal(Malformed, s.game, "the line is longer than the limit of 1 MiB")}, s.lines, s.collection.open)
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
	return passage{text: text, game: s.game, continues: continues, afterClassic: s.sawClassic, linkBudget: &s.linkBudget}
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
	passed, line, at := 0, s.first, 0
	for _, f := range found {
		line += strings.Count(text[at:f.start], "\n")
		at = f.start
		if f.Line, f.Spoiler = line, bars.cover(f); f.rank == rankLastResort {
			s.offerLastResort(f)
			continue
		}
		s.pass(text[passed:f.start])
		board := text[f.start:f.end]
		passed, s.first = f.end, line+strings.Count(board, "\n")
		s.emit(f.Paste, s.first, f.size == classic.size && !strings.ContainsAny(board, " \n") && startsLine(text, f.start))
	}
	s.pass(text[passed:])
}

func startsLine(text string, at int) bool {
	return at <= maxLead || strings.Contains(text[at-maxLead-1:at], "\n")
}

// pass moves past text that gave no result.
func (s *splitter) pass(text string) {
	if s.game == Sudoku {
		s.collection.pass(text, s.first)
	}
	s.first += strings.Count(text, "\n")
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

// emit passes on a result that ends on the line last, after the bad lines that
// it shows to lie in a collection.
func (s *splitter) emit(p Paste, last int, oneLine bool) {
	for _, bad := range s.collection.settle(p.Line, last, oneLine) {
		s.send(bad)
	}
	s.send(p)
}

func (s *splitter) send(p Paste) {
	s.answered = true
	s.sawClassic = s.sawClassic || p.Sudoku != nil && p.Sudoku.Size == classic.size
	s.stopped = s.stopped || !s.yield(p, nil)
}

func (s *splitter) finish() {
	s.flush(false)
	for _, bad := range s.collection.settle(s.lines+1, s.lines, false) {
		s.send(bad)
	}
	switch {
	case s.answered || s.game == AnyGame:
	case s.lastResort != nil:
		s.send(s.lastResort.Paste)
	default:
		s.send(Paste{Line: 1, Err: refusal(NoBoard, AnyGame, "no grid found in the text")})
	}
}
