package render

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"

	"github.com/klauspost/compress/zlib"
)

// An encoder writes pixels as a PNG. It frames the chunks itself because
// image/png can't be given a faster compressor, and compressing is most of the
// cost of a picture.
type encoder struct {
	compressor *zlib.Writer
	compressed bytes.Buffer
	file       []byte
	scanline   [1 + side]byte
}

func newEncoder() *encoder {
	return &encoder{compressor: must(zlib.NewWriterLevel(nil, zlib.BestSpeed))}
}

const pngSignature = "\x89PNG\r\n\x1a\n"

// pngHeader gives the width and height, then: 8 bits a pixel, from a palette,
// with the standard compression and filters, not interlaced.
var pngHeader = []byte{0, 0, side >> 8, side & 0xff, 0, 0, side >> 8, side & 0xff, 8, 3, 0, 0, 0}

func (e *encoder) encode(pix []uint8, colours []rgb) []byte {
	e.compress(pix)

	table := make([]byte, 0, 3*paletteSize)
	for _, colour := range colours {
		r, g, b := colour.channels()
		table = append(table, byte(r), byte(g), byte(b))
	}

	e.file = append(e.file[:0], pngSignature...)
	e.chunk("IHDR", pngHeader)
	e.chunk("PLTE", table)
	e.chunk("IDAT", e.compressed.Bytes())
	e.chunk("IEND", nil)
	return bytes.Clone(e.file)
}

func (e *encoder) chunk(name string, data []byte) {
	e.file = binary.BigEndian.AppendUint32(e.file, uint32(len(data)))
	start := len(e.file)
	e.file = append(append(e.file, name...), data...)
	e.file = binary.BigEndian.AppendUint32(e.file, crc32.ChecksumIEEE(e.file[start:]))
}

// filterUp starts a scanline that holds each pixel less the one above it.
// Vertical lines vanish from such a picture, and most of it is zeros.
const filterUp = 2

var aboveFirstRow [side]uint8

// compress writes to memory, which can't fail.
func (e *encoder) compress(pix []uint8) {
	e.compressed.Reset()
	e.compressor.Reset(&e.compressed)
	e.scanline[0] = filterUp
	above := &aboveFirstRow
	for y := range side {
		row := (*[side]uint8)(pix[y*side:])
		subtract((*[side]uint8)(e.scanline[1:]), row, above)
		_, _ = e.compressor.Write(e.scanline[:])
		above = row
	}
	_ = e.compressor.Close()
}

// subtract sets each byte of difference to that of a less that of b. It works
// on eight at a time, keeping their top bits apart so that none borrows from
// the next.
func subtract(difference, a, b *[side]uint8) {
	if *a == *b {
		clear(difference[:])
		return
	}
	const tops = 0x8080808080808080
	for i := 0; i <= side-8; i += 8 {
		x, y := binary.LittleEndian.Uint64(a[i:]), binary.LittleEndian.Uint64(b[i:])
		binary.LittleEndian.PutUint64(difference[i:], ((x|tops)-(y&^tops))^((x^^y)&tops))
	}
}
