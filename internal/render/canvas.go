package render

import (
	"bytes"
	"image"
	"runtime"
	"sync"
)

// side is the width and height of every picture, in pixels.
const side = 720

var wholePicture = image.Rect(0, 0, side, side)

// A canvas is a picture being drawn, with the tools that are worth keeping for
// the next one. It serves one goroutine at a time.
type canvas struct {
	pix     []uint8 // a place in the palette for each pixel
	palette palette
	// solids holds a row of pixels in each ink, to copy from.
	solids  [inkCount][side]uint8
	tracer  *tracer
	tiles   tileCache
	encoder *encoder
	// arrowheads are those of the links drawn so far, which go on last.
	arrowheads [][3]point
}

var canvases = sync.Pool{New: func() any {
	c := &canvas{pix: make([]uint8, side*side), tracer: newTracer(), encoder: newEncoder()}
	for in := range c.solids {
		copy(c.solids[in][:], bytes.Repeat([]byte{uint8(in)}, side))
	}
	return c
}}

// easels bounds the canvases in use. Drawing never waits, so more than one a
// core would only cost memory, two megabytes each.
var easels = make(chan struct{}, runtime.GOMAXPROCS(0))

// newCanvas returns a canvas that shows only the backdrop. It must be released.
func newCanvas() *canvas {
	easels <- struct{}{}
	c := canvases.Get().(*canvas)
	c.palette.reset()
	c.fillRect(backdrop, wholePicture)
	return c
}

func (c *canvas) release() {
	canvases.Put(c)
	<-easels
}

func (c *canvas) png() []byte { return c.encoder.encode(c.pix, c.palette.colours) }

func (c *canvas) fillRect(in ink, r image.Rectangle) {
	r = r.Intersect(wholePicture)
	if r.Dx() > thickWidth {
		c.washRect(in, opaque, r)
		return
	}
	// An upright rule is quicker drawn downwards than a few pixels at a time.
	for x := r.Min.X; x < r.Max.X; x++ {
		column := c.pix[:r.Max.Y*side]
		for i := r.Min.Y*side + x; i < len(column); i += side {
			column[i] = uint8(in)
		}
	}
}

// washRect paints r so that what is already there may show through.
func (c *canvas) washRect(in ink, amount cover, r image.Rectangle) {
	r = r.Intersect(wholePicture)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		c.paint(c.pixels(r.Min.X, y, r.Dx()), in, amount)
	}
}

// stamp paints a tile with its origin at the given pixel.
func (c *canvas) stamp(in ink, t tile, at image.Point) {
	for _, r := range t {
		x, y := at.X+int(r.x), at.Y+int(r.y)
		from, to := max(x, 0), min(x+int(r.length), side)
		if from < to && 0 <= y && y < side {
			c.paint(c.pixels(from, y, to-from), in, r.cover)
		}
	}
}

// draw paints a figure that is not worth keeping as a tile.
func (c *canvas) draw(in ink, p pen, f figure) {
	c.stamp(in, c.tracer.trace(p, f), image.Point{})
}

func (c *canvas) pixels(x, y, length int) []uint8 { return c.pix[y*side+x:][:length] }

func (c *canvas) paint(pixels []uint8, in ink, amount cover) {
	if amount == opaque {
		copy(pixels, c.solids[in][:])
	} else {
		c.palette.blend(pixels, in, amount)
	}
}
