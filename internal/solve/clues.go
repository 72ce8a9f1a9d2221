package solve

import (
	"slices"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/work"
)

// clueAllowance bounds the search for fewer clues than the obvious ones.
const clueAllowance = 25 * work.Millisecond

// ExtraClues returns a few more givens that leave s exactly one solution, in
// reading order. None of them can be spared. If s has no solution, or the
// budget runs out, ok is false.
func ExtraClues(s *grid.Sudoku, budget *work.Budget) (clues []grid.Candidate, ok bool) {
	t := newTrial(s, budget)
	if t.count(1) == 0 {
		return nil, false
	}
	clues = t.mend(s.Digits, t.obviousClue)
	if len(clues) > 1 {
		t.optionally(clueAllowance, func() {
			if fewer := t.mend(s.Digits, t.strongestClue); !t.cutShort && len(fewer) < len(clues) {
				clues = fewer
			}
		})
	}
	if t.cutShort {
		return nil, false
	}
	return clues, true
}

// mend adds clues to digits until one solution is left, then takes back those
// that later ones made needless.
func (t *trial) mend(digits grid.Digits, nextClue func() (cell int, d grid.Digit)) (clues []grid.Candidate) {
	copy(t.Digits, digits)
	var added, needed []int
	for t.count(2) == 2 {
		cell, d := nextClue()
		t.Digits[cell] = d
		added = append(added, cell)
	}
	for _, cell := range added {
		if t.countWith(cell, 0, 2) == 1 {
			t.Digits[cell] = 0
		} else {
			needed = append(needed, cell)
		}
	}
	for _, c := range t.cells(needed) {
		clues = append(clues, grid.Candidate{Cell: c, Digit: t.At(c)})
	}
	return clues
}

// obviousClue takes the last solution's digit in the loneliest cell.
func (t *trial) obviousClue() (cell int, d grid.Digit) {
	cell = t.loneliestFirst()[0]
	return cell, t.solution[cell]
}

// strongestClue returns the clue that leaves the fewest solutions, if any leaves
// few enough to count. Low limits go first, as they are far cheaper.
func (t *trial) strongestClue() (best int, digit grid.Digit) {
	best, digit = t.obviousClue()
	open := t.loneliestFirst()
	for _, limit := range []int{2, 50} {
		fewest := limit
		for _, cell := range open {
			for d := range grid.AllDigits(t.Size).All() {
				if left := t.countWith(cell, d, fewest); 0 < left && left < fewest {
					best, digit, fewest = cell, d, left
				}
			}
			if fewest == 1 {
				break
			}
		}
		if fewest < limit {
			break
		}
	}
	return best, digit
}

// loneliestFirst lists the open cells, starting with those that see the fewest
// different digits: a clue there says the most.
func (t *trial) loneliestFirst() []int {
	filled, open := t.split()
	seen := make([]grid.DigitSet, len(t.Digits))
	for _, cell := range open {
		for _, other := range filled {
			if t.sharesHouse(cell, other) {
				seen[cell] |= t.Digits[other].Set()
			}
		}
	}
	slices.SortStableFunc(open, func(a, b int) int { return seen[a].Len() - seen[b].Len() })
	return open
}
