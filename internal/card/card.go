// Package card puts a report into words and marks. It is the only place where
// verdicts are phrased, and it alone decides what an audience may see.
package card

import (
	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/judge"
	"github.com/gridjudge/gridjudge/internal/render"
)

// An Audience is who will see a card.
type Audience uint8

// The audiences.
const (
	Public Audience = iota
	Private
)

// A Mood is what a card's colour should say.
type Mood uint8

// The moods, from best to worst.
const (
	Good Mood = iota
	Neutral
	Caution
	Bad
)

// A Card is one answer. All its text is plain: whoever shows it escapes it.
type Card struct {
	Audience Audience
	Title    string
	Mood     Mood
	// Byline is the setter's own title and name, to be shown without markup.
	Byline     string
	Paragraphs []Paragraph
	Picture    *Picture
	Files      []File

	// reports are the boards that the buttons are about.
	reports []judge.Report
	buttons []button
}

// A Paragraph is a sentence, then a list, then something to copy; any may be absent.
type Paragraph struct {
	Text string
	// Items may be cut short, with a count of the rest, where space runs out.
	Items []string
	Code  string
	// Secret asks for spoiler bars around Items and Code.
	Secret bool
}

// A File is an attachment other than the picture.
type File struct {
	Name string
	Data []byte
}

// A Picture is a board with its marks, not yet drawn.
type Picture struct {
	Alt string
	// Secret asks for the picture to be blurred until it is clicked.
	Secret bool

	sudoku    *grid.Sudoku
	ticTacToe *grid.TicTacToe
	marks     render.Marks
}

// PNG draws the picture.
func (p *Picture) PNG() []byte {
	if p.sudoku != nil {
		return render.SudokuPNG(p.sudoku, p.marks)
	}
	return render.TicTacToePNG(*p.ticTacToe, p.marks)
}

// Text draws the picture for a terminal.
func (p *Picture) Text(colour bool) string {
	if p.sudoku != nil {
		return render.SudokuText(p.sudoku, p.marks, colour)
	}
	return render.TicTacToeText(*p.ticTacToe, p.marks, colour)
}

// about starts a card on one board.
func about(r *judge.Report, audience Audience) Card {
	return Card{Audience: audience, Byline: byline(r), reports: []judge.Report{*r}}
}

// say adds a paragraph for each text that is not empty.
func (c *Card) say(texts ...string) {
	for _, text := range texts {
		if text != "" {
			c.Paragraphs = append(c.Paragraphs, Paragraph{Text: text})
		}
	}
}

// draw gives the card a picture of its board.
func (c *Card) draw(alt string, marks render.Marks) {
	r := &c.reports[0]
	c.Picture = &Picture{Alt: alt, sudoku: r.Sudoku, ticTacToe: r.TicTacToe, marks: marks}
}

// highlight both tints and outlines cells, so that colour is not the only signal.
func highlight(cells []grid.Cell, tone render.Tone) render.Marks {
	return render.Marks{Tints: render.Toned(cells, tone), Outlines: render.Toned(cells, tone)}
}
