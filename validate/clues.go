package validate

import (
	"slices"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/rule"
)

// clueFaults returns the faults against the variant clues of s. A clue with open
// cells is broken only if no digits in them could mend it.
func clueFaults(s *grid.Sudoku) []Fault {
	var faults []Fault
	for i := range s.Clues {
		clue := &s.Clues[i]
		isFilled := func(c grid.Cell) bool { return s.At(c) != 0 }
		if len(clue.Cells) == 0 || slices.ContainsFunc(clue.Cells, isFilled) || clue.Rule == grid.Maximum || clue.Rule == grid.Minimum {
			check := clueCheck{board: s, clue: clue, constraints: rule.Of(s, clue)}
			faults = append(faults, check.faults()...)
		}
	}
	return faults
}

// A clueCheck holds one clue up against a board.
type clueCheck struct {
	board       *grid.Sudoku
	clue        *grid.Clue
	constraints []rule.Constraint
}

// faults gives a clue one fault, however much of it is wrong. The exceptions are
// repeats, which have one for each digit, and rules over the whole board, which
// have one for each place.
func (c clueCheck) faults() []Fault {
	if repeats := c.repeats(); repeats != nil {
		return repeats
	}
	var faults []Fault
	var broken []rule.Index
	for i, constraint := range c.constraints {
		alone, filled := c.constraints[i:i+1], c.filled(constraint.Cells())
		switch {
		case !c.blames(alone, filled):
		case len(c.clue.Cells) == 0:
			faults = append(faults, c.fault(filled, 0))
		case c.spansLine():
			broken = c.asRead(filled)
		default:
			broken = append(broken, filled...)
		}
	}
	if broken == nil && len(c.clue.Cells) > 2 && len(c.constraints) > 1 {
		broken = c.brokenAcrossGaps()
	}
	if broken != nil {
		faults = append(faults, c.fault(broken, 0))
	}
	return faults
}

func (c clueCheck) fault(indexes []rule.Index, repeated grid.Digit) Fault {
	cells := make([]grid.Cell, len(indexes))
	for i, index := range indexes {
		cells[i] = grid.CellAt(int(index), c.board.Size)
	}
	return Fault{Rule: c.clue.Rule, Cells: inReadingOrder(cells), Digit: repeated, Clue: c.clue}
}

func (c clueCheck) repeats() []Fault {
	var faults []Fault
	for _, constraint := range c.constraints {
		if _, ok := constraint.(*rule.Distinct); !ok {
			continue
		}
		for d := range c.repeated(constraint.Cells()).All() {
			holdsOther := func(i rule.Index) bool { return c.board.Digits[i] != d }
			faults = append(faults, c.fault(slices.DeleteFunc(slices.Clone(constraint.Cells()), holdsOther), d))
		}
	}
	return faults
}

func (c clueCheck) repeated(cells []rule.Index) (repeated grid.DigitSet) {
	var seen grid.DigitSet
	for _, i := range cells {
		if d := c.board.Digits[i]; d != 0 {
			seen, repeated = seen|d.Set(), repeated|seen&d.Set()
		}
	}
	return repeated
}

// spansLine reports whether the clue reads a whole row or column.
func (c clueCheck) spansLine() bool {
	return c.clue.Rule == grid.Sandwich || c.clue.Rule == grid.XSum || c.clue.Rule == grid.Skyscraper
}

// filled returns those of cells that count against the clue. A clue on a whole
// line has no meaning for digits that repeat there, which are the line's fault.
func (c clueCheck) filled(cells []rule.Index) []rule.Index {
	var ignored grid.DigitSet
	if c.spansLine() {
		ignored = c.repeated(cells)
	}
	return slices.DeleteFunc(slices.Clone(cells), func(i rule.Index) bool {
		return c.board.Digits[i] == 0 || ignored.Has(c.board.Digits[i])
	})
}

// blames reports whether the digits in filled break constraints. No digit is to
// blame for a clue that could never be met, until that clue is complete.
func (c clueCheck) blames(constraints []rule.Constraint, filled []rule.Index) bool {
	if len(filled) == 0 || c.allows(constraints, filled) {
		return false
	}
	return len(constraints) == 1 && len(filled) == len(constraints[0].Cells()) || c.allows(constraints, nil)
}

// allows narrows by constraints until nothing changes, with the cells in filled
// as on the board and all others open, and reports whether none failed.
func (c clueCheck) allows(constraints []rule.Constraint, filled []rule.Index) bool {
	var ruledOut [grid.MaxSize * grid.MaxSize]grid.DigitSet
	for _, i := range filled {
		ruledOut[i] = ^c.board.Digits[i].Set()
	}
	var sets []grid.DigitSet
	// Sweeping to and fro carries a limit along a line either way in one pass.
	for sweep, changed := 0, true; changed; sweep++ {
		changed = false
		for i, constraint := range constraints {
			if sweep%2 == 1 {
				constraint = constraints[len(constraints)-1-i]
			}
			sets = sets[:0]
			for _, i := range constraint.Cells() {
				sets = append(sets, grid.AllDigits(c.board.Size)&^ruledOut[i])
			}
			if !constraint.Narrow(sets) {
				return false
			}
			for k, i := range constraint.Cells() {
				changed = changed || sets[k] != grid.AllDigits(c.board.Size)&^ruledOut[i]
				ruledOut[i] = ^sets[k]
			}
		}
	}
	return true
}

// asRead cuts the filled cells of a line down to the stretch that its clue reads.
func (c clueCheck) asRead(filled []rule.Index) []rule.Index {
	placeOf := func(d int) int {
		return slices.IndexFunc(filled, func(i rule.Index) bool { return int(c.board.Digits[i]) == d })
	}
	lowest, highest := placeOf(1), placeOf(c.board.Size)
	read := filled[:highest+1]
	switch c.clue.Rule {
	case grid.Sandwich:
		read = filled[max(0, min(lowest, highest)) : max(lowest, highest)+1]
	case grid.XSum:
		read = filled[:min(len(filled), int(c.board.At(c.clue.Cells[0])))]
	}
	if c.blames(c.constraints, read) {
		return read
	}
	return filled
}

// trimmed drops filled cells from both ends for as long as the rest break the clue.
func (c clueCheck) trimmed(filled []rule.Index) []rule.Index {
	for c.blames(c.constraints, filled[:len(filled)-1]) {
		filled = filled[:len(filled)-1]
	}
	for c.blames(c.constraints, filled[1:]) {
		filled = filled[1:]
	}
	return filled
}

// brokenAcrossGaps finds digits that clash by way of open cells, such as 5 _ 6 on
// a thermometer.
func (c clueCheck) brokenAcrossGaps() []rule.Index {
	var cells []rule.Index
	for _, cell := range c.clue.Cells {
		cells = append(cells, rule.Index(cell.Index(c.board.Size)))
	}
	switch filled := c.filled(cells); {
	case !c.blames(c.constraints, filled):
		return nil
	case len(filled) > grid.MaxSize: // too slow to trim
		return filled
	default:
		return c.trimmed(filled)
	}
}
