package render

import (
	"sync"

	"github.com/srwiley/rasterx"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/gomediumitalic"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// A face is one weight and slant of the Go font.
type face int32

const (
	regular face = iota
	medium
	bold
	italic
)

// A glyph is one character's outline, which starts on the baseline, and its
// width. Both are for a font of glyphScale pixels.
type glyph struct {
	segments sfnt.Segments
	advance  float64
}

const (
	glyphScale = 1024
	// capHeight is the height of a digit, as a share of the font's size.
	capHeight = 0.723
)

// A typeface loads its font, and each Latin-1 glyph, on first use.
type typeface struct {
	ttf    []byte
	once   sync.Once
	font   *sfnt.Font
	glyphs [256]struct {
		once sync.Once
		glyph
	}
}

var typefaces = [...]*typeface{
	regular: {ttf: goregular.TTF},
	medium:  {ttf: gomedium.TTF},
	bold:    {ttf: gobold.TTF},
	italic:  {ttf: gomediumitalic.TTF},
}

func (f face) glyph(char byte) *glyph {
	t := typefaces[f]
	slot := &t.glyphs[char]
	slot.once.Do(func() {
		t.once.Do(func() { t.font = must(sfnt.Parse(t.ttf)) })
		slot.glyph = t.load(char)
	})
	return &slot.glyph
}

func (t *typeface) load(char byte) glyph {
	if char == '0' {
		// The font's zero is slashed, and reads as an 8 in a small cage sum.
		return t.load('O').narrowed(0.76)
	}
	var buffer sfnt.Buffer
	index := must(t.font.GlyphIndex(&buffer, rune(char)))
	advance := must(t.font.GlyphAdvance(&buffer, index, fixed.I(glyphScale), font.HintingNone))
	return glyph{must(t.font.LoadGlyph(&buffer, index, fixed.I(glyphScale), nil)), float64(advance) / 64}
}

// must is for calls that can fail only if the program itself is wrong.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (g glyph) narrowed(share float64) glyph {
	for i := range g.segments {
		for j, p := range g.segments[i].Args {
			g.segments[i].Args[j].X = fixed.Int26_6(float64(p.X) * share)
		}
	}
	g.advance *= share
	return g
}

// add describes the glyph at the given font size, centred on the origin but
// with its baseline between two rows of pixels, where it is sharpest.
func (g *glyph) add(to rasterx.Adder, size float64) {
	scale := size / glyphScale
	start := point{-g.advance * scale / 2, float64(round(size * capHeight / 2))}
	at := func(p fixed.Point26_6) fixed.Point26_6 {
		return start.plus(point{float64(p.X), float64(p.Y)}.times(scale / 64)).fixed()
	}
	for i, s := range g.segments {
		switch s.Op {
		case sfnt.SegmentOpMoveTo:
			if i > 0 {
				to.Stop(true)
			}
			to.Start(at(s.Args[0]))
		case sfnt.SegmentOpLineTo:
			to.Line(at(s.Args[0]))
		default: // TrueType curves are all quadratic
			to.QuadBezier(at(s.Args[0]), at(s.Args[1]))
		}
	}
	if len(g.segments) > 0 {
		to.Stop(true)
	}
}
