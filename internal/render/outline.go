package render

import (
	"image"

	"golang.org/x/image/math/fixed"
)

// between returns the part of e from height top down to bottom, if it has one.
func (e edge) between(top, bottom float64) (edge, bool) {
	if max(e.from.y, e.to.y) <= top || min(e.from.y, e.to.y) >= bottom {
		return e, false
	}
	slope := (e.to.x - e.from.x) / (e.to.y - e.from.y)
	clip := func(p point) point {
		y := min(max(p.y, top), bottom)
		return point{p.x + (y-p.y)*slope, y}
	}
	return edge{clip(e.from), clip(e.to)}, true
}

// An outline collects the edges into which rasterx flattens curves, strokes and
// dashes. It is a [rasterx.Scanner] that leaves the drawing to a tracer.
type outline struct {
	edges  []edge
	last   point
	extent fixed.Rectangle26_6
}

func (o *outline) Start(p fixed.Point26_6) {
	o.last = point{float64(p.X) / 64, float64(p.Y) / 64}
	o.extent = o.extent.Union(fixed.Rectangle26_6{Min: p, Max: p.Add(fixed.Point26_6{X: 1, Y: 1})})
}

func (o *outline) Line(p fixed.Point26_6) {
	from := o.last
	o.Start(p)
	if from.y != o.last.y { // a level edge covers nothing
		o.edges = append(o.edges, edge{from, o.last})
	}
}

func (o *outline) GetPathExtent() fixed.Rectangle26_6 { return o.extent }
func (o *outline) Clear()                             { *o = outline{edges: o.edges[:0]} }

func (*outline) Draw()                   {}
func (*outline) SetBounds(_, _ int)      {}
func (*outline) SetClip(image.Rectangle) {}
func (*outline) SetColor(any)            {}
func (*outline) SetWinding(bool)         {}
