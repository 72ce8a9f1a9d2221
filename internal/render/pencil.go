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
	spacing := math.Round(l.cells(span) / float64(max(columns, 3)))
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
			b.write(lettering{medium, g.spacing, pencilInk}, d.String(), at)
		}
	}
}

// drawSpot writes a candidate on a disc or, to eliminate it, strikes it through.
func (b board) drawSpot(g pencilGrid, tone Tone, d grid.Digit, at point) {
	radius, size := g.spotRadius(), int32(g.spacing)
	disc := b.tile(tileKey{form: spotForm, size: size}, filled, circle(point{}, radius))
	b.stamp(tone.ink(), disc, at.pixel())
	b.write(lettering{bold, g.spacing, paper}, d.String(), at)
	if tone == Bad {
		end := point{radius, -radius}
		strike := b.tile(tileKey{form: strikeForm, size: size}, pen{width: radius / 5}, polyline(end.times(-1), end))
		b.stamp(givenInk, strike, at.pixel())
	}
}

// linkSteps is the most straight pieces in a link's curve.
const linkSteps = 48

// drawLink draws an arrow from one spot to another. It bows, to stay off the
// candidates in line between them and, between neighbours, to be seen at all.
func (b board) drawLink(g pencilGrid, link Link) {
	if link.From == link.To {
		return
	}
	from, to := g.place(link.From), g.place(link.To)
	distance := to.minus(from).length()
	bow := min(distance*0.16+g.spacing*0.3, g.spacing*1.7)
	if distance < 2.5*g.spacing {
		bow = g.spacing * 2.3
	}
	middle := from.plus(to).times(0.5)
	aside := from.heading(to).turned().times(bow)
	// Bow into the board, never off it.
	if control := middle.plus(aside); !control.pixel().In(b.bounds()) {
		aside = aside.times(-1)
	}
	control := middle.plus(aside)

	head := g.spacing * 0.6
	curve := make([]point, 0, linkSteps+1)
	tip := to
	for i := range linkSteps + 1 {
		t := float64(i) / linkSteps
		p := from.times((1 - t) * (1 - t)).plus(control.times(2 * t * (1 - t))).plus(to.times(t * t))
		if to.minus(p).length() < g.spotRadius()+head*0.8 && t > 0.5 {
			break
		}
		curve = append(curve, p)
	}
	last := curve[len(curve)-1]
	tip = to.towards(last, g.spotRadius())
	curve = append(curve, tip.towards(last, head*0.7))

	stroke := pen{width: max(2, g.spacing*0.17)}
	if !link.Strong {
		stroke.dash, stroke.gap = stroke.width*1.5, stroke.width*2.4
	}
	b.draw(linkInk, stroke, polyline(curve...))
	corners := barbs(tip, last.heading(to), head, 0.5)
	b.draw(linkInk, filled, polygon(corners[:]...))
}
