package render

import (
	"bytes"
	"encoding/binary"

	"github.com/klauspost/compress/flate"
)

// A compressor turns pixels into a PNG's zlib stream. Each scanline holds its
// pixels less those above them, so upright lines vanish and nearly all is zero.
type compressor struct {
	deflater *flate.Writer
	stream   bytes.Buffer
	scanline [1 + side]byte
}

const (
	zlibHeader = "\x78\x01"
	filterUp   = 2
)

func newCompressor() *compressor {
	return &compressor{deflater: must(flate.NewWriter(nil, flate.BestSpeed)), scanline: [1 + side]byte{filterUp}}
}

type row = [side]uint8

var aboveFirstRow row

// compress returns a stream that stays valid until the next call.
func (c *compressor) compress(pix []uint8) []byte {
	c.stream.Reset()
	c.stream.WriteString(zlibHeader)
	c.deflater.Reset(&c.stream)
	sum, above := checksum{total: 1}, &aboveFirstRow
	for y := range side {
		pixels := (*row)(pix[y*side:])
		sum.add(subtract((*row)(c.scanline[1:]), pixels, above))
		_, _ = c.deflater.Write(c.scanline[:]) // writing to memory can't fail
		above = pixels
	}
	_ = c.deflater.Close()
	c.stream.Write(binary.BigEndian.AppendUint32(c.stream.AvailableBuffer(), sum.value()))
	return c.stream.Bytes()
}

// subtract sets each byte of difference to that of a less that of b, and
// returns their checksum. It takes eight at a time, keeping their top bits
// apart so that none borrows from the next.
func subtract(difference, a, b *row) (sum checksum) {
	clear(difference[:])
	if *a == *b {
		return sum
	}
	const tops = 0x8080808080808080
	for i := 0; i <= side-8; i += 8 {
		x, y := binary.LittleEndian.Uint64(a[i:i+8]), binary.LittleEndian.Uint64(b[i:i+8])
		if x != y {
			word := ((x | tops) - (y &^ tops)) ^ ((x ^ ^y) & tops)
			binary.LittleEndian.PutUint64(difference[i:i+8], word)
			sum = sum.with(word, uint64(side-8-i))
		}
	}
	return sum
}

// A checksum is Adler-32 before its remainders are taken. Zeros add nothing to
// it, whereas hash/adler32 has to visit them, for a quarter of a picture's time.
type checksum struct {
	total uint64
	// weighted counts each byte once for itself and once for each byte after it.
	weighted uint64
}

// with adds eight bytes that have some more after them. Spread over lanes of 16
// bits, they are summed by a multiplication, into its top lane.
func (c checksum) with(word, after uint64) checksum {
	const lanes = 0x00ff_00ff_00ff_00ff
	even, odd := word&lanes, word>>8&lanes
	total := (even + odd) * 0x0001_0001_0001_0001 >> 48
	weighted := (even*0x0008_0006_0004_0002 + odd*0x0007_0005_0003_0001) >> 48
	return checksum{c.total + total, c.weighted + weighted + total*after}
}

// add appends a scanline: its filter byte, then pixels with the given checksum.
func (c *checksum) add(pixels checksum) {
	c.total += filterUp
	c.weighted += c.total*(1+side) + pixels.weighted
	c.total += pixels.total
}

func (c checksum) value() uint32 {
	const modulus = 65521
	return uint32(c.weighted%modulus<<16 | c.total%modulus)
}
