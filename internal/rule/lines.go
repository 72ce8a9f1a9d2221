package rule

import (
	"slices"

	"github.com/gridjudge/gridjudge/grid"
)

// pair relates two cells, which on a looping line may be the same one.
func (b *builder) pair(x, y Index, link *Link) {
	if x != y {
		b.add(&Pair{[2]Index{x, y}, link})
		return
	}
	var digits grid.DigitSet
	for i, partners := range link.Forward {
		digits |= partners & only(i+1)
	}
	b.add(&Allowed{scope{x}, digits})
}

// along relates each cell of a line to the one so many steps further on.
func (b *builder) along(line []Index, steps int, holds func(x, y int) bool) {
	link := newLink(b.size, holds)
	for i := steps; i < len(line); i++ {
		b.pair(line[i-steps], line[i], link)
	}
}

// cycle puts any three cells in a row into three different classes.
func (b *builder) cycle(line []Index, class func(digit int) int) {
	differ := func(x, y int) bool { return class(x) != class(y) }
	b.along(line, 1, differ)
	b.along(line, 2, differ)
	// This follows from the above, but carries a class down the line at once.
	b.along(line, 3, func(x, y int) bool { return !differ(x, y) })
}

func (b *builder) palindrome(line []Index) {
	link := newLink(b.size, equal)
	for i := range len(line) / 2 {
		b.pair(line[i], line[len(line)-1-i], link)
	}
}

// oneOf makes the cells of a line hold one of the sets that options lists.
func (b *builder) oneOf(line []Index, options func(size, count int) []grid.DigitSet) {
	slices.Sort(line)
	cells := slices.Compact(line) // a closed loop names its first cell twice
	b.add(&Distinct{cells})
	b.add(&combination{cells, options(b.size, len(cells))})
}

func (b *builder) lockout(line []Index, leastGap int) {
	b.along([]Index{line[0], line[len(line)-1]}, 1, func(x, y int) bool { return gap(x, y) >= leastGap })
	b.add(newFlanked(b.size, line, func(low, high int) grid.DigitSet {
		if high-low < leastGap {
			return 0
		}
		return ^between(low, high)
	}))
}

// sum makes the digits of plus, less those of minus, come to total.
func (b *builder) sum(plus, minus []Index, total int) {
	weights := slices.Repeat([]int{1}, len(plus)+len(minus))
	for i := range minus {
		weights[len(plus)+i] = -1
	}
	b.add(NewSum(slices.Concat(plus, minus), weights, total))
}

func (b *builder) arrow(bulb, shaft []Index) {
	weights := slices.Repeat([]int{1}, len(bulb)+len(shaft))
	for i, place := len(bulb)-1, 1; i >= 0; i, place = i-1, place*10 {
		weights[i] = -place
	}
	b.add(NewSum(slices.Concat(bulb, shaft), weights, 0))
}

// equalSums gives all the pieces one sum. Equating neighbours would do, but
// direct ties narrow more, so each piece is tied to several.
func (b *builder) equalSums(pieces [][]Index) {
	const ties = 4
	slices.SortStableFunc(pieces, func(x, y []Index) int { return len(x) - len(y) })
	for i, piece := range pieces {
		for _, shorter := range pieces[:min(i, ties)] {
			if b.sum(piece, shorter, 0); len(shorter) == 1 {
				break // a single cell shows the sum outright
			}
		}
	}
}

// regionPieces cuts a line wherever its region changes.
func (b *builder) regionPieces(line []Index) [][]Index {
	var pieces [][]Index
	previous := grid.NoRegion
	for _, i := range line {
		region := b.board.Region(grid.CellAt(int(i), b.size))
		if region != grid.NoRegion {
			if region != previous {
				pieces = append(pieces, nil)
			}
			pieces[len(pieces)-1] = append(pieces[len(pieces)-1], i)
		}
		previous = region
	}
	return pieces
}

// zipperTeeth pairs off a line from its ends; a middle cell stands alone.
func zipperTeeth(line []Index) [][]Index {
	var teeth [][]Index
	for i, j := 0, len(line)-1; i <= j; i, j = i+1, j-1 {
		teeth = append(teeth, slices.Compact([]Index{line[i], line[j]}))
	}
	return teeth
}
