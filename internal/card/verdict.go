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
	c.Title, c.Mood = headline(r)
	if r.Sudoku != nil {
		c.describeSudoku(r)
	} else {
		c.describeTicTacToe(r)
	}
	c.Paragraphs = append(c.Paragraphs, Paragraph{Text: "Read as", Code: asRead(r)})
	c.hide(r)
	return c
}

// headline is a board's verdict in one line. It names no cell and no digit.
func headline(r *judge.Report) (string, Mood) {
	switch {
	case r.Err != nil && r.Spoiler:
		return "Can't be read", Caution // the cause may quote a cell
	case r.Err != nil:
		return "Can't be read: " + Cause(r), Caution
	case r.Sudoku != nil:
		return sudokuHeadline(r)
	default:
		return ticTacToeHeadline(r)
	}
}

// asRead is a board as it was read, on one line.
func asRead(r *judge.Report) string { return string(AppendCells(nil, r)) }

// AppendCells appends a board, as it was read, to line.
func AppendCells(line []byte, r *judge.Report) []byte {
	if r.Sudoku != nil {
		return r.Sudoku.Digits.AppendTo(line)
	}
	return append(line, r.TicTacToe.String()...)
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
