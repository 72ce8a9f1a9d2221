package render

import "github.com/gridjudge/gridjudge/grid"

func isOutside(clue *grid.Clue) bool {
	switch clue.Rule {
	case grid.LittleKiller, grid.Sandwich, grid.Skyscraper, grid.XSum:
		return true
	default:
		return false
	}
}

// surroundOf finds the sides of a board that need room for clues.
func surroundOf(size int, clues []*grid.Clue, key legend) surround {
	around := surround{footer: key.height()}
	for _, clue := range clues {
		if !isOutside(clue) {
			continue
		}
		by := outwards(clue.Anchor, size)
		around.left, around.right = max(around.left, int(-by.Col)), max(around.right, int(by.Col))
		around.top, around.bottom = max(around.top, int(-by.Row)), max(around.bottom, int(by.Row))
	}
	return around
}

// outwards is the step from a board to the side or corner where anchor lies.
func outwards(anchor grid.Cell, size int) grid.Cell {
	beyond := func(i int8) int8 {
		switch {
		case i < 0:
			return -1
		case int(i) >= size:
			return 1
		default:
			return 0
		}
	}
	return grid.Cell{Row: beyond(anchor.Row), Col: beyond(anchor.Col)}
}

// An anchorShare divides one place beside the board among the clues written there.
type anchorShare struct{ clues, drawn int }

// takePlace returns the middle of a clue's place, and the size of cell to draw it for.
func (v *variant) takePlace(clue *grid.Clue) (centre point, cell float64) {
	share, out := v.anchors[clue.Anchor], direction(outwards(clue.Anchor, v.size))
	centre = v.centre(clue.Anchor).minus(out.times(v.cells(0.5 - outsideDepth/2 - 0.04)))
	along := point{1, 0}
	if out.y == 0 {
		along = along.turned()
	}
	slot := v.cells(1) / float64(share.clues)
	centre = centre.plus(along.times(slot*(float64(share.drawn)+0.5) - v.cells(0.5)))
	share.drawn++
	return centre, min(v.cells(1), slot*1.4)
}

func (v *variant) drawOutside(clue *grid.Clue) {
	centre, cell := v.takePlace(clue)
	v.drawFramed(lookOf(clue), numeral(clue.Value), centre, cell)
}

// drawFramed writes a number bare, or in the square or circle that tells its rule.
func (b board) drawFramed(l look, text string, centre point, cell float64) {
	style := lettering{medium, cell * 0.54, l.ink}.within(cell*0.72, text)
	if l.texture != plain {
		reach := cell * 0.33
		frame := circle(centre, reach)
		if l.texture == boxed {
			frame = roundedSquare(centre, reach*0.92, reach/5)
		}
		b.draw(paper, filled, frame)
		b.draw(steel, pen{width: 2}, frame)
		style = lettering{bold, cell * 0.44, l.ink}.within(cell*0.46, text)
	}
	b.write(style, text, centre)
}

// drawLittleKiller writes the sum, with an arrow at the corner of its first cell.
func (v *variant) drawLittleKiller(clue *grid.Clue) {
	centre, cell := v.takePlace(clue)
	from, to := v.centre(clue.Anchor), v.centre(clue.Cells[0])
	heading, text := from.heading(to), numeral(clue.Value)
	tip := from.plus(to).times(0.5).minus(heading.times(v.cells(0.11)))
	stroke := pen{width: max(2, v.cells(0.04))}
	v.draw(givenInk, stroke, polyline(tip.minus(heading.times(v.cells(0.27))), tip))
	v.drawBarbs(givenInk, stroke, tip, heading, v.cells(0.12))
	v.write(lettering{medium, cell * 0.47, givenInk}.within(cell*0.6, text), text, centre.minus(heading.times(cell*0.12)))
}
