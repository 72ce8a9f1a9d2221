package render

import "github.com/gridjudge/gridjudge/grid"

// cellTones holds the tone, if any, that some areas leave on each cell.
type cellTones [grid.MaxSize][grid.MaxSize]struct {
	tone   Tone
	marked bool
}

func tonesOf(areas []Area) (tones cellTones) {
	for _, area := range areas {
		for _, c := range area.Cells {
			tones[c.Row][c.Col].tone, tones[c.Row][c.Col].marked = area.Tone, true
		}
	}
	return tones
}

func (t *cellTones) at(c grid.Cell) (Tone, bool) {
	return t[c.Row][c.Col].tone, t[c.Row][c.Col].marked
}

// background is the ink that fills c, when t holds the tints.
func (t *cellTones) background(c grid.Cell) ink {
	if tone, ok := t.at(c); ok {
		return tone.tint()
	}
	return paper
}

// A source is who put a digit in a cell.
type source uint8

const (
	given source = iota
	placed
	added
)

// An entry is what a sudoku cell shows: a digit, or else a question mark, or
// else pencil marks.
type entry struct {
	digit   grid.Digit
	source  source
	unknown bool
	// pencil includes each candidate that a spot or link picks out.
	pencil grid.DigitSet
	// spots holds the candidates picked out in each tone.
	spots [Focus + 1]grid.DigitSet
}

// unknownSign stands in a cell that is not determined.
const unknownSign = "?"

// unpicked returns the pencil marks that are not spots.
func (e *entry) unpicked() grid.DigitSet {
	rest := e.pencil
	for _, digits := range e.spots {
		rest &^= digits
	}
	return rest
}

// entries holds a sudoku's cells in reading order.
type entries [grid.MaxSize * grid.MaxSize]entry

// entriesOf merges a board and its marks, for pictures and text alike.
func entriesOf(s *grid.Sudoku, m Marks) (all entries) {
	pencil := s.Marks
	if m.Candidates != nil {
		pencil = m.Candidates
	}
	for i, d := range s.Digits {
		all[i].digit = d
		if s.Placed != nil && s.Placed[i] {
			all[i].source = placed
		}
		if pencil != nil {
			all[i].pencil = pencil[i]
		}
	}
	for _, c := range m.Unknowns {
		all[c.Index(s.Size)].unknown = true
	}
	for _, a := range m.Added {
		if e := &all[a.Cell.Index(s.Size)]; e.digit == 0 {
			e.digit, e.source = a.Digit, added
		}
	}
	pick := func(c grid.Candidate, tone Tone) {
		e := &all[c.Cell.Index(s.Size)]
		e.pencil |= c.Digit.Set()
		for other := range e.spots {
			e.spots[other] &^= c.Digit.Set()
		}
		e.spots[tone] |= c.Digit.Set()
	}
	for _, link := range m.Links {
		pick(link.From, Focus)
		pick(link.To, Focus)
	}
	for _, spot := range m.Spots {
		pick(spot.Candidate, spot.Tone)
	}
	return all
}
