package render

import (
	"image"
	"testing"

	"github.com/gridjudge/gridjudge/grid"
)

// chainHint is a board full of candidates, with a chain among them.
func chainHint() (*grid.Sudoku, Marks) {
	s, _ := conflicted()
	m := Marks{Candidates: make([]grid.DigitSet, len(s.Digits)), Spots: []Spot{{candidate(93, 1), Bad}}}
	for i := range m.Candidates {
		m.Candidates[i] = grid.DigitSet(i*149+21) & grid.AllDigits(s.Size)
	}
	chain := []grid.Candidate{
		candidate(17, 1), candidate(17, 9), candidate(47, 9), candidate(47, 4),
		candidate(43, 4), candidate(43, 2), candidate(73, 2), candidate(91, 2),
	}
	for i, to := range chain[1:] {
		m.Links = append(m.Links, Link{From: chain[i], To: to, Strong: i%2 == 0})
	}
	return s, m
}

func TestEachPencilMarkHasItsOwnPlace(t *testing.T) {
	for _, size := range []int{4, 6, 9, 16} {
		s := grid.NewSudoku(size)
		blank := sudokuPicture(t, s, Marks{})
		var places []image.Rectangle
		for d := range grid.AllDigits(size).All() {
			s.Marks = make([]grid.DigitSet, size*size)
			s.Marks[0] = d.Set()
			place := sudokuPicture(t, s, Marks{}).changes(blank)
			if place.Empty() || !place.In(blank.rect(cell(11)).Inset(2)) {
				t.Errorf("size %d: %v lies at %v", size, d, place)
			}
			for _, other := range places {
				if place.Overlaps(other) {
					t.Errorf("size %d: %v overlaps another mark", size, d)
				}
			}
			places = append(places, place)
		}
	}
}

func TestCandidatesReplacePencilMarks(t *testing.T) {
	s := classic("")
	s.Marks = make([]grid.DigitSet, 81)
	m := Marks{Candidates: make([]grid.DigitSet, 81)}
	s.Marks[0], m.Candidates[1] = 7, 7
	p := sudokuPicture(t, s, m)
	if p.count(pencilInk, p.rect(cell(11))) > 0 || p.count(pencilInk, p.rect(cell(12))) == 0 {
		t.Error("the board's own marks were drawn, or the candidates were not")
	}
}

func TestSpotsDifferWithoutColour(t *testing.T) {
	m := Marks{Candidates: make([]grid.DigitSet, 81), Spots: []Spot{{candidate(22, 5), Bad}, {candidate(25, 5), Good}}}
	m.Candidates[cell(28).Index(9)] = grid.Digit(5).Set()
	p := sudokuPicture(t, classic(""), m)
	allDiffer(t, map[string]string{
		"eliminated": p.silhouette(p.inside(cell(22))),
		"placed":     p.silhouette(p.inside(cell(25))),
		"plain":      p.silhouette(p.inside(cell(28))),
		"absent":     p.silhouette(p.inside(cell(55))),
	})
}

func TestLinksAreArrowsSolidOnlyWhenStrong(t *testing.T) {
	for _, strong := range []bool{true, false} {
		p := sudokuPicture(t, classic(""), Marks{Links: []Link{{candidate(51, 5), candidate(59, 5), strong}}})
		thickness := func(x int) int { return p.count(linkInk, image.Rect(x, 0, x+1, side)) }
		from, to := p.centre(cell(51)).pixel().X, p.centre(cell(59)).pixel().X
		gaps := 0
		for x := from + 30; x < to-30; x++ {
			if thickness(x) == 0 {
				gaps++
			}
		}
		if strong && gaps > 0 || !strong && gaps < 100 {
			t.Errorf("strong is %v, with %d pixels of gap", strong, gaps)
		}
		if head, tail := thickness(to-23), thickness(from+23); head < tail+4 {
			t.Errorf("the head is %d pixels thick and the tail %d", head, tail)
		}
	}
}

func TestLinksWithinACellShow(t *testing.T) {
	for to := grid.Digit(2); to <= 9; to++ {
		p := sudokuPicture(t, classic(""), Marks{Links: []Link{{candidate(11, 1), candidate(11, to), true}}})
		if shown := p.count(linkInk, p.Bounds()); shown < 50 {
			t.Errorf("the link from 1 to %v shows %d pixels", to, shown)
		}
	}
}

func TestLinksGoRoundOtherSpots(t *testing.T) {
	spot := Marks{Spots: []Spot{{candidate(55, 5), Good}}}
	spot.Links = []Link{{candidate(52, 5), candidate(58, 5), true}}
	p := sudokuPicture(t, classic(""), spot)
	if p.count(linkInk, p.rect(cell(55)).Inset(22)) > 0 {
		t.Error("the link seems to pass through a candidate that is no part of it")
	}
}
