package render

import (
	"image"
	"slices"

	"github.com/gridjudge/gridjudge/grid"
)

func hasCages(s *grid.Sudoku) bool {
	return slices.ContainsFunc(s.Clues, func(clue grid.Clue) bool { return clue.Rule == grid.KillerCage })
}

// drawCage draws a dashed line just inside the cage, broken at the first cell
// for the sum. A cage that overlaps an earlier one lies further in, with its
// sum on the right.
func (v *variant) drawCage(clue *grid.Clue) {
	cage := setOf(clue.Cells)
	cells, inset := cage.cells(), v.cells(0.095)
	overlaps := slices.ContainsFunc(cells, v.inCage.has)
	if overlaps {
		inset *= 1.7
	}
	v.inCage.add(cells)

	var sum image.Rectangle
	if clue.Value != 0 {
		sum = v.writeInCorner(numeral(clue.Value), cells[0], overlaps)
	}
	for _, c := range cells {
		for _, outwards := range compass {
			if !cage.has(step(c, outwards)) {
				v.drawDashes(v.cageSide(&cage, c, outwards, inset), sum)
			}
		}
	}
}

// writeInCorner writes small text on a blank patch at the top of a cell, and
// returns the room it takes.
func (b board) writeInCorner(text string, c grid.Cell, onRight bool) image.Rectangle {
	style := lettering{bold, min(max(13, b.cells(0.29)), 28), givenInk}.within(b.cells(0.8), text)
	reach := point{style.width(text) / 2, style.size * capHeight / 2}
	offset := point{b.cells(0.44), b.cells(0.43)}.minus(reach)
	if onRight {
		offset.x = -offset.x
	}
	centre := b.centre(c).minus(offset)
	room := image.Rectangle{Min: centre.minus(reach).pixel(), Max: centre.plus(reach).pixel()}.Inset(-2)
	b.fillRect(paper, room.Intersect(b.rect(c).Inset(thickWidth/2)))
	b.write(style, text, centre)
	return room
}

// cageSide returns the piece of a cage's outline along one side of a cell. At
// each end the outline turns in, runs on into the next cell, or turns out.
func (l layout) cageSide(cage *cellSet, c, outwards grid.Cell, inset float64) edge {
	half := l.cells(0.5)
	inset = float64(round(inset))
	middle := l.centre(c).plus(direction(outwards).times(half - inset))
	end := func(along grid.Cell) point {
		reach := half
		if next := step(c, along); !cage.has(next) {
			reach -= inset
		} else if cage.has(step(next, outwards)) {
			reach += inset
		}
		return middle.plus(direction(along).times(reach))
	}
	return edge{end(grid.Cell{Row: outwards.Col, Col: -outwards.Row}), end(grid.Cell{Row: -outwards.Col, Col: outwards.Row})}
}

// drawDashes draws a level or upright dashed line on whole pixels, leaving out
// the dashes that touch avoid. It has half a dash at each end, to join the next.
func (b board) drawDashes(e edge, avoid image.Rectangle) {
	const period, halfDash = 12, 0.21
	way := e.to.minus(e.from)
	count := max(1, round(way.length()/period))
	at := func(dashes float64) image.Point {
		return e.from.plus(way.times(min(max(dashes/float64(count), 0), 1))).pixel()
	}
	for i := range count + 1 {
		dash := image.Rectangle{Min: at(float64(i) - halfDash), Max: at(float64(i) + halfDash)}.Canon().Inset(-1)
		if !dash.Overlaps(avoid) {
			b.fillRect(pencilInk, dash)
		}
	}
}
