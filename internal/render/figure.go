package render

import (
	"image"
	"math"

	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"
)

// A point is a place in the picture, or a step between two, in pixels.
type point struct{ x, y float64 }

func pointAt(p image.Point) point { return point{float64(p.X), float64(p.Y)} }

func (p point) plus(q point) point    { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point   { return point{p.x - q.x, p.y - q.y} }
func (p point) times(k float64) point { return point{p.x * k, p.y * k} }
func (p point) length() float64       { return math.Sqrt(p.x*p.x + p.y*p.y) }

// turned is the step p after a quarter turn clockwise.
func (p point) turned() point { return point{-p.y, p.x} }

// heading is the step of length 1 from p towards q, or none if they coincide.
func (p point) heading(q point) point {
	step := q.minus(p)
	if step == (point{}) {
		return step
	}
	return step.times(1 / step.length())
}

// towards is the point at the given distance from p on the way to q.
func (p point) towards(q point, distance float64) point {
	return p.plus(p.heading(q).times(distance))
}

func (p point) pixel() image.Point     { return image.Pt(round(p.x), round(p.y)) }
func (p point) fixed() fixed.Point26_6 { return rasterx.ToFixedP(p.x, p.y) }

func round(x float64) int { return int(math.Round(x)) }

// A pen draws along a figure with round ends and corners. The zero pen fills
// the figure instead.
type pen struct {
	width float64
	// dash and gap, unless 0, break the line. The round ends reach into the gap.
	dash, gap float64
}

var filled pen

// A figure is a path, which it describes to whatever will draw it.
type figure func(rasterx.Adder)

func polyline(points ...point) figure {
	return func(to rasterx.Adder) { addPoints(to, points, false) }
}

func polygon(points ...point) figure {
	return func(to rasterx.Adder) { addPoints(to, points, true) }
}

func addPoints(to rasterx.Adder, points []point, closed bool) {
	to.Start(points[0].fixed())
	for _, p := range points[1:] {
		to.Line(p.fixed())
	}
	to.Stop(closed)
}

func circle(centre point, radius float64) figure {
	return func(to rasterx.Adder) { rasterx.AddCircle(centre.x, centre.y, radius, to) }
}

// roundedBox reaches as far as reach from its centre in each direction.
func roundedBox(centre, reach point, radius float64) figure {
	return func(to rasterx.Adder) {
		from, until := centre.minus(reach), centre.plus(reach)
		rasterx.AddRoundRect(from.x, from.y, until.x, until.y, radius, radius, 0, rasterx.RoundGap, to)
	}
}

func roundedSquare(centre point, reach, radius float64) figure {
	return roundedBox(centre, point{reach, reach}, radius)
}

// barbs returns the corners of an arrowhead of the given length, with its tip
// in the middle. Its spread is half its width over its length.
func barbs(tip, heading point, length, spread float64) [3]point {
	base, across := tip.minus(heading.times(length)), heading.turned().times(length*spread)
	return [3]point{base.plus(across), tip, base.minus(across)}
}

// pill is the rim of all that lies within radius of the line between two points.
func pill(from, to point, radius float64) figure {
	const stepsPerEnd = 16
	points := make([]point, 0, 2*(stepsPerEnd+1))
	across := math.Atan2(to.y-from.y, to.x-from.x) + math.Pi/2
	for end, centre := range [...]point{from, to} {
		for i := range stepsPerEnd + 1 {
			sin, cos := math.Sincos(across + math.Pi*(float64(end)+float64(i)/stepsPerEnd))
			points = append(points, centre.plus(point{cos, sin}.times(radius)))
		}
	}
	return polygon(points...)
}

// An edge is the straight line between two points.
type edge struct{ from, to point }

func (e edge) distanceTo(p point) float64 {
	heading, offset := e.from.heading(e.to), p.minus(e.from)
	along := min(max(heading.x*offset.x+heading.y*offset.y, 0), e.to.minus(e.from).length())
	return offset.minus(heading.times(along)).length()
}
