package render

import (
	"slices"
	"strings"

	"github.com/gridjudge/gridjudge/grid"
)

// SudokuText writes s as a labelled, framed board for a terminal, with ANSI
// colours if asked. Outlined cells stand in [brackets], and tinted ones in
// (parentheses) unless an outline already shows where to look.
//
// With m.Candidates, open cells list them. A candidate that is picked out
// follows the others, after '-' if it is Bad, '+' if Good, and otherwise '*'.
func SudokuText(s *grid.Sudoku, m Marks, colour bool) string {
	all := entriesOf(s, m)
	t := newTable(s.Size, s.Region, colour)
	for i := range t.cells {
		switch e := &all[i]; {
		case e.digit != 0:
			t.cells[i].spans = []span{{e.digit.String(), sourceColours[e.source]}}
		case e.unknown:
			t.cells[i].spans = []span{{unknownSign, toneColours[Caution]}}
		case e.pencil != 0 && (m.Candidates != nil || len(m.Spots) > 0):
			t.cells[i].spans = candidateSpans(e)
		}
	}
	t.mark(m)
	return t.String()
}

// TicTacToeText writes board as [SudokuText] does a sudoku. Squares under a
// stroke are outlined, and each move's number follows its mark.
func TicTacToeText(board grid.TicTacToe, m Marks, colour bool) string {
	t := newTable(grid.TicTacToeSize, func(c grid.Cell) int { return c.Index(grid.TicTacToeSize) }, colour)
	for i, mark := range board {
		if mark != grid.Blank {
			t.cells[i].spans = []span{{mark.String(), markColours[mark]}}
		}
	}
	for i, c := range m.Moves {
		cell := &t.cells[c.Index(t.size)]
		cell.spans = append(cell.spans, span{grid.Digit(i + 1).String(), faintText})
	}
	var struck []Area
	for _, s := range m.Strokes {
		struck = append(struck, Area{s.Line[:], s.Tone})
	}
	m.Outlines = append(struck, m.Outlines...)
	t.mark(m)
	return t.String()
}

var (
	sourceColours = [...]textStyle{given: boldText, placed: cyanText, added: greenText}
	markColours   = [...]textStyle{grid.X: boldText, grid.O: cyanText}
	toneColours   = [...]textStyle{Bad: redText, Caution: yellowText, Good: greenText, Focus: magentaText}
)

var spotSigns = [...]string{Bad: "-", Caution: "*", Good: "+", Focus: "*"}

func candidateSpans(e *entry) []span {
	spans := []span{{symbols(e.unpicked()), faintText}}
	for tone, digits := range slices.Backward(e.spots[:]) {
		if digits != 0 {
			spans = append(spans, span{spotSigns[tone] + symbols(digits), toneColours[tone]})
		}
	}
	return spans
}

func symbols(digits grid.DigitSet) string {
	var text strings.Builder
	for d := range digits.All() {
		text.WriteByte(d.Symbol())
	}
	return text.String()
}

// mark brackets and colours the cells that m outlines or tints.
func (t *table) mark(m Marks) {
	tints, outlines := tonesOf(m.Tints), tonesOf(m.Outlines)
	for i := range t.cells {
		cell, c := &t.cells[i], grid.CellAt(i, t.size)
		if tone, ok := outlines.at(c); ok {
			cell.enclose("[", "]", toneColours[tone])
			if len(cell.spans) == 1 && m.Candidates == nil {
				cell.spans[0].colour = toneColours[tone]
			}
		} else if tone, ok := tints.at(c); ok {
			if !slices.ContainsFunc(m.Outlines, func(a Area) bool { return a.Tone == tone }) {
				cell.enclose("(", ")", toneColours[tone])
			} else if cell.spans[0] == emptySpan {
				cell.spans[0].colour = toneColours[tone]
			}
		}
	}
}
