package render

import "math"

// A cover is how much of a pixel an ink hides, from 0 to opaque. A few steps
// are enough for smooth edges, and compress far better than 256.
type cover uint8

const opaque cover = 4

const paletteSize = 256

// A palette holds the colours of one picture: the inks, then each mix of them
// as it is first needed. Pixels stay one byte each, which is what makes the
// picture quick to compress, and yet any shape can be blended over any other.
type palette struct {
	colours []rgb
	// mixes gives the colour of an ink at some cover over another colour, or
	// 0 until that is worked out.
	mixes [inkCount][opaque][paletteSize]uint8
}

func (p *palette) reset() {
	p.colours = append(p.colours[:0], inkColours[:]...)
	for _, under := range [...]ink{paper, backdrop} {
		for amount := range opaque {
			p.colours[under+ink(amount)] = mix(inkColours[under], inkColours[under+ink(opaque)], amount)
		}
	}
	clear(p.mixes[:])
}

// blend lays in over pixels, at a cover that is less than opaque.
func (p *palette) blend(pixels []uint8, in ink, amount cover) {
	mixes := &p.mixes[in][amount]
	for i, under := range pixels {
		if mixes[under] == 0 {
			mixes[under] = p.place(mix(p.colours[under], inkColours[in], amount))
		}
		pixels[i] = mixes[under]
	}
}

// place finds or makes room for a colour. The fuller the palette, the looser
// the match it settles for, so a busy picture keeps room for what comes last.
func (p *palette) place(colour rgb) uint8 {
	nearest, least := 0, math.MaxInt
	for i := int(noInk) + 1; i < len(p.colours); i++ {
		if d := squaredDistance(colour, p.colours[i]); d < least {
			nearest, least = i, d
		}
	}
	tolerance := max(len(p.colours)-paletteSize/4, 0) / 8
	if least <= tolerance*tolerance || len(p.colours) == paletteSize {
		return uint8(nearest)
	}
	p.colours = append(p.colours, colour)
	return uint8(len(p.colours) - 1)
}

func mix(under, over rgb, amount cover) rgb {
	channel := func(from, to int) rgb { return rgb(from + (to-from)*int(amount)/int(opaque)) }
	r0, g0, b0 := under.channels()
	r1, g1, b1 := over.channels()
	return channel(r0, r1)<<16 | channel(g0, g1)<<8 | channel(b0, b1)
}

func squaredDistance(a, b rgb) int {
	r0, g0, b0 := a.channels()
	r1, g1, b1 := b.channels()
	return (r0-r1)*(r0-r1) + (g0-g1)*(g0-g1) + (b0-b1)*(b0-b1)
}
