package render

import (
	"image"
	"slices"

	"github.com/gridjudge/gridjudge/grid"
)

// The legend's measures, in pixels.
const (
	legendSize  = 22
	legendPitch = 32
	legendGap   = 24
	sampleGap   = 8
	// maxLegendRows is room for every rule at once.
	maxLegendRows = 10
)

var legendStyle = lettering{medium, legendSize, pencilInk}

// A legend names, under the board, the rules that can't be told by their shape
// and those that have none. It is a list of rows.
type legend [][]caption

// A caption is one entry of a legend.
type caption struct {
	text string
	look look
}

// width is that of the text, its sample, and the space between them.
func (c caption) width() float64 { return c.look.sample.width + sampleGap + legendStyle.width(c.text) }

func rowWidth(row []caption) float64 {
	width := float64(legendGap * (len(row) - 1))
	for _, c := range row {
		width += c.width()
	}
	return width
}

// newLegend says so first if the clues are not complete.
func newLegend(clues []*grid.Clue, complete bool) legend {
	var rows legend
	if !complete {
		rows = legend{{{"some clues are not drawn", look{sample: bulletSample}}}}
	}
	for _, c := range captionsOf(clues) {
		last := len(rows) - 1
		if last >= 0 && rowWidth(rows[last])+legendGap+c.width() <= side-2*plainMargin {
			rows[last] = append(rows[last], c)
		} else if len(rows) < maxLegendRows {
			rows = append(rows, []caption{c})
		}
	}
	return rows
}

func captionsOf(clues []*grid.Clue) []caption {
	var captions []caption
	for _, clue := range clues {
		c := caption{string(clue.Rule), lookOf(clue)}
		if clue.Rule == grid.Whisper {
			c.text += " (" + numeral(min(max(clue.Value, 0), grid.MaxSize)) + "+)"
		}
		named := slices.ContainsFunc(captions, func(other caption) bool { return other.text == c.text })
		if c.look.sample != nil && !named {
			captions = append(captions, c)
		}
	}
	return captions
}

func (l legend) height() int { return len(l) * legendPitch }

func (b board) drawLegend(l legend) {
	y := float64(side - plainMargin/2 - l.height() + legendPitch/2)
	for _, row := range l {
		x := (side - rowWidth(row)) / 2
		for _, c := range row {
			c.look.sample.draw(b, c.look, point{x + c.look.sample.width/2, y})
			x += c.width()
			b.write(legendStyle, c.text, point{x - legendStyle.width(c.text)/2, y})
			x += legendGap
		}
		y += legendPitch
	}
}

// A sample shows a look in the legend.
type sample struct {
	width float64
	draw  func(b board, l look, centre point)
}

var (
	lineSample = &sample{44, func(b board, l look, centre point) {
		b.drawBand(l, 14, []point{centre.minus(point{15, 0}), centre.plus(point{15, 0})})
	}}
	endsSample = &sample{54, func(b board, l look, centre point) {
		b.drawEnds(l, 7, []point{centre.minus(point{19, 0}), centre.plus(point{19, 0})})
	}}
	shadingSample = &sample{22, func(b board, l look, centre point) {
		patch := image.Rectangle{Min: centre.pixel(), Max: centre.pixel()}.Inset(-11)
		b.fillRect(l.ink, patch)
		b.washRect(paper, opaque-shadingCover, patch.Inset(2))
	}}
	outsideSample = &sample{26, func(b board, l look, centre point) { b.drawFramed(l, "12", centre, 40) }}
	bulletSample  = &sample{8, func(b board, _ look, centre point) { b.draw(pencilInk, filled, circle(centre, 4)) }}
)
