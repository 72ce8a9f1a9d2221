package parse

import (
	"strings"

	"github.com/gridjudge/gridjudge/internal/work"
)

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
	if cause := otherGame(text[:min(len(text), overlap)], s.game); cause != nil {
		s.offerLastResort(finding{Paste: Paste{Line: 1, Err: cause}, rank: rankLastResort, distance: -1})
	}
}

// otherGame explains a text that plainly holds a board, but not of this game.
func otherGame(text string, game Game) *Error {
	for _, f := range (passage{text: text, game: AnyGame, linkBudget: new(work.Budget), scratch: new(scratch)}).read() {
		switch {
		case f.Sudoku != nil && game != Sudoku:
			return refusal(NoBoard, Sudoku, "this is a sudoku, not a tic-tac-toe board")
		case f.TicTacToe != nil && game != TicTacToe:
			return refusal(NoBoard, TicTacToe, "this is a tic-tac-toe board, not a sudoku")
		}
	}
	return nil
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
		s.send(Paste{Line: 1, Err: refusal(NoBoard, s.game, "no grid found in the text")})
	}
}
