package solve

import (
	"slices"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/work"
)

// These shape the search for fewer clues than the obvious ones.
const (
	clueAllowance = 25 * work.Millisecond
	cluesRedone   = 3  // how many are taken back at a time
	fewSolutions  = 50 // clues that leave more are too dear to compare
)

// ExtraClues returns a few more givens that leave s exactly one solution, in
// reading order. None of them can be spared. If s has no solution, or the
// budget runs out, ok is false.
func ExtraClues(s *grid.Sudoku, budget *work.Budget) (clues []grid.Candidate, ok bool) {
	t := newTrial(s, budget)
	if t.count(1) == 0 {
		return nil, false
	}
	clues = t.mend(s.Digits, nil, t.obviousClue)
	t.optionally(clueAllowance, func() { clues = t.fewerClues(s.Digits, clues) })
	if t.cutShort {
		return nil, false
	}
	slices.SortFunc(clues, func(a, b grid.Candidate) int { return a.Cell.Compare(b.Cell) })
	return clues, true
}

// mend adds kept to digits, then further clues until one solution is left. It
// returns all of those that the rest do not make needless, oldest first.
func (t *trial) mend(digits grid.Digits, kept []grid.Candidate, next func() grid.Candidate) []grid.Candidate {
	copy(t.Digits, digits)
	var clues []grid.Candidate
	add := func(clue grid.Candidate) {
		t.Digits[clue.Cell.Index(t.Size)] = clue.Digit
		clues = append(clues, clue)
	}
	for _, clue := range kept {
		add(clue)
	}
	for t.count(2) == 2 {
		add(next())
	}
	return slices.DeleteFunc(clues, func(clue grid.Candidate) (needless bool) {
		cell := clue.Cell.Index(t.Size)
		if needless = t.countWith(cell, 0, 2) == 1; needless {
			t.Digits[cell] = 0
		}
		return needless
	})
}

// fewerClues looks for a single clue that does the job. Failing that, it takes
// back the oldest clues, a few at a time, and chooses stronger ones.
func (t *trial) fewerClues(digits grid.Digits, best []grid.Candidate) []grid.Candidate {
	if len(best) <= 1 {
		return best
	}
	copy(t.Digits, digits)
	if clue, ok := t.bestClue(2); ok {
		return []grid.Candidate{clue}
	}
	for range best {
		if len(best) < cluesRedone {
			break
		}
		clues := t.mend(digits, best[cluesRedone:], t.strongClue)
		switch {
		case t.cutShort:
			return best
		case len(clues) <= len(best):
			best = clues
		default:
			best = append(best[1:], best[0])
		}
	}
	return best
}

// obviousClue takes the last solution's digit in the loneliest cell.
func (t *trial) obviousClue() grid.Candidate {
	cell := t.loneliestFirst()[0]
	return grid.Candidate{Cell: grid.CellAt(cell, t.Size), Digit: t.solution[cell]}
}

// strongClue prefers a clue that leaves few solutions to the obvious one.
func (t *trial) strongClue() grid.Candidate {
	obvious := t.obviousClue()
	for _, limit := range []int{2, fewSolutions} { // the first is far cheaper
		if clue, ok := t.bestClue(limit); ok {
			return clue
		}
	}
	return obvious
}

// bestClue returns the clue that leaves the fewest solutions, if any leaves
// fewer than limit.
func (t *trial) bestClue(limit int) (best grid.Candidate, ok bool) {
	for _, cell := range t.loneliestFirst() {
		for d := range grid.AllDigits(t.Size).All() {
			if left := t.countWith(cell, d, limit); 0 < left && left < limit {
				best, ok, limit = grid.Candidate{Cell: grid.CellAt(cell, t.Size), Digit: d}, true, left
			}
			if limit == 1 {
				return best, ok
			}
		}
	}
	return best, ok
}

// loneliestFirst lists the open cells, starting with those whose houses hold the
// fewest different digits: a clue there says the most.
func (t *trial) loneliestFirst() []int {
	filled, open := t.split()
	var held [houseCount]grid.DigitSet
	for _, cell := range filled {
		for _, house := range t.houses[cell] {
			held[house] |= t.Digits[cell].Set()
		}
	}
	seen := func(cell int) int {
		houses := t.houses[cell]
		return (held[houses[0]] | held[houses[1]] | held[houses[2]]).Len()
	}
	slices.SortStableFunc(open, func(a, b int) int { return seen(a) - seen(b) })
	return open
}
