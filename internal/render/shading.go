package render

import (
	"cmp"
	"image"
	"slices"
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

// drawExtraRegion gives one letter to the pieces of a region that may have several.
func (v *variant) drawExtraRegion(clue *grid.Clue) {
	v.shade(lookOf(clue).ink, clue.Cells)
	if corners := topLeftCorners(clue.Cells); len(corners) > 1 {
		v.tag(string(v.nextLetter()), corners...)
	}
}

// topLeftCorners returns at least one cell of each piece of a group.
func topLeftCorners(cells []grid.Cell) []grid.Cell {
	group := setOf(cells)
	return slices.DeleteFunc(group.cells(), func(c grid.Cell) bool { return group.has(step(c, north)) || group.has(step(c, west)) })
}

var cloneInks = [...]ink{lilac, teal, orange, sky, pink, yellow}

// drawClone gives both halves one colour and one letter. A half that is already
// a clone passes its own on, since three copies are written as two clues.
func (v *variant) drawClone(clue *grid.Clue) {
	middle := len(clue.Cells) / 2
	first, second := setOf(clue.Cells[:middle]), setOf(clue.Cells[middle:])
	family := cmp.Or(v.clones[first], v.clones[second])
	if family == 0 {
		family = v.nextLetter()
	}
	for _, half := range [...]cellSet{first, second} {
		if v.clones[half] != family {
			v.clones[half] = family
			v.shade(cloneInks[int(family-'a')%len(cloneInks)], half.cells())
			v.tag(string(family), topLeftCorners(half.cells())...)
		}
	}
}

// nextLetter is lower case: capitals stand for digits past 9, and for indexers.
func (v *variant) nextLetter() rune {
	v.letters++
	return 'a' + (v.letters-1)%26
}

// drawIndexer tags each cell with the rule's initial.
func (v *variant) drawIndexer(clue *grid.Clue) {
	for i, c := range clue.Cells {
		v.shade(lookOf(clue).ink, clue.Cells[i:i+1])
		v.tag(strings.ToUpper(string(clue.Rule[:1])), c)
	}
}

// tag writes a small letter in the corner that cages leave free.
func (b board) tag(letter string, cells ...grid.Cell) {
	for _, c := range cells {
		b.write(lettering{bold, b.cells(0.27), pencilInk}, letter, b.centre(c).plus(point{b.cells(0.3), b.cells(0.27)}))
	}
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
