package parse

import (
	"slices"

	"github.com/gridjudge/gridjudge/grid"
)

const candidateStringLength = classicCells * grid.ClassicSize

// startsCandidateString reports whether the first 81 bytes of text could open
// the form that gives nine characters to each cell: no digit is out of place.
func startsCandidateString(text []byte) bool {
	if len(text) < classicCells {
		return false
	}
	for i := range classicCells {
		if c := text[i]; c != '.' && c != '0' && int(c) != '1'+i%grid.ClassicSize {
			return false
		}
	}
	return true
}

// findCandidateStrings finds the 729-character form, on one line or in pieces.
func (r *reader) findCandidateStrings() {
	var run []byte
	start, end := 0, 0
	endRun := func() {
		r.readCandidateString(run, start, end)
		run = run[:0]
	}
	for at := 0; at < len(r.text); {
		length := 0
		for at+length < len(r.text) && (isDigit(r.text[at+length]) || r.text[at+length] == '.') {
			length++
		}
		if length >= classic.size {
			if len(run) == 0 {
				start = at
			}
			run, end = append(run, r.text[at:at+length]...), at+length
		} else if length > 0 || !isSpace(r.text[at]) {
			endRun()
		}
		if at += max(length, 1); len(run) == candidateStringLength {
			endRun()
		}
	}
	endRun()
}

func (r *reader) readCandidateString(text []byte, start, end int) {
	if len(text) == candidateStringLength+1 && !slices.Contains(text[:candidateStringLength], '.') && text[candidateStringLength] == '.' {
		text = text[:candidateStringLength]
	}
	if len(text) != candidateStringLength {
		return
	}
	board := grid.NewSudoku(classic.size)
	inPlace, misplaced, last := 0, 0, 0
	for i := range board.Digits {
		var set grid.DigitSet
		for j, c := range text[i*classic.size:][:classic.size] {
			if int(c) == '1'+j {
				set, inPlace = set|1<<j, inPlace+1
			} else if c != '.' && c != '0' {
				misplaced, last = misplaced+1, i
			}
		}
		setCandidates(board, i, set, true)
	}
	f := finding{Paste: Paste{Sudoku: board}, start: start, end: end, rank: rankCertain}
	if misplaced > 0 {
		f.Paste = Paste{Err: refusal(NearlyWhole, Sudoku, "a candidate of %s is out of its place", grid.CellAt(last, classic.size))}
	}
	if inPlace >= classicCells-fewCells && misplaced <= fewCells {
		r.add(f)
	}
}
