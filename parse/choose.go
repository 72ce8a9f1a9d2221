package parse

import (
	"cmp"
	"slices"
)

// A finding is one reading of a part of a passage.
type finding struct {
	Paste
	start, end int
	size       int
	rank       rank
	// distance is how many cells it is from being whole, and more if it is unlikely.
	distance int
}

// A rank says which of two overlapping findings stands: the lower.
type rank uint8

const (
	// rankCertain is a form that names itself, such as a link.
	rankCertain rank = iota
	// rankOverfull is a list or frame with cells to spare, or a sheet that may be
	// shifted. It outranks the board that its spaces give when taken another way.
	rankOverfull
	rankBoard
	// rankDamaged is a 9×9 or larger board with little wrong. It outranks the
	// small boards that its pieces may resemble.
	rankDamaged
	rankSmallBoard
	rankRefusal
	// rankLastResort is reported only if the text holds nothing else.
	rankLastResort
)

func (f finding) compare(other finding) int {
	return cmp.Or(cmp.Compare(f.rank, other.rank), f.distance*other.area()-other.distance*f.area(), other.size-f.size)
}

func (f finding) area() int { return max(f.size*f.size, 1) }

// choose keeps the best of the findings that overlap, in order. Boards that
// are equally good but differ become a refusal. spilled is set if a refusal
// that lost reaches well beyond what beat it.
func choose(found []finding, length int) (kept []finding, spilled bool) {
	if len(found) < 2 {
		return found, false
	}
	slices.SortStableFunc(found, finding.compare)
	owners := make([]int32, length) // The kept finding at each byte, from one.
	kept = found[:0]
	for _, f := range found {
		span := owners[f.start:f.end]
		if i := slices.IndexFunc(span, func(owner int32) bool { return owner != 0 }); i >= 0 {
			owner := &kept[span[i]-1]
			owner.weigh(f)
			spilled = spilled || f.Err != nil && max(owner.start-f.start, f.end-owner.end) >= f.area()
			continue
		}
		kept = append(kept, f)
		for i := range span {
			span[i] = int32(len(kept))
		}
	}
	slices.SortFunc(kept, func(a, b finding) int { return a.start - b.start })
	return kept, spilled
}

// weigh gives f up if rival is as good and says something else.
func (f *finding) weigh(rival finding) {
	switch {
	case f.Err != nil || rival.Err != nil || f.compare(rival) != 0 || f.rank == rankLastResort:
	case f.Sudoku != nil && !slices.Equal(f.Sudoku.Digits, rival.Sudoku.Digits):
		f.Paste = Paste{Err: twoReadings(Sudoku)}
	case f.TicTacToe != nil && *f.TicTacToe != *rival.TicTacToe:
		f.Paste = Paste{Err: twoReadings(TicTacToe)}
	}
}

func twoReadings(game Game) *Error {
	return refusal(Ambiguous, game, "the grid can be read in two ways; write each blank as a dot")
}
