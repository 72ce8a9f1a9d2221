package render

import (
	"bytes"
	"encoding/binary"

	"github.com/klauspost/compress/zlib"
)

// A compressor turns pixels into a PNG's zlib stream. Each scanline holds its
// pixels less those above them, so upright lines vanish and nearly all is zero.
type compressor struct {
	writer   *zlib.Writer
	stream   bytes.Buffer
	scanline [1 + side]byte
}

const filterUp = 2

func newCompressor() *compressor {
	return &compressor{writer: must(zlib.NewWriterLevel(nil, zlib.BestSpeed)), scanline: [1 + side]byte{filterUp}}
}

type row = [side]uint8

var aboveFirstRow row

// compress returns a stream that stays valid until the next call.
func (c *compressor) compress(pix []uint8) []byte {
	c.stream.Reset()
	c.writer.Reset(&c.stream)
	above := &aboveFirstRow
	for y := range side {
		pixels := (*row)(pix[y*side:])
		subtract((*row)(c.scanline[1:]), pixels, above)
		_, _ = c.writer.Write(c.scanline[:]) // writing to memory can't fail
		above = pixels
	}
	_ = c.writer.Close()
	return c.stream.Bytes()
}

// subtract sets each byte of difference to that of a less that of b. It takes
// eight at a time, keeping their top bits apart so that none borrows from the next.
func subtract(difference, a, b *row) {
	clear(difference[:])
	if *a == *b {
		return
	}
	const tops = 0x8080808080808080
	for i := 0; i <= side-8; i += 8 {
		x, y := binary.LittleEndian.Uint64(a[i:i+8]), binary.LittleEndian.Uint64(b[i:i+8])
		if x != y {
			binary.LittleEndian.PutUint64(difference[i:i+8], ((x|tops)-(y&^tops))^((x^^y)&tops))
		}
	}
}
