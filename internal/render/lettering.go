package render

import "github.com/srwiley/rasterx"

// A lettering is a way to write: a face, a font size in pixels and an ink.
type lettering struct {
	face face
	size float64
	ink  ink
}

// pixelSize is whole, so that there are few different tiles.
func (l lettering) pixelSize() float64 { return float64(round(l.size)) }

func (l lettering) advance(char byte) float64 {
	return l.face.glyph(char).advance * l.pixelSize() / glyphScale
}

func (l lettering) width(text string) float64 {
	width := 0.0
	for i := range len(text) {
		width += l.advance(text[i])
	}
	return width
}

// within returns l, made smaller if text would be wider than width.
func (l lettering) within(width float64, text string) lettering {
	l.size *= min(1, width/l.width(text))
	return l
}

// write centres ASCII text on a point.
func (c *canvas) write(l lettering, text string, centre point) {
	size, x := l.pixelSize(), centre.x-l.width(text)/2
	for i := range len(text) {
		char := text[i]
		key := tileKey{glyphForm, int32(size), int32(l.face)<<8 | int32(char)}
		t := c.tile(key, filled, func(to rasterx.Adder) { l.face.glyph(char).add(to, size) })
		c.stamp(l.ink, t, point{x + l.advance(char)/2, centre.y}.pixel())
		x += l.advance(char)
	}
}

// writeWrapped keeps text within width: on two lines, and then smaller.
func (c *canvas) writeWrapped(l lettering, text string, centre point, width float64) {
	if l.width(text) <= width {
		c.write(l, text, centre)
		return
	}
	upper, lower := text[:(len(text)+1)/2], text[(len(text)+1)/2:]
	l = l.within(width, upper)
	apart := point{0, l.size * 0.45}
	c.write(l, upper, centre.minus(apart))
	c.write(l, lower, centre.plus(apart))
}
