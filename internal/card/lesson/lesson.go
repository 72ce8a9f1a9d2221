// Package lesson teaches one deduction in three stages: where to look, which
// technique, and the deduction itself, in words and in marks.
package lesson

import (
	"fmt"
	"slices"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/card/words"
	"github.com/gridjudge/gridjudge/internal/rate"
	"github.com/gridjudge/gridjudge/internal/render"
)

// Where says where to look for a deduction, and gives nothing else away.
func Where(step rate.Step) (string, render.Marks) {
	text, cells := place(step)
	marks := render.Marks{Tints: render.Toned(cells, render.Focus)}
	// Candidates would give a single away, unless it can't be seen without them.
	if step.Technique > rate.DirectHiddenTriple || hasThinnedMarks(step) {
		marks.Candidates = step.Candidates
	}
	return text, marks
}

func place(step rate.Step) (string, []grid.Cell) {
	houses := step.Houses
	switch {
	case step.Technique == rate.BivalueGrave:
		return "Look at the whole board, and count each open cell's candidates.", nil
	case len(houses) > 0 && step.Deadly.Escape == 0:
	case len(step.Chains) > 0:
		start := step.Chains[0][0].Cell
		return fmt.Sprintf("Start from %v.", start), []grid.Cell{start}
	case step.Technique == rate.XYWing || step.Technique == rate.XYZWing:
		return fmt.Sprintf("Look at %v and the cells that share a row, column or box with it.", step.Cells[0]), step.Cells
	default:
		houses = nil
		for _, c := range step.Cells {
			houses = append(houses, boxOf(c))
		}
		slices.SortFunc(houses, func(a, b grid.House) int { return a.Index - b.Index })
		houses = slices.Compact(houses)
	}
	return "Look at " + houseNames(houses) + ".", cellsIn(houses)
}

// Deduction spells the deduction out. [Marks] draws it.
func Deduction(step rate.Step) string { return techniques[step.Technique].reasoning(step) }

// Technique names the technique and says what it is, but not how it applies.
func Technique(step rate.Step) string {
	return words.Capitalised(step.Technique.String()) + ": " + techniques[step.Technique].summary
}
