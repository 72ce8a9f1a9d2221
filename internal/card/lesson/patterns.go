package lesson

import (
	"fmt"
	"slices"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/card/words"
	"github.com/gridjudge/gridjudge/internal/rate"
)

func tellLastCell(step rate.Step) string {
	placed := step.Placements[0]
	return fmt.Sprintf("%v is the only open cell of %v, which lacks only %v. %s", placed.Cell, step.Houses[0], placed.Digit, outcome(step))
}

func tellHiddenSingle(step rate.Step) string {
	d := step.Placements[0].Digit
	why := fmt.Sprintf("each of its other open cells already has %v in its row, column or box", d)
	if slices.ContainsFunc(cellsIn(step.Houses), func(c grid.Cell) bool { return thinned(step, c, d.Set()) }) {
		why = "none of its other cells still has that candidate"
	}
	return fmt.Sprintf("%s has only one place for %v: %s. %s", words.Capitalised(step.Houses[0].String()), d, why, outcome(step))
}

func tellNakedSingle(step rate.Step) string {
	c := step.Placements[0].Cell
	if thinned(step, c, grid.AllDigits(grid.ClassicSize)) {
		return fmt.Sprintf("%v has only one candidate left. %s", c, outcome(step))
	}
	return fmt.Sprintf("The row, column and box of %v already hold every digit but one. %s", c, outcome(step))
}

func tellLocked(step rate.Step) string {
	d, base, cover := step.Pattern.Min(), step.Houses[0], step.Cover[0]
	text := fmt.Sprintf("In %v, the digit %v can only go in %s. Wherever it goes it is in %v, so no other cell of %v can be %v. ", base, d, words.Any(step.Cells), cover, cover, d)
	if len(step.Placements) > 0 {
		text += fmt.Sprintf("That leaves %v one place in %v. ", d, boxOf(step.Placements[0].Cell))
	}
	return text + outcome(step)
}

func tellHiddenSet(step rate.Step) string {
	text := fmt.Sprintf("In %v, the digits %s can only go in %s. They fill those %s cells, which leaves no room there for any other digit. ",
		step.Houses[0], words.All(digitsOf(step.Pattern)), words.All(step.Cells), words.Spelled(len(step.Cells)))
	if len(step.Placements) > 0 {
		text += fmt.Sprintf("Then %v has only one place in %v. ", step.Placements[0].Digit, step.Houses[0])
	}
	return text + outcome(step)
}

func tellNakedSet(step rate.Step) string {
	n := words.Spelled(len(step.Cells))
	return fmt.Sprintf("%s can only hold %s. %s cells use up %s digits, so no other cell of %v can have them. %s",
		words.All(step.Cells), words.All(digitsOf(step.Pattern)), words.Capitalised(n), n, step.Houses[0], outcome(step))
}

func tellFish(step rate.Step) string {
	d, n := step.Pattern.Min(), words.Spelled(len(step.Houses))
	base, cover := step.Houses[0].Rule, step.Cover[0].Rule
	return fmt.Sprintf("In %s, the digit %v can only go in %s. The %s %ss each need their own %s for it, so they take all the %vs that those %ss have. %s",
		houseNames(step.Houses), d, houseNames(step.Cover), n, base, cover, d, cover, outcome(step))
}

func tellStrongLinks(step rate.Step) string {
	d, first, last := step.Pattern.Min(), step.Links[0], step.Links[len(step.Links)-1]
	text := fmt.Sprintf("If the %v of %v is not in %s, it is in %s. ", d, first.House, words.Any(first.From), words.Any(first.To))
	for _, link := range step.Links[1:] {
		text += fmt.Sprintf("Then %s can't be %v, so %v has its %v in %s. ", words.All(link.From), d, link.House, d, words.Any(link.To))
	}
	return text + oneOf(step, slices.Concat(first.From, last.To), d)
}

// oneOf ends an argument that one of the cells holds d.
func oneOf(step rate.Step, cells []grid.Cell, d grid.Digit) string {
	them := "them all"
	if len(cells) == 2 {
		them = "both"
	}
	return fmt.Sprintf("So %s is %v, and a cell that sees %s can't be. %s", words.Any(cells), d, them, outcome(step))
}

func tellSmallWing(step rate.Step) string {
	pivot, z := step.Cells[0], step.Eliminations[0].Digit
	text := fmt.Sprintf("%v is %s. ", pivot, words.Any(digitsOf(candidatesOf(step, pivot))))
	for _, pincer := range step.Outer {
		text += fmt.Sprintf("If it is %v, then %v is %v. ", (candidatesOf(step, pincer) &^ z.Set()).Min(), pincer, z)
	}
	return text + oneOf(step, holders(step, slices.Concat(step.Cells, step.Outer), z), z)
}

func tellBigWing(step rate.Step) string {
	tip, n := step.Outer[0], words.Spelled(len(step.Cells))
	pair, z := candidatesOf(step, tip), step.Eliminations[0].Digit
	text := fmt.Sprintf("The %s cells %s of %v can only hold %s, and %v is %s. ",
		n, words.All(step.Cells), step.Houses[0], words.All(digitsOf(step.Pattern)), tip, words.Any(digitsOf(pair)))
	if !pair.Has(z) || slices.ContainsFunc(step.Eliminations, func(c grid.Candidate) bool { return c.Digit != z }) {
		return text + fmt.Sprintf("Whichever it is, it takes that digit from the %s cells, and they need all that remain. "+
			"So each of the digits is somewhere in the pattern, and goes from any cell that sees all its places there. %s", n, outcome(step))
	}
	x := (pair &^ z.Set()).Min()
	text += fmt.Sprintf("If it is %v, it takes %v from the %s cells, and they need all of %s. ", x, x, n, words.All(digitsOf(step.Pattern&^x.Set())))
	return text + oneOf(step, holders(step, slices.Concat(step.Outer, step.Cells), z), z)
}

// holders keeps those of the cells that have the candidate d.
func holders(step rate.Step, cells []grid.Cell, d grid.Digit) []grid.Cell {
	return slices.DeleteFunc(cells, func(c grid.Cell) bool { return !candidatesOf(step, c).Has(d) })
}
