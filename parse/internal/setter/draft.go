package setter

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/gridjudge/gridjudge/grid"
)

const (
	maxUnread     = 8
	maxNameLength = 24  // of a key quoted in Unread
	maxTextLength = 100 // of a title or author
	maxClueValue  = 9999
)

// A draft is a puzzle that is being read, from whichever format.
type draft struct {
	Puzzle
	size, clueCells int
	globals         []grid.Rule
	// lost holds the rules of which some clue could not be read.
	lost []grid.Rule
}

func newDraft(size int) (*draft, error) {
	if size < grid.MinSize || size > grid.MaxSize {
		return nil, fmt.Errorf("the link's grid is %[1]d×%[1]d; the limits are %[2]d×%[2]d and %[3]d×%[3]d", size, grid.MinSize, grid.MaxSize)
	}
	return &draft{Puzzle: Puzzle{Sudoku: grid.NewSudoku(size)}, size: size}, nil
}

// draftFor returns a draft of the size of rows, which must form a square.
func draftFor(rows [][]object) (*draft, error) {
	if len(rows) == 0 || slices.ContainsFunc(rows, func(row []object) bool { return len(row) != len(rows) }) {
		return nil, errNotSudoku
	}
	return newDraft(len(rows))
}

func (d *draft) finish() (Puzzle, error) {
	if d.pastLimits() {
		return Puzzle{}, errManyClues
	}
	d.dropDependents()
	d.dropRowRegions()
	return d.Puzzle, nil
}

func (d *draft) pastLimits() bool {
	return len(d.Sudoku.Clues) > maxClues || d.clueCells > maxClueCells
}

// unread notes something that may be a rule and is not among the clues.
func (d *draft) unread(phrase string) {
	if len(d.Unread) == maxUnread-1 && !slices.Contains(d.Unread, phrase) {
		phrase = "more besides"
	}
	if len(d.Unread) < maxUnread && !slices.Contains(d.Unread, phrase) {
		d.Unread = append(d.Unread, phrase)
	}
}

// unknown notes a rule that goes by a name we don't know. The name is anyone's
// to choose, so only its plain letters and digits are repeated.
func (d *draft) unknown(name string) {
	name = strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return -1
		}
		return r
	}, name)
	d.unread(fmt.Sprintf("an unknown rule, %q", name[:min(len(name), maxNameLength)]))
}

// decline notes a clue of a known rule that has no certain meaning.
func (d *draft) decline(rule grid.Rule) {
	d.unread("a non-standard " + string(rule))
	if !slices.Contains(d.lost, rule) {
		d.lost = append(d.lost, rule)
	}
}

// dropDependents removes the clues whose meaning rests on something that could
// not be read: with one dot missing, "all dots are given" would be a false rule.
func (d *draft) dropDependents() {
	d.Sudoku.Clues = slices.DeleteFunc(d.Sudoku.Clues, func(clue grid.Clue) bool {
		var needs []grid.Rule
		switch clue.Rule {
		case grid.NonConsecutive, grid.NegativeRatio:
			needs = []grid.Rule{grid.Difference, grid.Ratio}
		case grid.NegativeXV:
			needs = []grid.Rule{grid.XV}
		}
		if readsRegions(clue) {
			needs = []grid.Rule{grid.Region}
		}
		drop := slices.ContainsFunc(needs, func(rule grid.Rule) bool { return slices.Contains(d.lost, rule) })
		if drop {
			d.unread("the " + string(clue.Rule) + " rule")
		}
		return drop
	})
}

func (d *draft) setGiven(i int, value text) {
	if digit, ok := value.number(1, d.size); ok {
		d.Sudoku.Digits[i] = grid.Digit(digit)
	} else if value != "" {
		d.unread(fmt.Sprintf("a given that is not a digit from 1 to %d", d.size))
	}
}

// digits reads a list of the board's digits.
func (d *draft) digits(values []text) (grid.Digits, bool) {
	digits := make(grid.Digits, len(values))
	for i, value := range values {
		digit, ok := value.number(1, d.size)
		if !ok {
			return nil, false
		}
		digits[i] = grid.Digit(digit)
	}
	return digits, true
}

func (d *draft) onBoard(c grid.Cell) bool {
	return c.Row >= 0 && c.Col >= 0 && int(c.Row) < d.size && int(c.Col) < d.size
}
