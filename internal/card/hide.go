package card

import "github.com/gridjudge/gridjudge/internal/judge"

// Spoils reports whether showing a board in the open could spoil it for others:
// it came in spoiler bars or under fog, or it is a sudoku three quarters full.
func Spoils(r *judge.Report) bool {
	nearlyFinished := r.Sudoku != nil && 4*r.Sudoku.Filled() >= 3*len(r.Sudoku.Digits)
	return r.Spoiler || r.Fogged() || nearlyFinished
}

// hides reports whether the card's audience must not see r in the open.
func (c *Card) hides(r *judge.Report) bool { return c.Audience == Public && Spoils(r) }

// hide keeps a board that could spoil from a public card's readers. Only Items,
// Code and the picture ever tell of a board's cells.
func (c *Card) hide(r *judge.Report) {
	if !c.hides(r) {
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

// veiled makes secret each paragraph that tells of cells, or under fog drops it.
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
