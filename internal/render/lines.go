package render

import (
	"math/bits"
	"slices"

	"github.com/gridjudge/gridjudge/grid"
)

// The proportions of lines and their ends, as shares of a cell.
const (
	lineWidth     = 0.22
	stemWidth     = 0.28
	thinLineWidth = 0.055
	bulbRadius    = 0.39
)

// path returns the centres of cells, without standing still.
func (l layout) path(cells []grid.Cell) []point {
	points := make([]point, len(cells))
	for i, c := range cells {
		points[i] = l.centre(c)
	}
	return slices.Compact(points)
}

// drawBand draws a broad line, or a dot where it has no length.
func (b board) drawBand(l look, width float64, path []point) {
	if len(path) == 1 {
		b.draw(l.ink, filled, circle(path[0], width))
		return
	}
	b.draw(l.ink, pen{width: width}, polyline(path...))
	switch l.texture {
	case cored:
		b.draw(paper, pen{width: width * 0.24}, polyline(path...))
	case dashed:
		b.draw(paper, pen{width * 0.24, width * 0.6, width * 0.8}, polyline(path...))
	case dotted:
		b.drawDots(width, path)
	}
}

func (b board) drawDots(width float64, path []point) {
	size := max(1, round(width))
	dot := b.tile(tileKey{form: dotForm, size: int32(size)}, filled, circle(point{}, float64(size)*0.22))
	for i, to := range path[1:] {
		way := to.minus(path[i])
		count := max(1, round(way.length()/max(width, 8)))
		for n := range count + 1 {
			b.stamp(paper, dot, path[i].plus(way.times(float64(n)/float64(count))).pixel())
		}
	}
}

// drawLine nests lines that share a step: the first is the widest, and each
// later one leaves a stripe of the last to either side.
func (v *variant) drawLine(clue *grid.Clue) {
	l := lookOf(clue)
	sharing, place := v.allLines.add(l.ink, clue.Cells), v.drawnLines.add(l.ink, clue.Cells)
	widest := v.cells(lineWidth) * min(0.6+0.4*float64(sharing), 2.6)
	width, path := widest*float64(sharing-place+1)/float64(sharing), v.path(clue.Cells)
	if place == 1 && slices.ContainsFunc(clue.Cells, v.lined.has) {
		// Without a pale edge, two lines that touch would look like one.
		v.drawBand(look{ink: paper}, width+5, path)
	}
	v.lined.add(clue.Cells)
	v.drawBand(l, width, path)
}

// stepInks holds, for each step between two cells, a bit for each ink along it.
type stepInks map[[2]grid.Cell]uint64

// add records a line, and returns the most inks on any one step of it.
func (s stepInks) add(in ink, cells []grid.Cell) int {
	most := 1
	for i := 1; i < len(cells); i++ {
		ends := [2]grid.Cell{cells[i-1], cells[i]}
		slices.SortFunc(ends[:], grid.Cell.Compare)
		s[ends] |= 1 << in
		most = max(most, bits.OnesCount64(s[ends]))
	}
	return most
}

func (v *variant) drawThermometer(clue *grid.Clue) {
	l, path := lookOf(clue), v.path(clue.Cells)
	v.drawBand(l, v.cells(stemWidth), path)
	v.draw(l.ink, filled, circle(path[0], v.cells(bulbRadius)))
}
