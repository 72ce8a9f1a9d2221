package render

import (
	"encoding/binary"
	"image"
	"image/draw"
	"math"
	"slices"

	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// A tracer turns figures into tiles. A rasterizer sweeps the whole of its
// area, so the tracer gives it a figure in shallow bands, each cropped to the
// edges that cross it: a line from corner to corner costs little time or memory.
type tracer struct {
	outline outline
	dasher  *rasterx.Dasher
	dashes  [2]float64

	rasterizer vector.Rasterizer
	band       []edge
	mask       image.Alpha
	runs       tile
}

const bandHeight = 24

func newTracer() *tracer {
	t := new(tracer)
	t.dasher = rasterx.NewDasher(side, side, &t.outline)
	return t
}

// trace returns the pixels of f, which stay valid until the next call.
func (t *tracer) trace(p pen, f figure) tile {
	t.dasher.Clear()
	f(t.adder(p))

	t.runs = t.runs[:0]
	extent := t.outline.GetPathExtent()
	for top := extent.Min.Y.Floor(); top < extent.Max.Y.Ceil(); top += bandHeight {
		t.traceBand(top, min(bandHeight, extent.Max.Y.Ceil()-top))
	}
	return t.runs
}

func (t *tracer) adder(p pen) rasterx.Adder {
	if p == filled {
		return &t.dasher.Filler
	}
	t.dashes = [2]float64{p.dash, p.gap}
	t.dasher.SetStroke(fixed.Int26_6(p.width*64), 0, rasterx.RoundCap, nil, rasterx.RoundGap, rasterx.Round, t.dashes[:], 0)
	return t.dasher
}

func (t *tracer) traceBand(top, height int) {
	t.band = t.band[:0]
	left, right := math.MaxInt, math.MinInt
	for _, e := range t.outline.edges {
		if e, ok := e.between(float64(top), float64(top+height)); ok {
			t.band = append(t.band, e)
			left = min(left, int(math.Floor(min(e.from.x, e.to.x))))
			right = max(right, int(math.Floor(max(e.from.x, e.to.x)))+1)
		}
	}
	if len(t.band) == 0 {
		return
	}

	width, corner := right-left, point{float64(left), float64(top)}
	t.rasterizer.Reset(width, height)
	t.rasterizer.DrawOp = draw.Src
	for _, e := range t.band {
		from, to := e.from.minus(corner), e.to.minus(corner)
		t.rasterizer.MoveTo(float32(from.x), float32(from.y))
		t.rasterizer.LineTo(float32(to.x), float32(to.y))
	}
	pix := slices.Grow(t.mask.Pix[:0], width*height)[:width*height]
	t.mask = image.Alpha{Pix: pix, Stride: width, Rect: t.rasterizer.Bounds()}
	t.rasterizer.Draw(&t.mask, t.mask.Rect, image.Opaque, image.Point{})
	for y := range height {
		t.addRuns(pix[y*width:][:width], left, top+y)
	}
}

// addRuns records one row of the mask, whose first pixel is at (left, y).
func (t *tracer) addRuns(alphas []uint8, left, y int) {
	for x := 0; x < len(alphas); {
		// Most of a row is clear, or all but clear: pass it eight pixels at a time.
		if x+8 <= len(alphas) && binary.LittleEndian.Uint64(alphas[x:])&0xf0f0f0f0f0f0f0f0 == 0 {
			x += 8
			continue
		}
		start, amount := x, coverOf(alphas[x])
		for x++; amount != 0 && x < len(alphas) && coverOf(alphas[x]) == amount; {
			x++
		}
		if amount != 0 {
			t.runs = append(t.runs, run{x: int16(left + start), y: int16(y), length: int16(x - start), cover: amount})
		}
	}
}

func coverOf(alpha uint8) cover { return cover((uint(alpha)*uint(opaque) + 128) >> 8) }
