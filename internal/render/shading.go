package render

import (
	"image"
	"strings"

	"github.com/gridjudge/gridjudge/grid"
)

// shadingCover lets a tint show through a shaded cell.
const shadingCover = opaque / 2

// shade washes a group of cells as one patch. The patch stops short of its
// cells' outer edges, which parts it from its neighbours and from a tint.
func (b board) shade(in ink, cells []grid.Cell) {
	patch, inset := setOf(cells), round(b.cells(0.085))
	for _, c := range patch.cells() {
		r := b.rect(c)
		xs := [...]int{r.Min.X, r.Min.X + inset, r.Max.X - inset, r.Max.X}
		ys := [...]int{r.Min.Y, r.Min.Y + inset, r.Max.Y - inset, r.Max.Y}
		// Cut the cell in nine, and wash each part that faces only the patch.
		for i := range 9 {
			part := grid.CellAt(i, 3)
			down, across := grid.Cell{Row: part.Row - 1}, grid.Cell{Col: part.Col - 1}
			if patch.has(step(c, down)) && patch.has(step(c, across)) && patch.has(step(step(c, down), across)) {
				b.washRect(in, shadingCover, image.Rect(xs[part.Col], ys[part.Row], xs[part.Col+1], ys[part.Row+1]))
			}
		}
	}
}

func (v *variant) drawExtraRegion(clue *grid.Clue) { v.shade(silver, clue.Cells) }

var cloneInks = [...]ink{lilac, teal, orange, sky, pink, yellow}

// drawClone gives both halves one colour and one letter.
func (v *variant) drawClone(clue *grid.Clue) {
	in, letter := cloneInks[v.clones%len(cloneInks)], string(rune('A'+v.clones%26))
	v.clones++
	half := len(clue.Cells) / 2
	for _, cells := range [...][]grid.Cell{clue.Cells[:half], clue.Cells[half:]} {
		if len(cells) > 0 {
			v.shade(in, cells)
			v.tag(letter, cells[0])
		}
	}
}

// drawIndexer tags each cell with the rule's initial.
func (v *variant) drawIndexer(clue *grid.Clue) {
	for i, c := range clue.Cells {
		v.shade(lookOf(clue).ink, clue.Cells[i:i+1])
		v.tag(strings.ToUpper(string(clue.Rule[:1])), c)
	}
}

// tag writes a small letter in the corner that cages leave free.
func (b board) tag(letter string, c grid.Cell) {
	b.write(lettering{bold, b.cells(0.24), pencilInk}, letter, b.centre(c).plus(point{b.cells(0.31), b.cells(0.3)}))
}

// drawExtreme shades a cell, with a chevron that points at the smaller digit
// on each side where the rule holds.
func (v *variant) drawExtreme(clue *grid.Clue) {
	alike := v.extremes[clue.Rule]
	for _, c := range clue.Cells {
		v.washRect(silver, shadingCover, v.rect(c))
		for _, outwards := range compass {
			if next := step(c, outwards); !v.holds(next) || alike.has(next) {
				continue
			}
			reach, heading := 0.44, direction(outwards)
			if clue.Rule == grid.Minimum {
				reach, heading = 0.35, heading.times(-1)
			}
			tip := v.centre(c).plus(direction(outwards).times(v.cells(reach)))
			corners := barbs(tip, heading, v.cells(0.085), 1.4)
			v.draw(pencilInk, pen{width: v.cells(0.04)}, polyline(corners[:]...))
		}
	}
}

func (v *variant) drawParity(clue *grid.Clue) {
	for _, c := range clue.Cells {
		shape := circle(v.centre(c), v.cells(0.37))
		if clue.Rule == grid.Even {
			shape = roundedSquare(v.centre(c), float64(round(v.cells(0.35))), v.cells(0.04))
		}
		v.draw(silver, filled, shape)
	}
}
