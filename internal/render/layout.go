package render

import (
	"image"
	"math"
	"strconv"

	"github.com/gridjudge/gridjudge/grid"
)

// The room around a board, in pixels.
const (
	labelMargin = 52 // above and to the left
	plainMargin = 20 // below and to the right
)

// A layout places a board's cells in the picture.
type layout struct {
	size   int         // cells along one side
	pitch  int         // pixels from one cell to the next
	origin image.Point // the top left corner of the first cell
	// labels is where the labels stand: rows' at its x, columns' at its y.
	labels point
	// caged asks digits and pencil marks to keep clear of cages and their sums.
	caged bool
}

// A surround is what a board needs room for, beside its labels.
type surround struct {
	// The sides with outside clues hold 1, and the others 0.
	left, top, right, bottom int
	// footer is the height of the legend, in pixels.
	footer int
}

// outsideDepth is the room for outside clues, as a share of a cell.
const outsideDepth = 0.8

// newLayout makes the cells as large as will fit, and centres the whole.
func newLayout(size int, around surround) layout {
	const room = side - labelMargin - plainMargin
	across := float64(size) + outsideDepth*float64(around.left+around.right)
	down := float64(size) + outsideDepth*float64(around.top+around.bottom)
	height := float64(room - around.footer)
	// An even pitch puts the middle of a cell on the corner of a pixel.
	pitch := int(min(room/across, height/down)) &^ 1

	cell := float64(pitch)
	corner := point{labelMargin + (room-across*cell)/2, labelMargin + (height-down*cell)/2}
	outside := point{float64(around.left), float64(around.top)}.times(outsideDepth * cell)
	return layout{size: size, pitch: pitch, origin: corner.plus(outside).pixel(), labels: corner.minus(point{27, 24})}
}

// cells converts a length in cells to pixels.
func (l layout) cells(length float64) float64 { return length * float64(l.pitch) }

func (l layout) rect(c grid.Cell) image.Rectangle {
	corner := l.origin.Add(image.Pt(int(c.Col), int(c.Row)).Mul(l.pitch))
	return image.Rectangle{Min: corner, Max: corner.Add(image.Pt(l.pitch, l.pitch))}
}

func (l layout) centre(c grid.Cell) point {
	return pointAt(l.rect(c).Min).plus(point{l.cells(0.5), l.cells(0.5)})
}

// cellAt returns the cell under p, if there is one.
func (l layout) cellAt(p point) (grid.Cell, bool) {
	pixel := p.pixel()
	at := pixel.Sub(l.origin).Div(l.pitch)
	return grid.Cell{Row: int8(at.Y), Col: int8(at.X)}, pixel.In(l.bounds())
}

func (l layout) bounds() image.Rectangle {
	return image.Rectangle{Min: l.origin, Max: l.origin.Add(image.Pt(l.size, l.size).Mul(l.pitch))}
}

func (l layout) holds(c grid.Cell) bool {
	return 0 <= c.Row && int(c.Row) < l.size && 0 <= c.Col && int(c.Col) < l.size
}

// A board is a canvas with cells laid out on it.
type board struct {
	*canvas
	layout
}

// drawLabels names rows and columns as cards do, "r4" and "c7", so that no
// label can be taken for a digit or an outside clue.
func (b board) drawLabels() {
	style := lettering{medium, min(22+b.cells(0.04), b.cells(0.52)), labelInk}
	for i := range b.size {
		centre := b.centre(grid.Cell{Row: int8(i), Col: int8(i)})
		b.write(style, rowLabel(i), point{b.labels.x, centre.y})
		b.write(style, columnLabel(i), point{centre.x, b.labels.y})
	}
}

func rowLabel(row int) string    { return "r" + strconv.Itoa(row+1) }
func columnLabel(col int) string { return "c" + strconv.Itoa(col+1) }

// drawRing outlines a rounded square. Caution is dashed, so that it differs
// from the other tones by more than colour.
func (b board) drawRing(tone Tone, centre point, reach, radius, width float64) {
	in, p := tone.ink(), pen{width: width}
	if tone == Caution {
		// Twelve dashes fit the way round exactly.
		period := (8*reach - (8-2*math.Pi)*radius) / 12
		in, p.dash, p.gap = amber, period-2*width, 2*width
	}
	key := tileKey{ringForm, int32(reach * 2), int32(width)<<8 | int32(tone)}
	b.stamp(in, b.tile(key, p, roundedSquare(point{}, reach, radius)), centre.pixel())
}
