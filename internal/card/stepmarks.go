package card

import (
	"slices"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/rate"
	"github.com/gridjudge/gridjudge/internal/render"
)

// stepMarks draws a deduction: its pattern or chains, then what it changes.
func stepMarks(step rate.Step) render.Marks {
	marks := render.Marks{Candidates: step.Candidates, Tints: area(stepCellsIn(step.Houses), render.Focus)}
	cells := step.Cells
	if step.Technique == rate.BivalueGrave {
		cells = nil // its pattern is every open cell
	}
	if step.Technique == rate.HiddenSingle {
		cells = stepBlockers(step)
	}
	marks.Outlines = slices.Concat(area(cells, render.Focus), area(step.Outer, render.Caution))
	stepSpotDigits(&marks, step, slices.Concat(cells, step.Outer), step.Pattern, render.Focus)
	stepSpot(&marks, step.Deadly.Extras, render.Caution)
	marks.Outlines = append(marks.Outlines, area(step.Deadly.Partners, render.Caution)...)
	stepSpotDigits(&marks, step, step.Deadly.Partners, step.Deadly.Digits, render.Caution)
	stepDrawStrongLinks(&marks, step)
	for _, chain := range step.Chains {
		stepDrawChain(&marks, chain)
	}

	stepSpot(&marks, step.Eliminations, render.Bad)
	stepSpot(&marks, step.Placements, render.Good)
	for _, placed := range step.Placements {
		marks.Outlines = append(marks.Outlines, area([]grid.Cell{placed.Cell}, render.Good)...)
	}
	return marks
}

// stepBlockers returns the filled cells that keep a hidden single's digit out
// of the other open cells of its house.
func stepBlockers(step rate.Step) (blockers []grid.Cell) {
	for _, c := range stepCellsIn(step.Houses) {
		if stepBoard(step).At(c) != 0 || slices.ContainsFunc(blockers, func(b grid.Cell) bool { return stepSees(b, c) }) {
			continue
		}
		if blocker, ok := stepBlocker(step, c, step.Pattern.Min()); ok {
			blockers = append(blockers, blocker)
		}
	}
	return blockers
}

// stepSpot gives the candidates a tone, in place of any that they had.
func stepSpot(marks *render.Marks, candidates []grid.Candidate, tone render.Tone) {
	marks.Spots = slices.DeleteFunc(marks.Spots, func(s render.Spot) bool { return slices.Contains(candidates, s.Candidate) })
	for _, c := range candidates {
		marks.Spots = append(marks.Spots, render.Spot{Candidate: c, Tone: tone})
	}
}

func stepSpotDigits(marks *render.Marks, step rate.Step, cells []grid.Cell, digits grid.DigitSet, tone render.Tone) {
	for _, c := range cells {
		for d := range (stepCandidates(step, c) & digits).All() {
			stepSpot(marks, []grid.Candidate{{Cell: c, Digit: d}}, tone)
		}
	}
}

// stepDrawStrongLinks lets the first cell of a grouped end stand for it.
func stepDrawStrongLinks(marks *render.Marks, step rate.Step) {
	at := func(end []grid.Cell) grid.Candidate { return grid.Candidate{Cell: end[0], Digit: step.Pattern.Min()} }
	for i, link := range step.Links {
		if i > 0 {
			marks.Links = append(marks.Links, render.Link{From: at(step.Links[i-1].To), To: at(link.From)})
		}
		marks.Links = append(marks.Links, render.Link{From: at(link.From), To: at(link.To), Strong: true})
	}
}

func stepDrawChain(marks *render.Marks, chain rate.Chain) {
	marks.Outlines = append(marks.Outlines, area([]grid.Cell{chain[0].Cell}, render.Focus)...)
	for _, i := range chain {
		tone := render.Caution
		if i.On {
			tone = render.Focus
		}
		stepSpot(marks, []grid.Candidate{i.Candidate}, tone)
		for _, cause := range i.Causes {
			if link := (render.Link{From: chain[cause].Candidate, To: i.Candidate, Strong: i.On}); !slices.Contains(marks.Links, link) {
				marks.Links = append(marks.Links, link)
			}
		}
	}
}
