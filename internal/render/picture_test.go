package render

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"testing"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/puzzletest"
)

// A picture is a PNG as image/png reads it, and where its cells should be.
type picture struct {
	*image.Paletted
	layout
}

func decode(tb testing.TB, file []byte, l layout) picture {
	tb.Helper()
	decoded, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		tb.Fatal(err)
	}
	if got := decoded.Bounds(); got != image.Rect(0, 0, 720, 720) {
		tb.Fatalf("the picture's bounds are %v", got)
	}
	return picture{decoded.(*image.Paletted), l}
}

func sudokuPicture(tb testing.TB, s *grid.Sudoku, m Marks) picture {
	tb.Helper()
	clues, complete := drawableClues(s)
	return decode(tb, SudokuPNG(s, m), newLayout(s.Size, surroundOf(s.Size, clues, newLegend(clues, complete))))
}

func (p picture) colour(at image.Point) rgb {
	c := p.At(at.X, at.Y).(color.RGBA)
	return rgb(c.R)<<16 | rgb(c.G)<<8 | rgb(c.B)
}

// shows reports whether the pixel at a point is in exactly that ink.
func (p picture) shows(in ink, at point) bool { return p.colour(at.pixel()) == inkColours[in] }

// near is the point that lies some share of a cell right of and below c's centre.
func (p picture) near(c grid.Cell, right, down float64) point {
	return p.centre(c).plus(point{p.cells(right), p.cells(down)})
}

// inside is a cell without the rules around it.
func (p picture) inside(c grid.Cell) image.Rectangle { return p.rect(c).Inset(3) }

func eachPixel(r image.Rectangle, visit func(image.Point)) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			visit(image.Pt(x, y))
		}
	}
}

func (p picture) census(r image.Rectangle) map[rgb]int {
	counts := map[rgb]int{}
	eachPixel(r, func(at image.Point) { counts[p.colour(at)]++ })
	return counts
}

func (p picture) count(in ink, r image.Rectangle) int { return p.census(r)[inkColours[in]] }

// silhouette is what r shows without colour: '#' for each dark pixel.
func (p picture) silhouette(r image.Rectangle) string {
	var shape []byte
	eachPixel(r, func(at image.Point) {
		pixel := byte('.')
		if color.GrayModel.Convert(p.At(at.X, at.Y)).(color.Gray).Y < 160 {
			pixel = '#'
		}
		shape = append(shape, pixel)
	})
	return string(shape)
}

// changes is the smallest rectangle that holds every visible difference.
func (p picture) changes(other picture) (changed image.Rectangle) {
	eachPixel(p.Bounds(), func(at image.Point) {
		if squaredDistance(p.colour(at), other.colour(at)) > 100 {
			changed = changed.Union(image.Rect(at.X, at.Y, at.X+1, at.Y+1))
		}
	})
	return changed
}

// cell reads 47 as r4c7.
func cell(name int) grid.Cell { return grid.Cell{Row: int8(name/10 - 1), Col: int8(name%10 - 1)} }

func cells(names ...int) []grid.Cell {
	all := make([]grid.Cell, len(names))
	for i, name := range names {
		all[i] = cell(name)
	}
	return all
}

func candidate(name int, d grid.Digit) grid.Candidate {
	return grid.Candidate{Cell: cell(name), Digit: d}
}

func classic(line string) *grid.Sudoku {
	s := grid.NewSudoku(grid.ClassicSize)
	for i := range line {
		if line[i] != '.' {
			s.Digits[i] = grid.Digit(line[i] - '0')
		}
	}
	return s
}

// conflicted has an 8 in r1c1 that clashes in its column and in its box.
func conflicted() (*grid.Sudoku, Marks) {
	s := classic(puzzletest.Clashing)
	return s, Marks{
		Tints:    []Area{{s.Cells(grid.House{Rule: grid.Column}), Bad}, {s.Cells(grid.House{Rule: grid.Box}), Bad}},
		Outlines: []Area{{cells(11, 41, 33), Bad}},
	}
}

// allDiffer fails the test if two of the named shapes are the same.
func allDiffer[Name comparable](t *testing.T, shapes map[Name]string) {
	t.Helper()
	seen := map[string]Name{}
	for name, shape := range shapes {
		if other, ok := seen[shape]; ok {
			t.Errorf("%v looks the same as %v", name, other)
		}
		seen[shape] = name
	}
}
