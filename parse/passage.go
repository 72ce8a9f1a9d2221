package parse

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/gridjudge/gridjudge/grid"
)

// A passage is a stretch of text that is read in one go.
type passage struct {
	text string
	game Game
	// continues is set when more text follows, so the last rows may be no end.
	continues bool
	// afterClassic is set once the text has shown a 9×9 board. From then on a
	// line of 16 or 36 cells is more likely one that was cut short.
	afterClassic bool
	// words is room that one search leaves to the next.
	words *[]word
}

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
	// rankOverfull is a list or frame with cells to spare. It outranks the board
	// that is left when its spaces are not taken for blanks.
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

func refusal(problem Problem, game Game, format string, args ...any) *Error {
	return &Error{Problem: problem, Game: game, Cause: fmt.Sprintf(format, args...)}
}

// read returns the passage's findings in order. Every layout is looked for in
// every dialect, and the best of those that overlap is kept.
func (p passage) read() []finding {
	if p.game == AnyGame && !mayHoldBoard(p.text) {
		return nil
	}
	p.words = new([]word)
	links, found := p.readLinks()
	found, spilled := p.readAround(links, found)
	// Boards of two layouts may have run together. Without those that were read,
	// the others stand clear.
	boards := slices.DeleteFunc(slices.Clone(found), func(f finding) bool { return f.rank != rankCertain && (f.Err != nil || f.rank > rankSmallBoard) })
	if spilled && len(boards) > 0 {
		for _, f := range boards {
			links = append(links, cutout{f.start, f.end, boardStandIn})
		}
		slices.SortStableFunc(links, func(a, b cutout) int { return a.start - b.start })
		found, _ = p.readAround(links, boards)
	}
	return joinGames(p.text, found)
}

// readAround adds to found the boards that lie outside the cutouts.
func (p passage) readAround(cutouts []cutout, found []finding) (best []finding, spilled bool) {
	var views []view
	for d := range dialects(p.text) {
		views = append(views, clean(p.text, cutouts, d))
	}
	if p.game != TicTacToe {
		found = p.search(found, views, classic)
	}
	if p.game != Sudoku {
		found = p.search(found, views, ticTacToe)
	}
	found, spilled = choose(found, len(p.text))
	if p.game != Sudoku || explainsAll(found) {
		return found, spilled
	}
	p.afterClassic = p.afterClassic || slices.ContainsFunc(found, func(f finding) bool { return f.Err == nil && f.rank <= rankBoard })
	for _, k := range otherSizes {
		found = p.search(found, views, k)
	}
	found, _ = choose(found, len(p.text))
	return found, spilled
}

// explainsAll reports whether there are 9×9 boards, and too little beside them
// for a board of another size.
func explainsAll(found []finding) bool {
	const smallest = grid.MinSize * grid.MinSize
	leftover := func(f finding) bool {
		isLine := f.rank == rankDamaged && f.end-f.start <= classicCells+2*classic.size
		return f.rank > rankBoard && f.end-f.start >= smallest && !isLine
	}
	return slices.ContainsFunc(found, func(f finding) bool { return f.rank <= rankDamaged }) && !slices.ContainsFunc(found, leftover)
}

// A reader looks for boards of one kind in one view.
type reader struct {
	kind
	view
	passage passage
	// usualDialect is set for the way that Discord itself shows the text.
	usualDialect bool
	// enclosed is set while cells are told apart by quotes or walls.
	enclosed bool
	found    []finding
}

// offered reports whether someone said that the text holds a board.
func (r *reader) offered() bool { return r.passage.game != AnyGame }

func (p passage) search(found []finding, views []view, k kind) []finding {
	for i, v := range views {
		if len(v.text) < k.size {
			continue
		}
		r := reader{kind: k, view: v, passage: p, usualDialect: i == 0, found: found}
		r.findWords()
		r.findSheets()
		r.enclosed = true
		r.findLists()
		r.findWalls()
		r.enclosed = false
		if k == classic {
			r.findCandidateStrings()
			r.findFlatSheets()
		}
		found = r.found
	}
	return found
}

// add records f, whose place is given in the view.
func (r *reader) add(f finding) {
	if !r.offered() && f.rank == rankLastResort {
		return
	}
	if !r.usualDialect {
		f.distance += r.size + 1
	}
	f.size, f.start, f.end = r.size, int(r.origin[f.start]), int(r.origin[f.end-1])+1
	r.found = append(r.found, f)
}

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

// otherGame explains a text that plainly holds a board, but not of this game.
func otherGame(text string, game Game) *Error {
	for _, f := range (passage{text: text, game: AnyGame}).read() {
		switch {
		case f.Sudoku != nil && game != Sudoku:
			return refusal(NoBoard, Sudoku, "this is a sudoku, not a tic-tac-toe board")
		case f.TicTacToe != nil && game != TicTacToe:
			return refusal(NoBoard, TicTacToe, "this is a tic-tac-toe board, not a sudoku")
		}
	}
	return nil
}
