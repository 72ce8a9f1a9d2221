package render

import (
	"image"

	"github.com/gridjudge/gridjudge/grid"
)

// The widths of a sudoku's rules, in pixels.
const (
	thinWidth  = 2
	thickWidth = 4
	frameWidth = 5
)

// drawRules draws the lines between cells, thick where the region changes.
func (b board) drawRules(s *grid.Sudoku) {
	bounds := b.bounds()
	for i := 1; i < b.size; i++ {
		at := b.origin.Add(image.Pt(i, i).Mul(b.pitch))
		b.fillRect(thinRule, image.Rect(at.X-thinWidth/2, bounds.Min.Y, at.X+thinWidth/2, bounds.Max.Y))
		b.fillRect(thinRule, image.Rect(bounds.Min.X, at.Y-thinWidth/2, bounds.Max.X, at.Y+thinWidth/2))
	}
	for i := range s.Digits {
		c := grid.CellAt(i, b.size)
		r, region := b.rect(c), s.Region(c)
		if c.Col > 0 && s.Region(step(c, west)) != region {
			b.fillRect(thickRule, image.Rect(r.Min.X, r.Min.Y, r.Min.X, r.Max.Y).Inset(-thickWidth/2))
		}
		if c.Row > 0 && s.Region(step(c, north)) != region {
			b.fillRect(thickRule, image.Rect(r.Min.X, r.Min.Y, r.Max.X, r.Min.Y).Inset(-thickWidth/2))
		}
	}
	b.drawFrame()
}

// drawFrame overlaps the cells as far as a thick rule does. It is wide enough
// to hide their square corners under its round ones.
func (b board) drawFrame() {
	half := b.bounds().Dx() / 2
	frame := roundedSquare(point{}, float64(half-thickWidth/2)+frameWidth/2.0, 7)
	b.stamp(thickRule, b.tile(tileKey{form: frameForm, size: int32(half)}, pen{width: frameWidth}, frame), b.origin.Add(image.Pt(half, half)))
}
