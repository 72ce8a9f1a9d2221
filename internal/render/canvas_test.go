package render

import (
	"bytes"
	"image"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/gridjudge/gridjudge/grid"
)

func TestAnyPixelsSurviveEncoding(t *testing.T) {
	pix := make([]uint8, side*side)
	_, _ = rand.NewChaCha8([32]byte{}).Read(pix)
	copy(pix[side:], pix[:side]) // a repeated row takes a short cut
	if got := decode(t, newEncoder().encode(pix, make([]rgb, paletteSize)), layout{}); !bytes.Equal(got.Pix, pix) {
		t.Error("the pixels changed")
	}
}

func TestTracedFiguresHaveTheirTrueArea(t *testing.T) {
	for name, test := range map[string]struct {
		pen    pen
		figure figure
		area   float64
	}{
		"disc":     {filled, circle(point{-3.3, 40.7}, 100), math.Pi * 100 * 100},
		"ring":     {pen{width: 6}, circle(point{}, 200), 2 * math.Pi * 200 * 6},
		"diagonal": {pen{width: 10}, polyline(point{0, 0}, point{600, 450}), 750*10 + math.Pi*25},
		"and back": {pen{width: 10}, polyline(point{0, 0}, point{600, 0}, point{0, 0}), 600*10 + math.Pi*25},
		"pill":     {filled, pill(point{}, point{30, 40}, 20), 50*40 + math.Pi*400},
	} {
		area := 0.0
		for _, r := range newTracer().trace(test.pen, test.figure) {
			area += float64(r.length) * float64(r.cover) / float64(opaque)
		}
		if math.Abs(area/test.area-1) > 0.02 {
			t.Errorf("%s covers %.0f pixels, want %.0f", name, area, test.area)
		}
	}
}

func TestAFullPaletteStillBlendsClosely(t *testing.T) {
	c := newCanvas()
	defer c.release()
	place := func(under, over ink) image.Rectangle {
		return image.Rect(0, 0, 1, 1).Add(image.Pt(int(under), int(over)))
	}
	eachPair := func(visit func(under, over ink)) {
		for under := thinRule; under < inkCount; under++ {
			for over := thinRule; over < inkCount; over++ {
				visit(under, over)
			}
		}
	}
	eachPair(func(under, over ink) {
		c.fillRect(under, place(under, over))
		c.washRect(over, 1, place(under, over))
	})
	p := decode(t, c.png(), layout{})
	eachPair(func(under, over ink) {
		got, want := p.colour(place(under, over).Min), mix(inkColours[under], inkColours[over], 1)
		if squaredDistance(got, want) > 48*48 {
			t.Errorf("got %06x, want %06x", got, want)
		}
	})
}

func TestTileCacheIsBounded(t *testing.T) {
	c := newCanvas()
	defer c.release()
	for size := range 150 {
		c.write(lettering{bold, float64(size + 1), givenInk}, "468", point{})
		held := 0
		for _, t := range c.tiles.tiles {
			held += len(t)
		}
		if held > maxCachedRuns {
			t.Fatalf("the cache holds %d runs", held)
		}
	}
}

func TestTheResultIsTheOnlyAllocation(t *testing.T) {
	s, conflicts := conflicted()
	game, win := wonGame()
	position, chain := chainHint()
	for name, draw := range map[string]func(){
		"sudoku":      func() { SudokuPNG(s, conflicts) },
		"hint":        func() { SudokuPNG(position, chain) },
		"tic-tac-toe": func() { TicTacToePNG(game, win) },
	} {
		// The best of several, as the pool may drop its canvas at any time.
		fewest := math.Inf(1)
		for range 12 {
			fewest = min(fewest, testing.AllocsPerRun(1, draw))
		}
		if fewest != 1 {
			t.Errorf("%s allocates %v times", name, fewest)
		}
	}
}

func BenchmarkSudokuPNG(b *testing.B) {
	solved := func() (*grid.Sudoku, Marks) {
		return classic("534678912672195348198342567859761423426853791713924856961537284287419635345286179"), Marks{}
	}
	for _, test := range []struct {
		name  string
		board func() (*grid.Sudoku, Marks)
	}{{"conflicts", conflicted}, {"full", solved}, {"hint", chainHint}, {"every clue", everyClue}, {"crammed", crammed}} {
		s, m := test.board()
		b.Run(test.name, func(b *testing.B) { benchmark(b, func() []byte { return SudokuPNG(s, m) }) })
	}
}

// BenchmarkFirstPicture starts with a new canvas, as the command line does.
func BenchmarkFirstPicture(b *testing.B) {
	s, m := conflicted()
	benchmark(b, func() []byte {
		canvases.Get()
		return SudokuPNG(s, m)
	})
}

func BenchmarkTicTacToePNG(b *testing.B) {
	game, m := wonGame()
	benchmark(b, func() []byte { return TicTacToePNG(game, m) })
}

func benchmark(b *testing.B, draw func() []byte) {
	b.ReportAllocs()
	file := draw()
	for b.Loop() {
		draw()
	}
	b.ReportMetric(float64(len(file)), "file-bytes")
}
