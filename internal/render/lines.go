package render

import (
	"math"
	"math/bits"
	"slices"

	"github.com/gridjudge/gridjudge/grid"
)

// The proportions of lines and their ends, as shares of a cell.
const (
	lineWidth     = 0.22
	stemWidth     = 0.28
	thinLineWidth = 0.055
	bulbRadius    = 0.39
)

// path returns the centres of cells, without standing still.
func (l layout) path(cells []grid.Cell) []point {
	points := make([]point, len(cells))
	for i, c := range cells {
		points[i] = l.centre(c)
	}
	return slices.Compact(points)
}

// drawBand draws a broad line, or a dot where it has no length.
func (b board) drawBand(l look, width float64, path []point) {
	if len(path) == 1 {
		b.draw(l.ink, filled, circle(path[0], width))
		return
	}
	b.draw(l.ink, pen{width: width}, polyline(path...))
	switch l.texture {
	case cored:
		b.draw(paper, pen{width: width * 0.24}, polyline(path...))
	case dashed:
		b.draw(paper, pen{width * 0.24, width * 0.6, width * 0.8}, polyline(path...))
	case dotted:
		b.draw(paper, pen{width * 0.42, width * 0.05, width * 0.95}, polyline(path...))
	}
}

// drawLine nests lines that share a step: the first is the widest, and each
// later one leaves a stripe of the last to either side.
func (v *variant) drawLine(clue *grid.Clue) {
	l := lookOf(clue)
	sharing, place := v.allLines.add(l.ink, clue.Cells), v.drawnLines.add(l.ink, clue.Cells)
	widest := v.cells(lineWidth) * min(0.6+0.4*float64(sharing), 2.6)
	v.drawBand(l, widest*float64(sharing-place+1)/float64(sharing), v.path(clue.Cells))
}

// stepInks holds, for each step between two cells, a bit for each ink along it.
type stepInks map[[2]grid.Cell]uint64

// add records a line, and returns the most inks on any one step of it.
func (s stepInks) add(in ink, cells []grid.Cell) int {
	most := 1
	for i := 1; i < len(cells); i++ {
		ends := [2]grid.Cell{cells[i-1], cells[i]}
		slices.SortFunc(ends[:], grid.Cell.Compare)
		s[ends] |= 1 << in
		most = max(most, bits.OnesCount64(s[ends]))
	}
	return most
}

func (v *variant) drawThermometer(clue *grid.Clue) {
	l, path := lookOf(clue), v.path(clue.Cells)
	v.drawBand(l, v.cells(stemWidth), path)
	v.draw(l.ink, filled, circle(path[0], v.cells(bulbRadius)))
}

func (v *variant) drawDiagonal(clue *grid.Clue) {
	from, to := v.centre(clue.Cells[0]), v.centre(clue.Cells[len(clue.Cells)-1])
	toCorner := v.cells(math.Sqrt2/2) - thickWidth
	v.draw(azure, pen{width: v.cells(0.04)}, polyline(from.towards(to, -toCorner), to.towards(from, -toCorner)))
}

// drawJoinedEnds draws a line between two circles or two diamonds.
func (v *variant) drawJoinedEnds(clue *grid.Clue) {
	v.drawEnds(lookOf(clue), v.cells(bulbRadius), v.path(clue.Cells))
}

func (b board) drawEnds(l look, radius float64, path []point) {
	rim := pen{width: max(2.5, radius*thinLineWidth/bulbRadius)}
	last := len(path) - 1
	// Each end has a point next to it, unless the line has only one.
	ends := [...]edge{{path[0], path[min(1, last)]}, {path[last], path[max(last-1, 0)]}}
	for i, end := range ends {
		reach, heading := radius, end.from.heading(end.to)
		if l.texture == boxed {
			corner := point{radius * 1.15, 0}
			b.draw(l.ink, rim, polygon(end.from.plus(corner), end.from.plus(corner.turned()), end.from.minus(corner), end.from.minus(corner.turned())))
			reach = corner.x / max(1, math.Abs(heading.x)+math.Abs(heading.y))
		} else {
			b.draw(l.ink, rim, circle(end.from, radius))
		}
		path[i*last] = end.from.plus(heading.times(reach + rim.width/2))
		if l.texture == plain && last > 0 {
			b.drawBarbs(l.ink, rim, path[i*last], heading.times(-1), radius*0.45)
		}
	}
	if last == 0 {
		return
	}
	if l.texture != plain {
		rim.width *= 1.8
	}
	b.draw(l.ink, rim, polyline(path...))
}

func (b board) drawBarbs(in ink, p pen, tip, heading point, length float64) {
	corners := barbs(tip, heading, length, 0.85)
	b.draw(in, p, polyline(corners[:]...))
}

// drawArrow draws the bulb, a pill if it has several cells, and the shaft from
// the bulb's rim.
func (v *variant) drawArrow(clue *grid.Clue) {
	bulbCells := min(max(clue.Value, 1), len(clue.Cells))
	stroke, radius := pen{width: v.cells(thinLineWidth)}, v.cells(bulbRadius)
	from, to := v.centre(clue.Cells[0]), v.centre(clue.Cells[bulbCells-1])
	v.draw(steel, stroke, pill(from, to, radius))

	start := clue.Cells[0]
	if v.holds(clue.Anchor) && bulbCells > 1 {
		start = clue.Anchor
	}
	shaft := v.path(append([]grid.Cell{start}, clue.Cells[bulbCells:]...))
	if len(shaft) < 2 {
		return
	}
	for range v.pitch {
		if (edge{from, to}).distanceTo(shaft[0]) >= radius {
			break
		}
		shaft[0] = shaft[0].towards(shaft[1], 1)
	}
	last := len(shaft) - 1
	heading := shaft[last-1].heading(shaft[last])
	shaft[last] = shaft[last].plus(heading.times(v.cells(0.1)))
	v.draw(steel, stroke, polyline(shaft...))
	v.drawBarbs(steel, stroke, shaft[last], heading, v.cells(0.17))
}
