package parse

import "slices"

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

// search adds to found the boards of one kind, in every layout and view.
func (p passage) search(found []finding, views []view, k kind) []finding {
	for i, v := range views {
		if len(v.text) < k.size || v.bars == barsAreOneWall && k.game == TicTacToe {
			continue
		}
		r := reader{kind: k, view: v, passage: p, usualDialect: i == 0, found: found}
		// Of two refusals that are equally near, the first stands.
		r.findLists()
		r.findWords()
		r.findSheets()
		r.findWalls()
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

// A scratch is the room that one search leaves to the next.
type scratch struct {
	words []word
	rows  []row
	// cells holds those of all the rows of a run, and strip those of one segment.
	cells []string
	strip strip
}

// appendDoubling spares a long slice the many small steps that append grows by.
func appendDoubling[T word | row](items []T, item T) []T {
	if len(items) == cap(items) {
		items = slices.Grow(items, max(len(items), 2*classic.size))
	}
	return append(items, item)
}
