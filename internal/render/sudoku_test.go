package render

import (
	"bytes"
	"image"
	"math"
	"strings"
	"sync"
	"testing"

	"github.com/gridjudge/gridjudge/grid"
)

func TestConflictsAreTintedAndOutlined(t *testing.T) {
	s, m := conflicted()
	p := sudokuPicture(t, s, m)
	outlined := setOf(m.Outlines[0].Cells)
	for i, d := range s.Digits {
		c := grid.CellAt(i, s.Size)
		if got, want := p.shows(badTint, p.near(c, 0.33, 0)), c.Col == 0 || s.Region(c) == 0; got != want {
			t.Errorf("%v: tinted is %v", c, got)
		}
		if got := p.shows(badInk, p.near(c, 0.45, 0)); got != outlined.has(c) {
			t.Errorf("%v: outlined is %v", c, got)
		}
		digit := p.rect(c).Inset(12)
		if red, black := p.count(badInk, digit) > 0, p.count(givenInk, digit) > 0; red != outlined.has(c) || black != (d != 0 && !red) {
			t.Errorf("%v holds %v: red is %v, black is %v", c, d, red, black)
		}
	}
	if !p.Opaque() {
		t.Error("the theme's background would show through")
	}
	if size := len(SudokuPNG(s, m)); size >= 20_000 {
		t.Errorf("the file takes %d bytes", size)
	}
}

func TestEverySizeShowsEachDigitInItsOwnCell(t *testing.T) {
	for size := grid.MinSize; size <= grid.MaxSize; size++ {
		s := grid.NewSudoku(size)
		for i := range size {
			s.Digits[i*size+i] = grid.Digit(i + 1)
		}
		p, shapes := sudokuPicture(t, s, Marks{}), map[grid.Digit]string{}
		if !p.bounds().Inset(-frameWidth).In(p.Bounds()) || p.bounds().Dx() < 620 {
			t.Errorf("size %d: the board lies at %v", size, p.bounds())
		}
		for i, d := range s.Digits {
			c := grid.CellAt(i, size)
			colours := len(p.census(p.rect(c).Inset(5)))
			if d == 0 && colours != 1 || d != 0 && colours < 4 {
				t.Errorf("size %d: %v holds %v in %d colours", size, c, d, colours)
			}
			if d != 0 {
				shapes[d] = p.silhouette(p.rect(c).Inset(5))
			}
		}
		allDiffer(t, shapes)
	}
}

func TestRowsAndColumnsAreLabelled(t *testing.T) {
	for _, size := range []int{4, 9, 16} {
		p, shapes := sudokuPicture(t, grid.NewSudoku(size), Marks{}), map[string]string{}
		for i := range size {
			r, edge := p.rect(grid.Cell{Row: int8(i), Col: int8(i)}), p.bounds().Inset(-frameWidth).Min
			shapes[rowLabel(i)] = p.silhouette(image.Rect(0, r.Min.Y, edge.X, r.Max.Y))
			shapes[columnLabel(i)] = p.silhouette(image.Rect(r.Min.X, 0, r.Max.X, edge.Y))
		}
		allDiffer(t, shapes)
		for label, shape := range shapes {
			if !strings.Contains(shape, "#") {
				t.Errorf("size %d has no label %s", size, label)
			}
		}
	}
}

func TestThickRulesFollowRegions(t *testing.T) {
	irregular := grid.NewSudoku(4)
	irregular.Regions = []int8{0, 0, 0, 1, 2, 0, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3}
	for _, s := range []*grid.Sudoku{irregular, grid.NewSudoku(6), grid.NewSudoku(7), grid.NewSudoku(12)} {
		p := sudokuPicture(t, s, Marks{})
		for i := range s.Digits {
			c := grid.CellAt(i, s.Size)
			for _, by := range compass {
				next, want := step(c, by), thinRule
				if !p.holds(next) || s.Region(next) != s.Region(c) {
					want = thickRule
				}
				if !p.shows(want, p.middle([]grid.Cell{c, next})) {
					t.Errorf("size %d: wrong rule between %v and %v", s.Size, c, next)
				}
			}
		}
	}
}

func TestKindsOfDigitDifferWithoutColour(t *testing.T) {
	s := classic("55")
	s.Placed, s.Marks = make([]bool, 81), make([]grid.DigitSet, 81)
	s.Placed[1], s.Marks[3] = true, grid.Digit(5).Set()
	p := sudokuPicture(t, s, Marks{Added: []grid.Candidate{candidate(13, 5), candidate(11, 7)}})
	shapes := map[ink]string{}
	for i, in := range []ink{givenInk, placedInk, addedInk, pencilInk} {
		r := p.rect(cell(11 + i)).Inset(6)
		if shapes[in] = p.silhouette(r); p.count(in, r) == 0 {
			t.Errorf("%v is not in its own ink", cell(11+i))
		}
	}
	allDiffer(t, shapes)
}

func TestOutlinesShowWithoutColour(t *testing.T) {
	p := sudokuPicture(t, classic(""), Marks{Outlines: []Area{{cells(22, 25), Bad}, {cells(25), Caution}}})
	allDiffer(t, map[string]string{
		"none":    p.silhouette(p.inside(cell(28))),
		"bad":     p.silhouette(p.inside(cell(22))),
		"caution": p.silhouette(p.inside(cell(25))),
	})
	if p.count(badInk, p.rect(cell(25))) > 0 {
		t.Error("an earlier outline shows through a later one")
	}
}

// contrast is the ratio that the Web Content Accessibility Guidelines define.
func contrast(dark, light ink) float64 {
	luminance := func(in ink) float64 {
		linear := func(channel int) float64 { return math.Pow((float64(channel)/255+0.055)/1.055, 2.4) }
		r, g, b := inkColours[in].channels()
		return 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b)
	}
	return (luminance(light) + 0.05) / (luminance(dark) + 0.05)
}

func TestWritingStandsOutFromEveryBackground(t *testing.T) {
	for _, writing := range []ink{givenInk, placedInk, addedInk, pencilInk, labelInk, badInk, cautionInk, goodInk, focusInk} {
		for _, under := range []ink{paper, backdrop, badTint, cautionTint, goodTint, focusTint} {
			if ratio := contrast(writing, under); ratio < 4.5 {
				t.Errorf("%06x on %06x has a contrast of %.2f", inkColours[writing], inkColours[under], ratio)
			}
		}
	}
}

// Canvases are reused, so a picture might depend on the ones before it.
func TestPicturesAreTheSameInAnyCompany(t *testing.T) {
	var draws []func() []byte
	for _, board := range []func() (*grid.Sudoku, Marks){conflicted, chainHint, everyClue} {
		s, m := board()
		draws = append(draws, func() []byte { return SudokuPNG(s, m) })
	}
	draws = append(draws, func() []byte { return TicTacToePNG(wonGame()) })
	var want [][]byte
	for _, draw := range draws {
		want = append(want, draw())
	}
	var group sync.WaitGroup
	for worker := range 4 {
		group.Go(func() {
			for turn := range 8 {
				if i := (worker + 3*turn) % len(draws); !bytes.Equal(draws[i](), want[i]) {
					t.Errorf("picture %d came out differently", i)
				}
			}
		})
	}
	group.Wait()
}
