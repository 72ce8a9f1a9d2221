package render

import (
	"image"

	"github.com/gridjudge/gridjudge/grid"
)

// SudokuPNG draws s with its clues and marks, 720 pixels square. Every cell
// that m names must be on the board. It is safe for concurrent use.
func SudokuPNG(s *grid.Sudoku, m Marks) []byte {
	clues, complete := drawableClues(s)
	key := newLegend(clues, complete)
	b := board{newCanvas(), newLayout(s.Size, surroundOf(s.Size, clues, key))}
	tints, outlines, all := tonesOf(m.Tints), tonesOf(m.Outlines), entriesOf(s, m)
	v := newVariant(b, clues, &all)

	b.drawLabels()
	b.drawLegend(key)
	b.drawPaper(&tints)
	v.drawLayers(shadingLayer, bulbLayer, lineLayer, thinLineLayer)
	v.drawHalos(&tints)
	b.drawRules(s)
	b.drawOutlines(&outlines)
	v.drawLayers(cageLayer, symbolLayer)
	marks := newPencilGrid(b.layout, hasCages(s))
	b.drawLinks(marks, m.Links, &all)
	for i := range s.Digits {
		c := grid.CellAt(i, s.Size)
		if all[i].digit != 0 {
			b.drawDigit(c, &all[i], &outlines)
		} else {
			b.drawPencilMarks(marks, c, &all[i])
		}
	}
	return b.finish()
}

func (b board) drawPaper(tints *cellTones) {
	b.fillRect(paper, b.bounds())
	for i := range b.size * b.size {
		c := grid.CellAt(i, b.size)
		if tone, ok := tints.at(c); ok {
			b.fillRect(tone.tint(), b.rect(c))
		}
	}
}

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

	// The frame overlaps the cells as far as a thick rule does, and is wide
	// enough to hide their square corners under its round ones.
	half := bounds.Dx() / 2
	frame := roundedSquare(point{}, float64(half-thickWidth/2)+frameWidth/2.0, 7)
	b.stamp(thickRule, b.tile(tileKey{form: frameForm, size: int32(half)}, pen{width: frameWidth}, frame), b.origin.Add(image.Pt(half, half)))
}

func (b board) drawOutlines(outlines *cellTones) {
	width := float64(max(3, round(b.cells(0.065))))
	for i := range b.size * b.size {
		c := grid.CellAt(i, b.size)
		if tone, ok := outlines.at(c); ok {
			b.drawRing(tone, b.centre(c), b.cells(0.5)-1-width/2, b.cells(0.14), width)
		}
	}
}

// Each source has its own face as well as its own colour.
var digitStyles = [...]lettering{
	given:  {face: medium, ink: givenInk},
	placed: {face: regular, ink: placedInk},
	added:  {face: italic, ink: addedInk},
}

func (l layout) digitStyle(e *entry) lettering {
	style := digitStyles[e.source]
	style.size = l.cells(0.68)
	return style
}

func (b board) drawDigit(c grid.Cell, e *entry, outlines *cellTones) {
	style := b.digitStyle(e)
	if tone, ok := outlines.at(c); ok {
		style.ink = tone.ink()
	}
	b.write(style, e.digit.String(), b.centre(c))
}
