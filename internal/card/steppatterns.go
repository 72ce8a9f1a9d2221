package card

import (
	"fmt"
	"slices"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/rate"
)

func stepLastCell(step rate.Step) string {
	placed := step.Placements[0]
	return fmt.Sprintf("%v is the only open cell of %v, which lacks only %v. %s", placed.Cell, step.Houses[0], placed.Digit, stepOutcome(step))
}

func stepHiddenSingle(step rate.Step) string {
	d := step.Placements[0].Digit
	why := fmt.Sprintf("each of its other open cells already has %v in its row, column or box", d)
	if slices.ContainsFunc(stepCellsIn(step.Houses), func(c grid.Cell) bool { return stepThinned(step, c, d.Set()) }) {
		why = "none of its other cells still has that candidate"
	}
	return fmt.Sprintf("%s has only one place for %v: %s. %s", capitalised(step.Houses[0].String()), d, why, stepOutcome(step))
}

func stepNakedSingle(step rate.Step) string {
	c := step.Placements[0].Cell
	if stepThinned(step, c, grid.AllDigits(grid.ClassicSize)) {
		return fmt.Sprintf("%v has only one candidate left. %s", c, stepOutcome(step))
	}
	return fmt.Sprintf("The row, column and box of %v already hold every digit but one. %s", c, stepOutcome(step))
}

func stepLocked(step rate.Step) string {
	d, base, cover := step.Pattern.Min(), step.Houses[0], step.Cover[0]
	text := fmt.Sprintf("In %v, %v can only go in %s. Wherever it goes it is in %v, so no other cell of %v can be %v. ", base, d, stepAny(step.Cells), cover, cover, d)
	if len(step.Placements) > 0 {
		text += fmt.Sprintf("That leaves %v one place in %v. ", d, stepBoxOf(step.Placements[0].Cell))
	}
	return text + stepOutcome(step)
}

func stepHiddenSet(step rate.Step) string {
	text := fmt.Sprintf("In %v, the digits %s can only go in %s. They fill those %s cells, which leaves no room there for any other digit. ",
		step.Houses[0], stepAll(stepDigits(step.Pattern)), stepAll(step.Cells), spelled(len(step.Cells)))
	if len(step.Placements) > 0 {
		text += fmt.Sprintf("Then %v has only one place in %v. ", step.Placements[0].Digit, step.Houses[0])
	}
	return text + stepOutcome(step)
}

func stepNakedSet(step rate.Step) string {
	n := spelled(len(step.Cells))
	return fmt.Sprintf("%s can only hold %s. %s cells use up %s digits, so no other cell of %v can have them. %s",
		stepAll(step.Cells), stepAll(stepDigits(step.Pattern)), capitalised(n), n, step.Houses[0], stepOutcome(step))
}

func stepFish(step rate.Step) string {
	d, n := step.Pattern.Min(), spelled(len(step.Houses))
	base, cover := step.Houses[0].Rule, step.Cover[0].Rule
	return fmt.Sprintf("In %s, %v can only go in %s. The %s %ss each need their own %s for it, so they take all the %vs that those %ss have. %s",
		stepHouses(step.Houses), d, stepHouses(step.Cover), n, base, cover, d, cover, stepOutcome(step))
}

func stepStrongLinks(step rate.Step) string {
	d, first, last := step.Pattern.Min(), step.Links[0], step.Links[len(step.Links)-1]
	text := fmt.Sprintf("If the %v of %v is not in %s, it is in %s. ", d, first.House, stepAny(first.From), stepAny(first.To))
	for _, link := range step.Links[1:] {
		text += fmt.Sprintf("Then %s can't be %v, so %v has its %v in %s. ", stepAll(link.From), d, link.House, d, stepAny(link.To))
	}
	return text + stepOneOf(step, slices.Concat(first.From, last.To), d)
}

// stepOneOf ends an argument that one of the cells holds d.
func stepOneOf(step rate.Step, cells []grid.Cell, d grid.Digit) string {
	them := "them all"
	if len(cells) == 2 {
		them = "both"
	}
	return fmt.Sprintf("So %s is %v, and a cell that sees %s can't be. %s", stepAny(cells), d, them, stepOutcome(step))
}

func stepSmallWing(step rate.Step) string {
	pivot, z := step.Cells[0], step.Eliminations[0].Digit
	text := fmt.Sprintf("%v is %s. ", pivot, stepAny(stepDigits(stepCandidates(step, pivot))))
	for _, pincer := range step.Outer {
		text += fmt.Sprintf("If it is %v, then %v is %v. ", (stepCandidates(step, pincer) &^ z.Set()).Min(), pincer, z)
	}
	return text + stepOneOf(step, stepHolders(step, slices.Concat(step.Cells, step.Outer), z), z)
}

func stepBigWing(step rate.Step) string {
	tip, n := step.Outer[0], spelled(len(step.Cells))
	pair, z := stepCandidates(step, tip), step.Eliminations[0].Digit
	text := fmt.Sprintf("The %s cells %s of %v can only hold %s, and %v is %s. ",
		n, stepAll(step.Cells), step.Houses[0], stepAll(stepDigits(step.Pattern)), tip, stepAny(stepDigits(pair)))
	if !pair.Has(z) || slices.ContainsFunc(step.Eliminations, func(c grid.Candidate) bool { return c.Digit != z }) {
		return text + fmt.Sprintf("Whichever it is, it takes that digit from the %s cells, and they need all that remain. "+
			"So each of the digits is somewhere in the pattern, and goes from any cell that sees all its places there. %s", n, stepOutcome(step))
	}
	x := (pair &^ z.Set()).Min()
	text += fmt.Sprintf("If it is %v, it takes %v from the %s cells, and they need all of %s. ", x, x, n, stepAll(stepDigits(step.Pattern&^x.Set())))
	return text + stepOneOf(step, stepHolders(step, slices.Concat(step.Outer, step.Cells), z), z)
}

// stepHolders keeps those of the cells that have the candidate d.
func stepHolders(step rate.Step, cells []grid.Cell, d grid.Digit) []grid.Cell {
	return slices.DeleteFunc(cells, func(c grid.Cell) bool { return !stepCandidates(step, c).Has(d) })
}
