package card

import (
	"strings"

	"github.com/gridjudge/gridjudge/internal/judge"
)

// For returns the answer to everything that one post or command held: a
// verdict for one board, a summary for several, or a refusal if none can be read.
func For(reports []judge.Report, audience Audience) Card {
	var tally Tally
	for i := range reports {
		tally.Add(&reports[i])
	}
	switch {
	case len(reports) == 0:
		return Refusal(ErrNoBoard)
	case tally.Unreadable == len(reports):
		return refusal(reports)
	case len(reports) == 1:
		return Verdict(&reports[0], audience)
	default:
		return summary(reports, tally, audience)
	}
}

// Verdict returns the card for one board. It holds nothing that helps to solve.
func Verdict(r *judge.Report, audience Audience) Card {
	if r.Err != nil {
		return refusal([]judge.Report{*r})
	}
	c := about(r, audience)
	c.Title, c.Mood = Headline(r)
	if r.Sudoku != nil {
		c.describeSudoku(r)
	} else {
		c.describeTicTacToe(r)
	}
	c.Paragraphs = append(c.Paragraphs, Paragraph{Text: "Read as", Code: Cells(r)})
	c.hide(r)
	return c
}

// Headline is a board's verdict in one line. It names no cell and no digit.
func Headline(r *judge.Report) (string, Mood) {
	switch {
	case r.Err != nil:
		return "Can't be read: " + Cause(r), Caution
	case r.Sudoku != nil:
		return sudokuHeadline(r)
	default:
		return ticTacToeHeadline(r)
	}
}

// Cells is a board as it was read, on one line.
func Cells(r *judge.Report) string { return string(AppendCells(nil, r)) }

// AppendCells appends Cells to line.
func AppendCells(line []byte, r *judge.Report) []byte {
	if r.Sudoku != nil {
		return r.Sudoku.Digits.AppendTo(line)
	}
	return append(line, r.TicTacToe.String()...)
}

// Spoils reports whether showing a board in the open could spoil it for others:
// it came in spoiler bars or under fog, or it is a sudoku three quarters full.
func Spoils(r *judge.Report) bool {
	nearlyFinished := r.Sudoku != nil && 4*r.Sudoku.Filled() >= 3*len(r.Sudoku.Digits)
	return r.Spoiler || r.Fogged() || nearlyFinished
}

// hide keeps a board that could spoil from a public card's readers. Only Items,
// Code and the picture ever tell of a board's cells.
func (c *Card) hide(r *judge.Report) {
	if c.Audience == Private || !Spoils(r) {
		return
	}
	c.Paragraphs = veiled(c.Paragraphs, r)
	c.Picture.Secret = true
	c.Picture.Alt = "The board, hidden as a spoiler."
	if r.Fogged() {
		c.Picture = nil
		c.say("This puzzle is meant to be uncovered from fog, so its board is not shown.")
	}
}

func veiled(paragraphs []Paragraph, r *judge.Report) []Paragraph {
	var shown []Paragraph
	for _, p := range paragraphs {
		p.Secret = p.Code != "" || p.Items != nil
		if !p.Secret || !r.Fogged() {
			shown = append(shown, p)
		}
	}
	return shown
}

func byline(r *judge.Report) string {
	if r.Setter == nil {
		return ""
	}
	title, author := tamed(r.Setter.Title, 70), tamed(r.Setter.Author, 50)
	if author == "" {
		return title
	}
	return strings.TrimSpace(title + " by " + author)
}
