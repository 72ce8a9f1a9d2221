package card

import (
	"fmt"

	"github.com/gridjudge/gridjudge/internal/card/words"
	"github.com/gridjudge/gridjudge/internal/judge"
	"github.com/gridjudge/gridjudge/internal/render"
	"github.com/gridjudge/gridjudge/validate"
)

// Conflicts puts each fault of a board into words.
func Conflicts(r *judge.Report) []string {
	var items []string
	for _, f := range r.Faults {
		items = append(items, conflict(r, f))
	}
	return items
}

func conflict(r *judge.Report, f validate.Fault) string {
	switch {
	case r.TicTacToe != nil:
		return ticTacToeFault(r, f)
	case f.Clue != nil:
		return fmt.Sprintf("%s rule broken at %s: %s", words.Capitalised(string(f.Rule)), words.Commas(f.Cells), clueMeaning(*f.Clue))
	default:
		return words.Capitalised(words.Spelled(len(f.Cells))) + " " + f.Digit.String() + "s in " + words.Listed(words.Names(f.Houses)) + ": " + words.Commas(f.Cells)
	}
}

// conflictMarks tints each broken house or clue and outlines the cells that clash.
func conflictMarks(r *judge.Report) render.Marks {
	var marks render.Marks
	for _, f := range r.Faults {
		for _, house := range f.Houses {
			marks.Tints = append(marks.Tints, render.Toned(r.Sudoku.Cells(house), render.Bad)...)
		}
		if f.Clue != nil {
			marks.Tints = append(marks.Tints, render.Toned(f.Clue.Cells, render.Bad)...)
		}
	}
	marks.Outlines = render.Toned(validate.Cells(r.Faults), render.Bad)
	return marks
}
