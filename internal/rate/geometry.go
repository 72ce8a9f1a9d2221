package rate

import (
	"iter"

	"github.com/gridjudge/gridjudge/grid"
)

const (
	size       = grid.ClassicSize
	cellCount  = size * size
	houseCount = 3 * size
	allNine    = 1<<size - 1
)

type (
	// A cell is counted from zero in reading order.
	cell uint8
	// A digit is counted from zero, as the bits of a [grid.DigitSet] are.
	digit uint8
	// A house is numbered in the order of the scan: boxes, columns, rows.
	house uint8
	// slots is a set of positions within one house, in reading order. It
	// shares its type with sets of digits, so that one search finds naked sets,
	// hidden sets and fish.
	slots = grid.DigitSet
	// houseSet is a set of houses.
	houseSet uint32
)

// The first house of each kind.
const (
	firstBox    house = 0
	firstColumn house = size
	firstRow    house = 2 * size
)

const allHouses houseSet = 1<<houseCount - 1

// A seat is where a cell sits in one of its houses.
type seat struct {
	house house
	slot  slots
}

var (
	houseCells [houseCount][size]cell
	houseArea  [houseCount]cellSet
	seats      [cellCount][3]seat // box, column, row
	housesOf   [cellCount]houseSet
	peers      [cellCount]cellSet
)

func init() {
	for c := range cell(cellCount) {
		row, col := int(c/size), int(c%size)
		houses := [3]house{house(row/3*3 + col/3), firstColumn + house(col), firstRow + house(row)}
		for kind, at := range [3]int{row%3*3 + col%3, row, col} {
			h := houses[kind]
			houseCells[h][at] = c
			houseArea[h].add(c)
			seats[c][kind] = seat{h, 1 << at}
			housesOf[c] |= 1 << h
		}
	}
	for c := range cell(cellCount) {
		for _, s := range seats[c] {
			peers[c] = peers[c].or(houseArea[s.house])
		}
		peers[c].drop(c)
	}
}

func (h house) isBox() bool { return h < firstColumn }

// kind is the first house of the same kind as h.
func (h house) kind() house { return h / size * size }

func (h house) set() houseSet { return 1 << (h & 31) }

func (h house) setIf(condition bool) houseSet { return houseSet(oneIf(condition)) << (h & 31) }

func (h house) cell(at int) cell { return houseCells[h][at] }

// cells returns the cells at some positions of h.
func (h house) cells(at slots) (cells cellSet) {
	for i := range members[int](at) {
		cells.add(h.cell(i))
	}
	return cells
}

// slotsOf returns the positions in h of those cells that lie in it.
func (h house) slotsOf(cells cellSet) (at slots) {
	for c := range cells.and(houseArea[h]).all() {
		at |= seats[c][h/size].slot
	}
	return at
}

func (hs houseSet) all() iter.Seq[house] { return members[house](hs) }

func (hs houseSet) first() house { return house(lowest(hs)) }

// area returns every cell of the houses.
func (hs houseSet) area() (cells cellSet) {
	for h := range hs.all() {
		cells = cells.or(houseArea[h])
	}
	return cells
}

func (d digit) set() grid.DigitSet { return 1 << (d & 15) }

func digitsIn(set grid.DigitSet) iter.Seq[digit] { return members[digit](set) }
