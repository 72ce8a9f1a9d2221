package rule

import (
	"slices"

	"github.com/gridjudge/gridjudge/grid"
)

// Of returns the constraints that clue puts on s, beyond those of its houses. The
// clue must have the shape that its rule calls for.
func Of(s *grid.Sudoku, clue *grid.Clue) []Constraint {
	b := builder{board: s, size: s.Size}
	b.clue(clue, b.indexes(clue.Cells))
	return b.constraints
}

// clue gives each rule its meaning.
func (b *builder) clue(clue *grid.Clue, cells []Index) {
	size, value := b.size, clue.Value
	switch clue.Rule {
	case grid.AntiKnight:
		b.distinctApart(knightMoves)
	case grid.AntiKing:
		b.distinctApart(diagonalMoves)
	case grid.DisjointGroups:
		b.disjointGroups()
	case grid.NonConsecutive:
		b.unmarked(dots, func(x, y int) bool { return gap(x, y) != 1 })
	case grid.NegativeRatio:
		b.unmarked(dots, func(x, y int) bool {
			return !slices.ContainsFunc(clue.Digits, func(ratio grid.Digit) bool { return inRatio(x, y, int(ratio)) })
		})
	case grid.NegativeXV:
		b.unmarked([]grid.Rule{grid.XV}, func(x, y int) bool { return x+y != 5 && x+y != 10 })

	case grid.Even:
		b.add(&Allowed{cells, evenDigits})
	case grid.Odd:
		b.add(&Allowed{cells, ^evenDigits})
	case grid.AllowedDigits:
		b.add(&Allowed{cells, setOf(clue.Digits)})
	case grid.Maximum:
		b.extreme(clue, func(x, neighbour int) bool { return x > neighbour })
	case grid.Minimum:
		b.extreme(clue, func(x, neighbour int) bool { return x < neighbour })
	case grid.RowIndexer:
		b.indexer(cells[0], grid.House{Rule: grid.Column, Index: int(clue.Cells[0].Col)})
	case grid.ColumnIndexer:
		b.indexer(cells[0], grid.House{Rule: grid.Row, Index: int(clue.Cells[0].Row)})
	case grid.BoxIndexer:
		b.indexer(cells[0], grid.House{Rule: grid.Region, Index: b.board.Region(clue.Cells[0])})

	case grid.Difference:
		b.along(cells, 1, func(x, y int) bool { return gap(x, y) == value })
	case grid.Ratio:
		b.along(cells, 1, func(x, y int) bool { return inRatio(x, y, value) })
	case grid.XV, grid.LittleKiller:
		b.sum(cells, nil, value)

	case grid.KillerCage:
		if b.add(&Distinct{cells}); value != 0 {
			b.sum(cells, nil, value)
		}
	case grid.ExtraRegion, grid.Diagonal:
		b.add(&Distinct{cells})
	case grid.Quadruple:
		b.add(newIncludes(cells, clue.Digits))
	case grid.Clone:
		b.along(cells, len(cells)/2, equal)

	case grid.Thermometer:
		b.along(cells, 1, func(x, y int) bool { return x < y })
	case grid.SlowThermometer:
		b.along(cells, 1, func(x, y int) bool { return x <= y })
	case grid.Whisper:
		b.along(cells, 1, func(x, y int) bool { return gap(x, y) >= value })
	case grid.EntropicLine:
		b.cycle(cells, func(x int) int { return band(x, size) })
	case grid.ModularLine:
		b.cycle(cells, func(x int) int { return x % 3 })
	case grid.Palindrome:
		b.palindrome(cells)
	case grid.Renban:
		b.oneOf(cells, runs)
	case grid.Nabner:
		b.oneOf(cells, gappedSets)
	case grid.BetweenLine:
		b.add(newFlanked(size, cells, func(low, high int) grid.DigitSet { return between(low+1, high-1) }))
	case grid.LockoutLine:
		b.lockout(cells, value)
	case grid.Arrow:
		b.arrow(cells[:value], cells[value:])
	case grid.DoubleArrow:
		last := len(cells) - 1
		b.sum(cells[1:last], []Index{cells[0], cells[last]}, 0)
	case grid.RegionSumLine:
		b.equalSums(b.regionPieces(cells))
	case grid.ZipperLine:
		b.equalSums(zipperTeeth(cells))

	case grid.Sandwich:
		b.add(newSandwich(cells, value))
	case grid.XSum:
		b.add(newXSum(cells, value))
	case grid.Skyscraper:
		b.add(&skyline{cells, value})
	}
}

const evenDigits grid.DigitSet = 0b1010_1010_1010_1010

var dots = []grid.Rule{grid.Difference, grid.Ratio}

func equal(x, y int) bool { return x == y }

func gap(x, y int) int { return max(x-y, y-x) }

func inRatio(x, y, ratio int) bool { return x == y*ratio || y == x*ratio }

// band tells low, middle and high digits apart.
func band(digit, size int) int {
	switch third := (size + 1) / 3; {
	case digit <= third:
		return -1
	case digit > size-third:
		return 1
	}
	return 0
}

func setOf(digits []grid.Digit) (set grid.DigitSet) {
	for _, d := range digits {
		set |= d.Set()
	}
	return set
}
