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

func newPencilGrid(l layout) pencilGrid {
	columns := max(3, int(math.Ceil(math.Sqrt(float64(l.size)))))
	if l.size == grid.MinSize {
		columns = 2
	}
	rows := (l.size + columns - 1) / columns
	span, drop := 0.87, 0.0
	if l.caged {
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

// drawPencilMarks writes the marks that are not spots, each on a margin in the
// ink halo, if any.
func (b board) drawPencilMarks(g pencilGrid, c grid.Cell, e *entry, halo ink) {
	size := g.spacing * 1.08
	for d := range e.unpicked().All() {
		at := g.place(grid.Candidate{Cell: c, Digit: d})
		if halo != noInk {
			b.drawHalo(lettering{medium, size, halo}, d.Symbol(), at)
		}
		b.write(lettering{medium, size, pencilInk}, d.String(), at)
	}
}

func (b board) drawSpots(g pencilGrid, c grid.Cell, e *entry) {
	if e.digit != 0 {
		return
	}
	for tone, digits := range e.spots {
		for d := range digits.All() {
			b.drawSpot(g, Tone(tone), d, g.place(grid.Candidate{Cell: c, Digit: d}))
		}
	}
}

var spotInks = [...]struct{ disc, digit ink }{
	Bad:     {badTint, givenInk},
	Caution: {orange, givenInk},
	Good:    {goodInk, paper},
	Focus:   {focusInk, paper},
}

// drawSpot writes a candidate on a disc, struck through if it is eliminated.
func (b board) drawSpot(g pencilGrid, tone Tone, d grid.Digit, at point) {
	radius := g.spotRadius()
	stamp := func(in ink, form form, p pen, f figure) {
		b.stamp(in, b.tile(tileKey{form: form, size: int32(g.spacing)}, p, f), at.pixel())
	}
	stamp(spotInks[tone].disc, spotForm, filled, circle(point{}, radius))
	if tone == Bad {
		line, end := pen{width: radius / 5}, point{radius, -radius}.times(0.95)
		stamp(badInk, rimForm, line, circle(point{}, radius))
		stamp(badInk, strikeForm, line, polyline(end.times(-1), end))
	}
	b.write(lettering{bold, g.spacing, spotInks[tone].digit}, d.String(), at)
}
