package render

import (
	"slices"
	"strings"

	"github.com/fatih/color"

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
		cell.spans = append(cell.spans, span{grid.Digit(i + 1).String(), color.Faint})
	}
	var struck []Area
	for _, s := range m.Strokes {
		struck = append(struck, Area{s.Line[:], s.Tone})
	}
	m.Outlines = append(struck, m.Outlines...)
	t.mark(m)
	return t.String()
}

// These are the terminal's own colours, which suit its theme.
var (
	sourceColours = [...]color.Attribute{given: color.Bold, placed: color.FgCyan, added: color.FgGreen}
	markColours   = [...]color.Attribute{grid.X: color.Bold, grid.O: color.FgCyan}
	toneColours   = [...]color.Attribute{Bad: color.FgRed, Caution: color.FgYellow, Good: color.FgGreen, Focus: color.FgMagenta}
)

var spotSigns = [...]string{Bad: "-", Caution: "*", Good: "+", Focus: "*"}

func candidateSpans(e *entry) []span {
	plain := e.pencil
	var picked []span
	for tone, digits := range slices.Backward(e.spots[:]) {
		if digits != 0 {
			plain &^= digits
			picked = append(picked, span{spotSigns[tone] + symbols(digits), toneColours[tone]})
		}
	}
	return append([]span{{symbols(plain), color.Faint}}, picked...)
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
