package render

import (
	"math"

	"github.com/gridjudge/gridjudge/grid"
)

func (v *variant) drawDiagonal(clue *grid.Clue) {
	from, to := v.centre(clue.Cells[0]), v.centre(clue.Cells[len(clue.Cells)-1])
	v.crossed.add(clue.Cells)
	toCorner := v.cells(math.Sqrt2/2) - thickWidth
	v.draw(azure, pen{width: v.cells(0.04)}, polyline(from.towards(to, -toCorner), to.towards(from, -toCorner)))
}

// drawJoinedEnds draws a line between two circles or two diamonds.
func (v *variant) drawJoinedEnds(clue *grid.Clue) {
	if last := len(clue.Cells) - 1; last > 1 {
		v.crossed.add(clue.Cells[1:last])
	}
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
	// Arrows often share a bulb, whose smooth edge would harden with each coat.
	if bulb := (edge{from, to}); !v.bulbs[bulb] {
		v.bulbs[bulb] = true
		v.draw(steel, stroke, pill(from, to, radius))
	}

	v.crossed.add(clue.Cells[bulbCells:])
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
	// The tip stops short, of a digit and of other arrows that end in its cell.
	last := len(shaft) - 1
	heading := shaft[last-1].heading(shaft[last])
	short := 0.14
	if v.entries[clue.Cells[len(clue.Cells)-1].Index(v.size)].digit != 0 {
		short = 0.3
	}
	shaft[last] = shaft[last].minus(heading.times(v.cells(short)))
	v.draw(steel, stroke, polyline(shaft...))
	v.drawBarbs(steel, stroke, shaft[last], heading, v.cells(0.17))
}
