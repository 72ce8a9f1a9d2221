package render

import (
	"github.com/gridjudge/gridjudge/grid"
)

// SudokuPNG draws s with its clues and marks, 720 pixels square. Every cell
// that m names must be on the board. It is safe for concurrent use.
func SudokuPNG(s *grid.Sudoku, m Marks) []byte {
	clues, complete := drawableClues(s)
	key := newLegend(clues, complete)
	b := board{newCanvas(), newLayout(s.Size, surroundOf(s.Size, clues, key))}
	defer b.release()
	tints, outlines, all := tonesOf(m.Tints), tonesOf(m.Outlines), entriesOf(s, m)
	b.caged = hasCages(s)
	v, pencil := newVariant(b, clues, &all), newPencilGrid(b.layout)

	b.drawLabels()
	b.drawLegend(key)
	b.drawPaper(&tints)
	v.drawLayers(shadingLayer, bulbLayer, lineLayer)
	b.drawRules(s)
	v.drawLayers(thinLineLayer)
	v.drawHalos(&tints)
	b.drawOutlines(&outlines, &all)
	v.drawLayers(cageLayer, symbolLayer)
	b.drawLinks(pencil, m.Links, &all)
	for i := range s.Digits {
		c, e, halo := grid.CellAt(i, s.Size), &all[i], noInk
		if len(m.Links) > 0 {
			halo = tints.background(c)
		}
		switch {
		case e.digit != 0:
			b.drawDigit(c, e, &outlines)
		case e.unknown:
			b.write(lettering{regular, b.cells(0.5), Caution.ink()}, unknownSign, b.centre(c))
		default:
			b.drawPencilMarks(pencil, c, e, halo)
		}
	}
	b.drawArrowheads()
	for i := range s.Digits {
		b.drawSpots(pencil, grid.CellAt(i, s.Size), &all[i])
	}
	return b.png()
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

func (b board) drawOutlines(outlines *cellTones, all *entries) {
	for i := range b.size * b.size {
		c := grid.CellAt(i, b.size)
		tone, ok := outlines.at(c)
		if !ok {
			continue
		}
		width := float64(max(3, round(b.cells(0.065))))
		reach := b.cells(0.5) - 1 - width/2
		if all[i].digit == 0 && all[i].pencil != 0 {
			reach = b.cells(0.5) - 0.5 // pencil marks need the whole cell
		}
		b.drawRing(tone, b.centre(c), reach, b.cells(0.14), width)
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
	if l.caged {
		style.size = l.cells(0.6)
	}
	return style
}

func (b board) drawDigit(c grid.Cell, e *entry, outlines *cellTones) {
	style := b.digitStyle(e)
	if tone, ok := outlines.at(c); ok {
		style.ink = tone.ink()
	}
	b.write(style, e.digit.String(), b.centre(c))
}
