package render

import (
	"slices"
	"strconv"

	"github.com/gridjudge/gridjudge/grid"
)

// maxSpanPerRow bounds the work on a board crammed with clues. It is room for
// eight clues on every cell of the largest board, and a picture can't be read
// long before that.
const maxSpanPerRow = 8 * grid.MaxSize

// drawableClues returns the clues of s that lie on the board and fit within the
// bound on work, and whether that is all of them.
func drawableClues(s *grid.Sudoku) (clues []*grid.Clue, complete bool) {
	board, budget := layout{size: s.Size}, maxSpanPerRow*s.Size
	for i := range s.Clues {
		clue := &s.Clues[i]
		if span := spanOf(clue); span <= budget && board.canPlace(clue) {
			budget -= span
			clues = append(clues, clue)
		}
	}
	return clues, len(clues) == len(s.Clues)
}

func (l layout) canPlace(clue *grid.Clue) bool {
	if len(clue.Cells) == 0 {
		return lookOf(clue).draw == nil
	}
	return !slices.ContainsFunc(clue.Cells, func(c grid.Cell) bool { return !l.holds(c) })
}

// spanOf measures the way through a clue's cells in a king's moves.
func spanOf(clue *grid.Clue) int {
	span := 1 + len(clue.Digits)/4
	for i := 1; i < len(clue.Cells); i++ {
		from, to := clue.Cells[i-1], clue.Cells[i]
		span += int(max(1, to.Row-from.Row, from.Row-to.Row, to.Col-from.Col, from.Col-to.Col))
	}
	return span
}

// A variant is a board on which clues are being drawn.
type variant struct {
	board
	clues   []*grid.Clue
	entries entries

	// What each clue must make room for, or be told from.
	lined, crossed, inCage cellSet
	letters                rune // how many groups have one
	bulbs                  map[edge]bool
	clones                 map[cellSet]rune
	allLines, drawnLines   stepInks
	extremes               map[grid.Rule]cellSet
	anchors                map[grid.Cell]*anchorShare
}

// newVariant returns nil, which draws nothing, for a board without clues.
func newVariant(b board, clues []*grid.Clue, all *entries) *variant {
	if len(clues) == 0 {
		return nil
	}
	v := &variant{
		board: b, clues: clues, entries: *all,
		allLines: stepInks{}, drawnLines: stepInks{},
		bulbs:    map[edge]bool{},
		clones:   map[cellSet]rune{},
		extremes: map[grid.Rule]cellSet{},
		anchors:  map[grid.Cell]*anchorShare{},
	}
	for _, clue := range clues {
		v.survey(clue)
	}
	return v
}

func (v *variant) drawLayers(layers ...layer) {
	if v == nil {
		return
	}
	for _, layer := range layers {
		for _, clue := range v.clues {
			if l := lookOf(clue); l.layer == layer && l.draw != nil {
				l.draw(v, clue)
			}
		}
	}
}

// drawHalos breaks thin lines around digits. They are as dark and fine as a
// digit's own strokes, and would turn a 6 into an 8.
func (v *variant) drawHalos(tints *cellTones) {
	if v == nil {
		return
	}
	for _, c := range v.crossed.cells() {
		if e := &v.entries[c.Index(v.size)]; e.digit != 0 {
			style := v.digitStyle(e)
			style.ink = tints.background(c)
			v.drawHalo(style, e.digit.Symbol(), v.centre(c))
		}
	}
}

// survey notes a clue that bears on how others are drawn.
func (v *variant) survey(clue *grid.Clue) {
	switch l := lookOf(clue); {
	case l.layer == lineLayer:
		v.allLines.add(l.ink, clue.Cells)
	case clue.Rule == grid.Maximum || clue.Rule == grid.Minimum:
		cells := v.extremes[clue.Rule]
		cells.add(clue.Cells)
		v.extremes[clue.Rule] = cells
	case isOutside(clue):
		if v.anchors[clue.Anchor] == nil {
			v.anchors[clue.Anchor] = new(anchorShare)
		}
		v.anchors[clue.Anchor].clues++
	}
}

// numeral writes a clue's value. One far beyond any real sum is cut short.
func numeral(value int) string {
	switch {
	case value > 9999:
		return ">9999"
	case value < -999:
		return "<-999"
	default:
		return strconv.Itoa(value)
	}
}

// middle is the point amid some cells: on the edge between two, or the corner of four.
func (l layout) middle(cells []grid.Cell) point {
	var sum point
	for _, c := range cells {
		sum = sum.plus(l.centre(c))
	}
	return sum.times(1 / float64(len(cells)))
}
