package parse

import (
	"encoding/binary"

	"github.com/gridjudge/gridjudge/grid"
)

const (
	classicCells = grid.ClassicSize * grid.ClassicSize
	// maxNotes is too few bytes to hide another sudoku in.
	maxNotes = 60
	maxSlab  = 128
)

// addPlainLine is the short cut for collections: a line with a puzzle of digits
// and dots or zeros, perhaps its solution, and short notes such as a rating. It
// reports false for any other line, which then takes the long way.
func (s *splitter) addPlainLine(line []byte) bool {
	if len(line) < classicCells || s.game == TicTacToe {
		return false
	}
	var boards [2]*grid.Sudoku
	count, notes, startsLine := 0, 0, false
	for at := 0; at < len(line); at++ {
		rest := line[at:]
		if count < len(boards) && (at == 0 || endsField(line[at-1])) {
			if boards[count] = s.plainBoard(rest); boards[count] != nil {
				count, startsLine = count+1, startsLine || at <= maxLead
				at += classicCells
				continue
			}
		}
		if notes++; notes > maxNotes || !isNote(rest) {
			return false
		}
	}
	if count == 0 {
		return false
	}
	s.flush(false)
	for _, board := range boards[:count] {
		s.emit(Paste{Sudoku: board, Line: s.lines, Spoiler: s.spoilers.hidden()}, s.lines, startsLine)
	}
	return true
}

// plainBoard reads the board that text starts with, or returns nil.
func (s *splitter) plainBoard(text []byte) *grid.Sudoku {
	if len(text) < classicCells || len(text) > classicCells && !endsField(text[classicCells]) {
		return nil
	}
	board := s.slab.peek()
	if !plainDigits((*[classicCells]grid.Digit)(board.Digits), (*[classicCells]byte)(text)) ||
		startsCandidateString(text) || s.game == AnyGame && !looksLikeSudoku(board.Digits, false) {
		return nil
	}
	s.slab.take()
	return board
}

// plainDigits converts eight cells at a time. It reports whether text has only
// digits and one kind of blank.
func plainDigits(digits *[classicCells]grid.Digit, text *[classicCells]byte) bool {
	const ones, highs = 0x0101010101010101, 0x8080808080808080
	var strays, dots, zeros uint64
	for i := 0; i < classicCells+7; i += 8 {
		at := min(i, classicCells-8)
		eight := binary.LittleEndian.Uint64(text[at:])
		// Adding 128-n to an ASCII byte sets its high bit if it is at least n.
		dot := ^((eight ^ '.'*ones) + 127*ones) & highs
		values := (eight + dot>>6) ^ '0'*ones // '.' + 2 is '0'
		strays |= eight | (values + (128-10)*ones)
		dots |= dot
		zeros |= ^(values + 127*ones) &^ dot
		to := (*[8]grid.Digit)(digits[at:])
		to[0], to[1], to[2], to[3] = grid.Digit(values), grid.Digit(values>>8), grid.Digit(values>>16), grid.Digit(values>>24)
		to[4], to[5], to[6], to[7] = grid.Digit(values>>32), grid.Digit(values>>40), grid.Digit(values>>48), grid.Digit(values>>56)
	}
	return strays&highs == 0 && (dots == 0 || zeros&highs == 0)
}

func endsField(c byte) bool {
	return c == '\n' || c == ' ' || c == '\r' || c == ',' || c == '\t' || c == ';'
}

// isNote reports whether the first byte of text can be no part of markup, a
// link or a tic-tac-toe board.
func isNote(text []byte) bool {
	switch c := text[0]; c {
	case '|', '`', ':', '[', '?':
		return false
	case 'x', 'X':
		return len(text) > 1 && isLetter(text[1]) && text[1]|0x20 != 'x' && text[1]|0x20 != 'o'
	default:
		return c < 0x80
	}
}

// A slab hands out 9×9 boards, allocating ever more of them at once.
type slab struct {
	free []slabBoard
	size int
}

type slabBoard struct {
	grid.Sudoku
	digits [classicCells]grid.Digit
}

func (s *slab) peek() *grid.Sudoku {
	if len(s.free) == 0 {
		s.size = min(2*s.size+1, maxSlab)
		s.free = make([]slabBoard, s.size)
	}
	board := &s.free[0]
	board.Size, board.Digits = grid.ClassicSize, board.digits[:]
	return &board.Sudoku
}

func (s *slab) take() { s.free = s.free[1:] }
