package puzzletest

import (
	"slices"

	"github.com/gridjudge/gridjudge/grid"
)

// Count returns the number of solutions of the classic board s, up to limit.
func Count(s *grid.Sudoku, limit int) int { return len(Solutions(s, limit)) }

// Solutions returns up to limit solutions of the classic board s. It is a plain
// search that shares nothing with the real solver, so that it can check it.
func Solutions(s *grid.Sudoku, limit int) []grid.Digits {
	b := backtracker{digits: make(grid.Digits, cells), limit: limit}
	for cell, d := range s.Digits {
		if d == 0 {
			continue
		}
		if !b.candidates(cell).Has(d) {
			return nil
		}
		b.toggle(cell, d)
	}
	b.search()
	return b.found
}

type backtracker struct {
	digits grid.Digits
	used   [3 * size]grid.DigitSet // by house
	limit  int
	found  []grid.Digits
}

// housesOf numbers the row, column and box of a cell.
func housesOf(cell int) (row, col, box int) {
	return cell / size, size + cell%size, 2*size + cell/27*3 + cell%size/3
}

func (b *backtracker) candidates(cell int) grid.DigitSet {
	row, col, box := housesOf(cell)
	return grid.AllDigits(size) &^ (b.used[row] | b.used[col] | b.used[box])
}

// toggle puts d in an empty cell, or takes it out again.
func (b *backtracker) toggle(cell int, d grid.Digit) {
	row, col, box := housesOf(cell)
	b.used[row] ^= d.Set()
	b.used[col] ^= d.Set()
	b.used[box] ^= d.Set()
	b.digits[cell] ^= d
}

func (b *backtracker) search() {
	cell, options := b.choose()
	if cell < 0 {
		b.found = append(b.found, slices.Clone(b.digits))
		return
	}
	for ; options != 0 && len(b.found) < b.limit; options &= options - 1 {
		b.toggle(cell, options.Min())
		b.search()
		b.toggle(cell, options.Min())
	}
}

// choose returns the open cell with the fewest options, or -1 on a full board.
// A digit with one place left in a house is the only option there.
func (b *backtracker) choose() (best int, options grid.DigitSet) {
	var once, twice [3 * size]grid.DigitSet
	best = -1
	for cell, d := range b.digits {
		if d != 0 {
			continue
		}
		candidates := b.candidates(cell)
		if candidates.Len() <= 1 {
			return cell, candidates
		}
		if best < 0 || candidates.Len() < options.Len() {
			best, options = cell, candidates
		}
		row, col, box := housesOf(cell)
		for _, house := range [...]int{row, col, box} {
			twice[house] |= once[house] & candidates
			once[house] |= candidates
		}
	}
	for house, used := range b.used {
		if used|once[house] != grid.AllDigits(size) {
			return best, 0
		}
	}
	for cell, d := range b.digits {
		row, col, box := housesOf(cell)
		if only := b.candidates(cell) &^ (twice[row] & twice[col] & twice[box]); d == 0 && only != 0 {
			return cell, only.Min().Set()
		}
	}
	return best, options
}
