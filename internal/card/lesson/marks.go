package lesson

import (
	"slices"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/rate"
	"github.com/gridjudge/gridjudge/internal/render"
)

// Marks draws a deduction: its pattern or chains, then what it changes.
func Marks(step rate.Step) render.Marks {
	marks := render.Marks{Candidates: step.Candidates, Tints: render.Toned(cellsIn(step.Houses), render.Focus)}
	cells := step.Cells
	if step.Technique == rate.BivalueGrave {
		cells = nil // its pattern is every open cell
	}
	if step.Technique == rate.HiddenSingle {
		cells = blockersOf(step)
	}
	marks.Outlines = slices.Concat(render.Toned(cells, render.Focus), render.Toned(step.Outer, render.Caution))
	spotDigits(&marks, step, slices.Concat(cells, step.Outer), step.Pattern, render.Focus)
	spot(&marks, step.Deadly.Extras, render.Caution)
	marks.Outlines = append(marks.Outlines, render.Toned(step.Deadly.Partners, render.Caution)...)
	spotDigits(&marks, step, step.Deadly.Partners, step.Deadly.Digits, render.Caution)
	drawStrongLinks(&marks, step)
	for _, chain := range step.Chains {
		drawChain(&marks, chain)
	}

	spot(&marks, step.Eliminations, render.Bad)
	spot(&marks, step.Placements, render.Good)
	for _, placed := range step.Placements {
		marks.Outlines = append(marks.Outlines, render.Toned([]grid.Cell{placed.Cell}, render.Good)...)
	}
	return marks
}

// blockersOf returns the filled cells that keep a hidden single's digit out
// of the other open cells of its house.
func blockersOf(step rate.Step) (blockers []grid.Cell) {
	for _, c := range cellsIn(step.Houses) {
		if boardBefore(step).At(c) != 0 || slices.ContainsFunc(blockers, func(b grid.Cell) bool { return sees(b, c) }) {
			continue
		}
		if blocker, ok := blockerOf(step, c, step.Pattern.Min()); ok {
			blockers = append(blockers, blocker)
		}
	}
	return blockers
}

// spot gives the candidates a tone, in place of any that they had.
func spot(marks *render.Marks, candidates []grid.Candidate, tone render.Tone) {
	marks.Spots = slices.DeleteFunc(marks.Spots, func(s render.Spot) bool { return slices.Contains(candidates, s.Candidate) })
	for _, c := range candidates {
		marks.Spots = append(marks.Spots, render.Spot{Candidate: c, Tone: tone})
	}
}

func spotDigits(marks *render.Marks, step rate.Step, cells []grid.Cell, digits grid.DigitSet, tone render.Tone) {
	for _, c := range cells {
		for d := range (candidatesOf(step, c) & digits).All() {
			spot(marks, []grid.Candidate{{Cell: c, Digit: d}}, tone)
		}
	}
}

// drawStrongLinks lets the first cell of a grouped end stand for it.
func drawStrongLinks(marks *render.Marks, step rate.Step) {
	at := func(end []grid.Cell) grid.Candidate { return grid.Candidate{Cell: end[0], Digit: step.Pattern.Min()} }
	for i, link := range step.Links {
		if i > 0 {
			marks.Links = append(marks.Links, render.Link{From: at(step.Links[i-1].To), To: at(link.From)})
		}
		marks.Links = append(marks.Links, render.Link{From: at(link.From), To: at(link.To), Strong: true})
	}
}

func drawChain(marks *render.Marks, chain rate.Chain) {
	marks.Outlines = append(marks.Outlines, render.Toned([]grid.Cell{chain[0].Cell}, render.Focus)...)
	for _, i := range chain {
		tone := render.Caution
		if i.On {
			tone = render.Focus
		}
		spot(marks, []grid.Candidate{i.Candidate}, tone)
		for _, cause := range i.Causes {
			if link := (render.Link{From: chain[cause].Candidate, To: i.Candidate, Strong: i.On}); !slices.Contains(marks.Links, link) {
				marks.Links = append(marks.Links, link)
			}
		}
	}
}
