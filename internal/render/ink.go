package render

// An ink is a colour that pictures are painted in. It is also that colour's
// place in the palette.
type ink uint8

const (
	noInk ink = iota

	// Most edges run from paper to a given or from the backdrop to a label.
	// With the mixes in order between them, a pixel differs from the one above
	// by only a few small numbers, which compress well.
	paper
	givenInk = paper + ink(opaque)
	backdrop = givenInk + 1
	labelInk = backdrop + ink(opaque)
)

const (
	thinRule = labelInk + 1 + iota
	thickRule
	placedInk
	addedInk
	pencilInk
	linkInk
	amber

	badInk
	cautionInk
	goodInk
	focusInk
	badTint
	cautionTint
	goodTint
	focusTint

	// The colours that variant solvers expect.
	silver
	steel
	green
	orange
	pink
	yellow
	sky
	peach
	teal
	lilac
	coral
	azure
	violet
	blush

	inkCount
)

// An rgb is a colour written as 0xRRGGBB.
type rgb uint32

func (c rgb) channels() (r, g, b int) { return int(c >> 16), int(c >> 8 & 0xff), int(c & 0xff) }

// A picture brings its own light background, so it reads the same on any theme.
// Whatever may lie under a digit is pale, and whatever writes one is dark.
var inkColours = [inkCount]rgb{
	backdrop:  0xe6eaf3,
	paper:     0xffffff,
	thinRule:  0xb9c1d2,
	thickRule: 0x2a3350,
	labelInk:  0x5a6585,
	givenInk:  0x171d31,
	placedInk: 0x1a5fd6,
	addedInk:  0x07734e,
	pencilInk: 0x4b5570,
	amber:     0xe08700,
	linkInk:   0x7a3fe0,

	badInk:      0xc9162c,
	cautionInk:  0x9c5200,
	goodInk:     0x09763d,
	focusInk:    0x2457d6,
	badTint:     0xffdfe1,
	cautionTint: 0xffedbd,
	goodTint:    0xd2f3dd,
	focusTint:   0xdbe8ff,

	silver: 0xc9ccd4,
	steel:  0x858c9e,
	green:  0x74e087,
	orange: 0xffb05c,
	pink:   0xf0a6f0,
	yellow: 0xf2d74e,
	sky:    0x7fd0fa,
	peach:  0xffc9ab,
	teal:   0x62d2c4,
	lilac:  0xbfb0f7,
	coral:  0xf58a7a,
	azure:  0x4f9be8,
	violet: 0xa08ce8,
	blush:  0xffb3ba,
}

// ink is the tone's strong colour, for outlines and digits.
func (t Tone) ink() ink { return badInk + ink(t) }

// tint is the tone's pale colour, for backgrounds.
func (t Tone) tint() ink { return badTint + ink(t) }
