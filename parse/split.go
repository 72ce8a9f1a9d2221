package parse

import (
	"bytes"
	"slices"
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
	scratch      scratch
	linkBudget   work.Budget

	answered, sawClassic, triedOtherGame bool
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
		if s.first = s.lines; len(line) == 0 || len(line) <= overlap && s.addWholeLine(string(line)) {
			return
		}
	}
	// Reading takes a hundred times its text in memory, so a long line goes in pieces.
	for piece := range slices.Chunk(line, window) {
		if s.pending = append(s.pending, piece...); len(s.pending) >= window && !s.stopped {
			s.flush(true)
		}
	}
}

// addWholeLine answers at once for a line that holds boards and nothing that
// later lines could add to, so that a pipe does not wait for a full window.
func (s *splitter) addWholeLine(line string) bool {
	if strings.Contains(line, puzzleHeading) {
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
	return passage{text: text, game: s.game, continues: continues, afterClassic: s.sawClassic, linkBudget: &s.linkBudget, scratch: &s.scratch}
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
	if !s.answered && !s.triedOtherGame && s.game != AnyGame {
		s.triedOtherGame = true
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
			done = min(done, f.start)
			return found, done + wordLength(text[done:f.start])
		}
		done = max(done, f.end)
	}
	// A word that runs to the end may be a board that has only begun.
	if rest := wordLength(text[done:]); done+rest < len(text) {
		done += rest
	}
	return found, done
}

func wordLength(text string) int {
	if i := strings.IndexAny(text, " \n"); i >= 0 {
		return i
	}
	return len(text)
}
