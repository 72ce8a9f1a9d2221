package render

import (
	"math"

	"github.com/gridjudge/gridjudge/grid"
)

// curveSteps is the number of straight pieces that stand for a link's curve.
const curveSteps = 32

// A curve runs from the centre of one spot to the centre of another.
type curve [curveSteps + 1]point

// bowed returns the parabola whose middle lies bow pixels to one side.
func bowed(from, to point, bow float64) (c curve) {
	chord, aside := to.minus(from), from.heading(to).turned().times(4*bow)
	for i := range c {
		t := float64(i) / curveSteps
		c[i] = from.plus(chord.times(t)).plus(aside.times(t * (1 - t)))
	}
	return c
}

// A router finds each link a way between the digits and the earlier links.
type router struct {
	pencilGrid
	entries *entries
	// taken marks the squares of laneWidth pixels that a link has crossed.
	taken [side / laneWidth][side / laneWidth]bool
}

const laneWidth = 12

func (b board) drawLinks(g pencilGrid, links []Link, all *entries) {
	r := router{pencilGrid: g, entries: all}
	for _, link := range links {
		if link.From != link.To {
			way := r.route(link)
			b.drawLink(g, &way, link.Strong)
		}
	}
}

// route tries a few bows, and takes the one that hides the least.
func (r *router) route(link Link) (best curve) {
	from, to := r.place(link.From), r.place(link.To)
	distance := to.minus(from).length()
	// Between near neighbours only a deep bow leaves room for an arrow.
	shallowest, deeper := max(0, 2.3*r.spacing-0.8*distance), min(0.35*r.spacing, 0.09*distance)
	least := math.Inf(1)
	for depth := range 5 {
		for _, sign := range [...]float64{1, -1} {
			bow := shallowest + deeper*float64(depth)
			way := bowed(from, to, sign*bow)
			if cost := r.clutter(&way, link)*distance/curveSteps + bow/4; cost < least {
				best, least = way, cost
			}
		}
	}
	for _, p := range best {
		if _, ok := r.cellAt(p); ok {
			*r.lane(p) = true
		}
	}
	return best
}

func (r *router) lane(p point) *bool { return &r.taken[int(p.y)/laneWidth][int(p.x)/laneWidth] }

// clutter weighs what way runs over, point by point.
func (r *router) clutter(way *curve, link Link) (total float64) {
	for _, p := range way {
		c, ok := r.cellAt(p)
		if !ok {
			total += 2
			continue
		}
		if *r.lane(p) {
			total += 0.7
		}
		e := &r.entries[c.Index(r.size)]
		if e.digit != 0 {
			if p.minus(r.centre(c)).length() < r.cells(0.27) {
				total += 0.5
			}
			continue
		}
		for d := range e.pencil.All() {
			under := grid.Candidate{Cell: c, Digit: d}
			if under == link.From || under == link.To {
				continue
			}
			gap := p.minus(r.place(under)).length() - r.spotRadius()
			if !e.unpicked().Has(d) && gap < r.spacing/3 {
				total += 4 // it would seem to be part of the link
			} else if gap < 0 {
				total++
			}
		}
	}
	return total
}

// drawLink draws way as an arrow whose tip touches the spot at its end.
func (b board) drawLink(g pencilGrid, way *curve, strong bool) {
	target, head := way[curveSteps], g.spacing*0.62
	last := curveSteps - 1
	for last > curveSteps/2 && target.minus(way[last]).length() < g.spotRadius()+head {
		last--
	}
	from := way[last]
	tip := target.towards(from, g.spotRadius())
	way[last+1] = tip.towards(from, head*0.7)

	stroke := pen{width: max(2, g.spacing*0.17)}
	if !strong {
		stroke.dash, stroke.gap = stroke.width*1.5, stroke.width*2.4
	}
	b.draw(linkInk, stroke, polyline(way[:last+2]...))
	b.arrowheads = append(b.arrowheads, barbs(tip, from.heading(target), head, 0.5))
}

// drawArrowheads completes the links, over the pencil marks that hide their shafts.
func (b board) drawArrowheads() {
	for i := range b.arrowheads {
		b.draw(linkInk, filled, polygon(b.arrowheads[i][:]...))
	}
	b.arrowheads = b.arrowheads[:0]
}
