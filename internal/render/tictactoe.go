package render

import (
	"strconv"

	"github.com/srwiley/rasterx"

	"github.com/gridjudge/gridjudge/grid"
)

// The proportions of a tic-tac-toe square, as shares of a cell.
const (
	squareReach  = 0.47
	squareRadius = 0.11
	markWidth    = 0.105
)

// TicTacToePNG draws t with its marks, 720 pixels square. Every cell that m
// names must be on the board. It is safe for concurrent use.
func TicTacToePNG(t grid.TicTacToe, m Marks) []byte {
	b := board{newCanvas(), newLayout(grid.TicTacToeSize, surround{})}
	defer b.release()
	tints, outlines := tonesOf(m.Tints), tonesOf(m.Outlines)

	b.drawLabels()
	for i := range t {
		c := grid.CellAt(i, b.size)
		b.drawSquare(tints.background(c), c)
	}
	for _, s := range m.Strokes {
		b.drawStroke(s)
	}
	for i, mark := range t {
		c, in := grid.CellAt(i, b.size), markInks[mark]
		if tone, ok := outlines.at(c); ok {
			const width = 10
			b.drawRing(tone, b.centre(c), b.cells(squareReach)-width/2+1, b.cells(squareRadius)-width/2, width)
			in = tone.ink()
		}
		b.drawMark(in, mark, c)
	}
	for i, c := range m.Moves {
		b.drawMoveNumber(i+1, c)
	}
	return b.png()
}

var markInks = [...]ink{grid.X: thickRule, grid.O: placedInk}

// drawSquare draws a square as a card lying on the backdrop.
func (b board) drawSquare(background ink, c grid.Cell) {
	square := b.tile(tileKey{form: squareForm}, filled, roundedSquare(point{}, float64(round(b.cells(squareReach))), b.cells(squareRadius)))
	b.stamp(thinRule, square, b.centre(c).plus(point{0, 3}).pixel())
	b.stamp(background, square, b.centre(c).pixel())
}

func (b board) drawMark(in ink, mark grid.Mark, c grid.Cell) {
	if mark == grid.Blank {
		return
	}
	shape := func(to rasterx.Adder) {
		if mark == grid.O {
			circle(point{}, b.cells(0.235))(to)
			return
		}
		arm := point{b.cells(0.205), b.cells(0.205)}
		polyline(arm, arm.times(-1))(to)
		polyline(arm.turned(), arm.turned().times(-1))(to)
	}
	t := b.tile(tileKey{form: markForm, variant: int32(mark)}, pen{width: b.cells(markWidth)}, shape)
	b.stamp(in, t, b.centre(c).pixel())
}

var highlighters = [...]ink{Bad: blush, Caution: yellow, Good: green, Focus: sky}

// drawStroke runs a broad band along a line. It goes under the marks, or a
// diagonal one would hide half of each X.
func (b board) drawStroke(s Stroke) {
	first, last := s.Line[0], s.Line[len(s.Line)-1]
	from, to := b.centre(first), b.centre(last)
	middle := from.plus(to).times(0.5)
	end := to.minus(middle).plus(from.heading(to).times(b.cells(0.3)))
	slope := int32(last.Row-first.Row)<<8 + int32(last.Col-first.Col)
	band := b.tile(tileKey{form: strokeForm, variant: slope}, pen{width: b.cells(0.25)}, polyline(end.times(-1), end))
	b.stamp(highlighters[s.Tone], band, middle.pixel())
}

func (b board) drawMoveNumber(number int, c grid.Cell) {
	at := b.centre(c).minus(point{b.cells(0.335), b.cells(0.335)})
	b.stamp(labelInk, b.tile(tileKey{form: badgeForm}, filled, circle(point{}, 22)), at.pixel())
	b.write(lettering{bold, 32, paper}, strconv.Itoa(number), at)
}
