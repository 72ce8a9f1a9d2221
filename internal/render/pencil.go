package render

import (
	"math"

	"github.com/gridjudge/gridjudge/grid"
)

// A pencilGrid gives each digit its own place within a cell, as on a keypad.
type pencilGrid struct {
	layout
	columns int
	first   point   // from the middle of a cell to the place of 1
	spacing float64 // between places, in pixels
}

// newPencilGrid fills the cell, unless it must keep clear of cages and their sums.
func newPencilGrid(l layout, caged bool) pencilGrid {
	columns := max(3, int(math.Ceil(math.Sqrt(float64(l.size)))))
	if l.size == grid.MinSize {
		columns = 2
	}
	rows := (l.size + columns - 1) / columns
	span, drop := 0.87, 0.0
	if caged {
		span, drop = 0.6, 0.08
	}
	spacing := math.Floor(l.cells(span)/float64(max(columns, 3)) + 0.2)
	first := point{float64(1 - columns), float64(1 - rows)}.times(spacing / 2)
	return pencilGrid{l, columns, first.plus(point{0, l.cells(drop)}), spacing}
}

func (g pencilGrid) place(c grid.Candidate) point {
	i := int(c.Digit) - 1
	within := point{float64(i % g.columns), float64(i / g.columns)}.times(g.spacing)
	return pointAt(g.centre(c.Cell).plus(g.first).plus(within).pixel())
}

func (g pencilGrid) spotRadius() float64 { return g.spacing * 0.58 }

func (b board) drawPencilMarks(g pencilGrid, c grid.Cell, e *entry) {
	for d := range e.pencil.All() {
		at := g.place(grid.Candidate{Cell: c, Digit: d})
		if tone, ok := e.spot(d); ok {
			b.drawSpot(g, tone, d, at)
		} else {
			b.write(lettering{medium, g.spacing * 1.08, pencilInk}, d.String(), at)
		}
	}
}

// drawSpot writes a candidate on a disc or, to eliminate it, strikes it through.
func (b board) drawSpot(g pencilGrid, tone Tone, d grid.Digit, at point) {
	radius := g.spotRadius()
	stamp := func(in ink, form form, p pen, f figure) {
		b.stamp(in, b.tile(tileKey{form: form, size: int32(g.spacing)}, p, f), at.pixel())
	}
	if tone != Bad {
		stamp(tone.ink(), spotForm, filled, circle(point{}, radius))
		b.write(lettering{bold, g.spacing, paper}, d.String(), at)
		return
	}
	line, end := pen{width: radius / 6}, point{radius, -radius}.times(0.9)
	stamp(badTint, spotForm, filled, circle(point{}, radius))
	stamp(badInk, rimForm, line, circle(point{}, radius))
	stamp(badInk, strikeForm, line, polyline(end.times(-1), end))
	b.write(lettering{bold, g.spacing, givenInk}, d.String(), at)
}
