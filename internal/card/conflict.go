package card

import (
	"fmt"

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
		return fmt.Sprintf("%s rule broken at %s: %s", capitalised(string(f.Rule)), commas(f.Cells), clueMeaning(*f.Clue))
	default:
		return capitalised(spelled(len(f.Cells))) + " " + f.Digit.String() + "s in " + listed(names(f.Houses)) + ": " + commas(f.Cells)
	}
}

// conflictMarks tints each broken house or clue and outlines the cells that clash.
func conflictMarks(r *judge.Report) render.Marks {
	var marks render.Marks
	for _, f := range r.Faults {
		for _, house := range f.Houses {
			marks.Tints = append(marks.Tints, area(r.Sudoku.Cells(house), render.Bad)...)
		}
		if f.Clue != nil {
			marks.Tints = append(marks.Tints, area(f.Clue.Cells, render.Bad)...)
		}
	}
	marks.Outlines = area(validate.Cells(r.Faults), render.Bad)
	return marks
}
