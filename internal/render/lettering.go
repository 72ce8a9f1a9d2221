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

// write centres text on a point.
func (c *canvas) write(l lettering, text string, centre point) {
	x := centre.x - l.width(text)/2
	for i := range len(text) {
		advance := l.advance(text[i])
		c.stamp(l.ink, c.glyphTile(glyphForm, filled, l, text[i]), point{x + advance/2, centre.y}.pixel())
		x += advance
	}
}

// drawHalo clears a margin around a character that is yet to be written.
func (c *canvas) drawHalo(l lettering, char byte, centre point) {
	c.stamp(l.ink, c.glyphTile(haloForm, pen{width: l.pixelSize() / 7}, l, char), centre.pixel())
}

func (c *canvas) glyphTile(form form, p pen, l lettering, char byte) tile {
	key := tileKey{form, int32(l.pixelSize()), int32(l.face)<<8 | int32(char)}
	return c.tile(key, p, func(to rasterx.Adder) { l.face.glyph(char).add(to, l.pixelSize()) })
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
