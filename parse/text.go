package parse

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"iter"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxLine is the length in bytes of the longest line that is read. A longer
// one is refused, and the lines after it are read as usual.
const MaxLine = 1 << 20

const readBuffer = 64 << 10

// Text returns every board in text, or the refusal that stands for it, in
// order. With [Sudoku] or [TicTacToe] there is always at least one result. With
// [AnyGame], ordinary chat gives nil. Setters' links are refused once they have
// unpacked to far more than a text of that length usually does.
func Text(text string, game Game) []Paste {
	if game == AnyGame && !mayHoldBoard(text) {
		return nil
	}
	var pastes []Paste
	s := splitter{game: game, linkBudget: linkAllowance, yield: func(p Paste, _ error) bool {
		pastes = append(pastes, p)
		return true
	}}
	for line := range bytes.Lines([]byte(text)) {
		s.add(line)
	}
	s.finish()
	return pastes
}

// Stream gives the results of [Text] for a file of any length, in constant
// memory. As it keeps nothing, it needs no limit on what links unpack to. The
// file may be UTF-8, or UTF-16 with a byte-order mark. An error comes only from
// r, and ends the sequence.
func Stream(r io.Reader, game Game) iter.Seq2[Paste, error] {
	return func(yield func(Paste, error) bool) {
		decoded := transform.NewReader(bufio.NewReaderSize(r, readBuffer), unicode.BOMOverride(transform.Nop))
		lines := lineReader{in: bufio.NewReader(decoded)}
		s := splitter{game: game, linkBudget: noLinkLimit, yield: yield}
		for !s.stopped {
			line, err := lines.next()
			if err != nil && !errors.Is(err, io.EOF) {
				if s.flush(false); !s.stopped {
					yield(Paste{}, err)
				}
				return
			}
			if s.add(line); err != nil {
				s.finish()
				return
			}
		}
	}
}

type lineReader struct {
	in   *bufio.Reader
	long []byte
}

// next returns a line that is valid until the next call. Of one that is too
// long it keeps just enough to show that.
func (l *lineReader) next() ([]byte, error) {
	part, err := l.in.ReadSlice('\n')
	if err == nil {
		return part, nil
	}
	l.long = append(l.long[:0], part...)
	for errors.Is(err, bufio.ErrBufferFull) {
		if part, err = l.in.ReadSlice('\n'); len(l.long) <= MaxLine {
			l.long = append(l.long, part...)
		}
	}
	return l.long, err
}
