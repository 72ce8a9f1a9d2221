package render

import (
	"slices"

	"github.com/gridjudge/gridjudge/grid"
)

// drawDisc draws a rimmed disc, which hides the lines under it.
func (b board) drawDisc(in ink, centre point, radius float64) {
	b.draw(givenInk, filled, circle(centre, radius))
	b.draw(in, filled, circle(centre, radius-max(2, b.cells(0.033))))
}

// drawDot writes a dot's value on it, unless that is the usual one.
func (v *variant) drawDot(clue *grid.Clue) {
	centre, face := v.middle(clue.Cells), lookOf(clue).ink
	usual, in := 1, givenInk
	if clue.Rule == grid.Ratio {
		usual, in = 2, paper
	}
	if clue.Value == usual {
		v.drawDisc(face, centre, v.cells(0.135))
		return
	}
	text := numeral(clue.Value)
	v.drawDisc(face, centre, v.cells(0.19))
	v.write(lettering{bold, v.cells(0.27), in}.within(v.cells(0.26), text), text, centre)
}

func (v *variant) drawXV(clue *grid.Clue) {
	letter := "X"
	if clue.Value == 5 {
		letter = "V"
	}
	centre := v.middle(clue.Cells)
	v.draw(paper, filled, circle(centre, v.cells(0.2)))
	v.write(lettering{bold, v.cells(0.41), givenInk}, letter, centre)
}

// drawQuadruple writes up to two digits on one line, and more on two.
func (v *variant) drawQuadruple(clue *grid.Clue) {
	centre := v.middle(clue.Cells)
	v.drawDisc(paper, centre, v.cells(0.31))
	digits := writable(clue.Digits).String()
	size := v.cells(0.31)
	if len(digits) > 2 {
		size = v.cells(0.245)
	}
	v.writeWrapped(lettering{bold, size, givenInk}, digits, centre, v.cells(0.4))
}

// drawAllowedDigits writes the digits across the middle of a cell, in the
// givens' ink, until the cell has a digit or pencil marks of its own.
func (v *variant) drawAllowedDigits(clue *grid.Clue) {
	var allowed grid.DigitSet
	for _, d := range writable(clue.Digits) {
		allowed |= d.Set()
	}
	for _, c := range clue.Cells {
		if e := &v.entries[c.Index(v.size)]; e.digit == 0 && e.pencil == 0 && !e.unknown {
			v.writeWrapped(lettering{bold, v.cells(0.3), givenInk}, symbols(allowed), v.centre(c), v.cells(0.8))
		}
	}
}

// writable leaves out the numbers that no cell could hold, which have no symbol.
func writable(digits []grid.Digit) grid.Digits {
	return slices.DeleteFunc(slices.Clone(digits), func(d grid.Digit) bool { return d == 0 || d > grid.MaxSize })
}
