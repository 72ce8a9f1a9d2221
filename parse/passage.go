package parse

import (
	"slices"
	"strings"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/work"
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
	linkBudget   *work.Budget
	scratch      *scratch
}

// read returns the passage's findings in order. Every layout is looked for in
// every dialect, and the best of those that overlap is kept.
func (p passage) read() []finding {
	if p.game == AnyGame && !mayHoldBoard(p.text) {
		return nil
	}
	links, found := p.readLinks()
	found, spilled := p.readAround(links, found)
	// Boards of two layouts may have run together. Without those that were read,
	// the others stand clear.
	boards := slices.DeleteFunc(slices.Clone(found), func(f finding) bool { return f.rank != rankCertain && (f.Err != nil || f.rank > rankSmallBoard) })
	if spilled && len(boards) > 0 {
		for _, f := range boards {
			links = append(links, cutout{f.start, f.end, divider})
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
	if p.game == TicTacToe || p.game == AnyGame && strings.ContainsAny(views[0].text, "Xx") {
		found = p.search(found, views, ticTacToe)
	}
	found, spilled = choose(found, len(p.text))
	if p.game != Sudoku || p.explainsAll(found) {
		return found, spilled
	}
	p.afterClassic = p.afterClassic || slices.ContainsFunc(found, func(f finding) bool { return f.Err == nil && f.rank <= rankBoard })
	for _, k := range otherSizes {
		if len(p.text) <= overlap || k.mayHoldPuzzle(views[0].text) {
			found = p.search(found, views, k)
		}
	}
	found, _ = choose(found, len(p.text))
	return found, spilled
}

// explainsAll reports whether there are 9×9 boards, and too little beside them
// for a board of another size.
func (p passage) explainsAll(found []finding) bool {
	const smallest = grid.MinSize * grid.MinSize
	leftover := func(f finding) bool {
		isLine := f.rank == rankDamaged && f.end-f.start <= classicCells+2*classic.size
		readAgain := p.continues && f.start >= len(p.text)-overlap
		return f.rank > rankBoard && f.end-f.start >= smallest && !isLine && !readAgain
	}
	return slices.ContainsFunc(found, func(f finding) bool { return f.rank <= rankDamaged }) && !slices.ContainsFunc(found, leftover)
}
