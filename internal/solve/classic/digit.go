package classic

// This file reasons about the cells that one digit may take.

// claimRows gives each row that has one of singles to that cell alone. Of two
// singles in a row only the first is kept, which leaves the other a cell with
// no candidate.
func claimRows[W word](w, singles W) W {
	negated := inEveryRow[W](guard) - w&singles
	unclaimed := negated & inEveryRow[W](guard)
	return w & (unclaimed - unclaimed>>size | negated&singles)
}

// crowded keeps the rows that have more than one cell.
func crowded[W word](w W) W {
	rows := (w&(w-inEveryRow[W](1)) + inEveryRow[W](oneRow)) & inEveryRow[W](guard)
	return w & (rows - rows>>size)
}

// A row crosses a box in a triad of cells. Within a band a digit takes one triad
// of each row and one of each box, which can be done in six ways. A triad that
// is on none of those still open is ruled out. That covers locked candidates of
// both kinds, and all that a placed digit rules out in its row and box:
//
//	x x . | . . . | . . .        x x . | . . . | . . .
//	. x x | x . . | . x .   →    . . . | x . . | . x .
//	x . . | . x x | x . .        . . . | . x x | x . .
//
// usableTriads maps the triads in which a digit has cells (bit 3×box + row) to
// the cells of those it can use, for the band in each half of a word.
var usableTriads = func() (table [2][1 << size]uint64) {
	for _, boxOfRow := range [...][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}} {
		needed, usable := 0, uint64(0)
		for row, box := range boxOfRow {
			needed |= 1 << (3*box + row)
			usable |= 0b111 << placeOf(row, 3*box)
		}
		for triads := needed; triads < 1<<size; triads = (triads + 1) | needed {
			table[0][triads] |= usable
			table[1][triads] |= usable << bandBits
		}
	}
	return table
}()

// gatherTriads puts each band's index into usableTriads in the top nine bits of
// its half of the word. The product slides the three rows between each other.
func gatherTriads[W word](w W) W {
	const slide = (1 | 1<<size | 1<<(2*size)) << 3
	return (w | (w|w<<1)<<1) & inEveryRow[W](0o444) * slide
}

func lockBand(w uint32) uint32 {
	return w & uint32(usableTriads[0][gatherTriads(w)>>(bandBits-size)])
}

func lockTwoBands(w uint64) uint64 {
	triads := gatherTriads(w)
	return w & (usableTriads[0][uint32(triads)>>(bandBits-size)] | usableTriads[1][triads>>(64-size)])
}

// The same holds down a stack: a digit can use a column in one band only if the
// other two bands can share out the stack's other two columns.
//
// neighbours maps the columns in which a band has a digit to the cells beside them.
var neighbours = func() (table [1 << size]beside) {
	for columns := range uint32(len(table)) {
		next, previous := columns>>1&0o333|columns<<2&0o444, columns>>2&0o111|columns<<1&0o666
		table[columns] = beside{next * bandStarts, previous * bandStarts}
	}
	return table
}()

// beside holds the cells of a band whose next column round the stack is one of
// some columns, and those whose previous column is.
type beside struct{ next, previous uint32 }

// foldRows puts the columns in which each band has cells in its first row.
func foldRows[W word](w W) W { return w | w>>rowBits | w>>(2*rowBits) }

// usableColumns returns the cells of a band that the other two leave to it.
func usableColumns(a, b beside) uint32 { return a.next&b.previous | a.previous&b.next }
