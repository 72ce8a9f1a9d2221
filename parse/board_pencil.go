package parse

import (
	"strings"

	"github.com/gridjudge/gridjudge/grid"
)

// candidatesIn reads a group of distinct digits. A solving step may put a sign
// or a capital before it, and '-' before each candidate that it removes.
func candidatesIn(text string) (set grid.DigitSet, ascending bool) {
	if text != "" && (strings.IndexByte("*#@", text[0]) >= 0 || text[0]-'A' < 26) {
		text = text[1:]
	}
	ascending = true
	for i := range len(text) {
		if text[i] == '-' && i+1 < len(text) && text[i+1] != '-' {
			continue
		}
		digit := grid.Digit(text[i] - '0')
		if digit < 1 || digit > grid.ClassicSize || set.Has(digit) {
			return 0, false
		}
		ascending = ascending && digit > set.Max()
		set |= digit.Set()
	}
	return set, ascending
}

func isPencilCell(text string) bool {
	set, _ := candidatesIn(text)
	return set != 0 || isMarkedCell(text)
}

// arePencilMarks tells a row of candidate groups from digits in groups of three
// or nine, which are all of one width.
func arePencilMarks(words []word) bool {
	if len(words) < classic.size-classic.size/3 {
		return false
	}
	groups, misfits := 0, 0
	var widths [grid.ClassicSize + 1]int
	for _, w := range words {
		set, ascending := candidatesIn(w.text)
		if isMarkedCell(w.text) {
			continue
		}
		if widths[set.Len()]++; !ascending || set == 0 {
			misfits++
		} else if len(w.text) > 1 {
			groups++
		}
	}
	grouped := widths[classic.box] >= len(words)-1 || widths[classic.size] >= len(words)-1 && !words[2].wallAfter
	return groups > misfits && misfits <= len(words)/classic.size && !grouped
}

// arePencilCells reports whether enough cells are candidate groups for them not
// to be typos.
func arePencilCells(cells []string) bool {
	ordered, others := 0, 0
	for _, cell := range cells {
		if set, ascending := candidatesIn(cell); set.Len() > 1 && ascending {
			ordered++
		} else if set.Len() != 1 && !isMarkedCell(cell) {
			others++
		}
	}
	return ordered > 1 && ordered > fewCells*others
}

// readPencilCell takes a lone digit as filled in, unless the form marks those
// that are.
func readPencilCell(board *grid.Sudoku, i int, cell string, givensMarked bool) bool {
	if isMarkedCell(cell) {
		return readDigit(board, i, cell)
	}
	set, _ := candidatesIn(cell)
	setCandidates(board, i, set, !givensMarked && !strings.Contains(cell, "-"))
	return set != 0
}

func setCandidates(board *grid.Sudoku, i int, set grid.DigitSet, loneIsFilled bool) {
	if loneIsFilled && set.Len() == 1 {
		board.Digits[i] = set.Min()
	} else if set != 0 {
		if board.Marks == nil {
			board.Marks = make([]grid.DigitSet, len(board.Digits))
		}
		board.Marks[i] = set
	}
}
