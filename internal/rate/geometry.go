package rate

import (
	"math/bits"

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
	// slots is a set of positions within one house, in reading order.
	slots uint16
	// houseSet is a set of houses.
	houseSet uint32
)

// The first house of each kind.
const (
	firstBox    house = 0
	firstColumn house = size
	firstRow    house = 2 * size
)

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

type bitset interface{ ~uint16 | ~uint32 }

func count[S bitset](s S) int  { return bits.OnesCount32(uint32(s)) }
func lowest[S bitset](s S) int { return bits.TrailingZeros32(uint32(s)) }

func isSingle[S bitset](s S) bool { return s != 0 && s&(s-1) == 0 }

func (h house) isBox() bool      { return h < firstColumn }
func (h house) cell(at int) cell { return houseCells[h][at] }

func (d digit) set() grid.DigitSet { return 1 << (d & 15) }

func cellOf(c grid.Cell) cell    { return cell(c.Index(size)) }
func digitOf(d grid.Digit) digit { return digit(d - 1) }

func (c cell) public() grid.Cell   { return grid.Cell{Row: int8(c / size), Col: int8(c % size)} }
func (d digit) public() grid.Digit { return grid.Digit(d + 1) }

func candidate(c cell, d digit) grid.Candidate {
	return grid.Candidate{Cell: c.public(), Digit: d.public()}
}
