package render

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
)

// An encoder writes pixels as a PNG. It frames the chunks itself because
// image/png can't be given a faster compressor, and compressing is most of the
// cost of a picture.
type encoder struct {
	compressor *compressor
	file       []byte
}

func newEncoder() *encoder { return &encoder{compressor: newCompressor()} }

const pngSignature = "\x89PNG\r\n\x1a\n"

// pngHeader gives the width and height, then: 8 bits a pixel, from a palette,
// with the standard compression and filters, not interlaced.
var pngHeader = []byte{0, 0, side >> 8, side & 0xff, 0, 0, side >> 8, side & 0xff, 8, 3, 0, 0, 0}

func (e *encoder) encode(pix []uint8, colours []rgb) []byte {
	table := make([]byte, 0, 3*paletteSize)
	for _, colour := range colours {
		r, g, b := colour.channels()
		table = append(table, byte(r), byte(g), byte(b))
	}

	e.file = append(e.file[:0], pngSignature...)
	e.chunk("IHDR", pngHeader)
	e.chunk("PLTE", table)
	e.chunk("IDAT", e.compressor.compress(pix))
	e.chunk("IEND", nil)
	return bytes.Clone(e.file)
}

func (e *encoder) chunk(name string, data []byte) {
	e.file = binary.BigEndian.AppendUint32(e.file, uint32(len(data)))
	start := len(e.file)
	e.file = append(append(e.file, name...), data...)
	e.file = binary.BigEndian.AppendUint32(e.file, crc32.ChecksumIEEE(e.file[start:]))
}
