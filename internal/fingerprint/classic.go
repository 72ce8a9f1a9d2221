package fingerprint

import "github.com/gridjudge/gridjudge/grid"

// A classic board has 3,359,232 rearrangements, but its solution cuts them down
// to 648. Put any box at the top left, either way round, with its lines in any
// order, and rename the digits so that it reads 1 to 9. Sorting the first row
// and the first column then fixes the place of every other line:
//
//	1 2 3 | 4 7 9 | 5 6 8   each three rise, and 4 < 5
//	4 5 6 |
//	7 8 9 |
//	------+
//	2
//	5 ...
//
// The canonical form is the least of these, among the few that traits prefer.

const (
	size  = grid.ClassicSize
	cells = size * size
)

// An entry is a cell of the solution, with the lowest bit set on a given.
type entry = uint8

// entries is the length of a table by entry: a power of two, for masking.
const entries = 32

// An axis lists parallel lines by their offset in the board: a cell's index is
// the sum of its row's offset and its column's.
type axis [size]uint8

var (
	rows    = axis{0, 9, 18, 27, 36, 45, 54, 63, 72}
	columns = axis{0, 1, 2, 3, 4, 5, 6, 7, 8}
)

// A chute is the three lines of a band or stack.
type chute = [3]uint8

// chutes returns the chute numbered first, then the other two.
func (a *axis) chutes(first int) [3]chute {
	return [3]chute{chute(a[3*first:]), chute(a[(3*first+3)%size:]), chute(a[(3*first+6)%size:])}
}

// A canonicalizer keeps the least arrangement that it has been shown.
type canonicalizer struct {
	board [256]entry // any offset fits
	trait [entries]trait
	least [1 + cells]byte
}

func classicForm(digits, solution grid.Digits) [1 + cells]byte {
	var c canonicalizer
	for i, d := range solution[:cells] {
		c.board[i] = entry(d<<1 | (digits[i]+15)>>4)
	}
	c.least = [1 + cells]byte{classicFormat, 0xFF}
	c.findTraits()
	for box, preferred := range c.preferredBoxes() {
		if preferred {
			c.tryBox(rows.chutes(box/3), columns.chutes(box%3))
		}
	}
	return c.least
}

// tryBox tries the preferred arrangements that begin with the box where the
// first band and the first stack cross.
func (c *canonicalizer) tryBox(bands, stacks [3]chute) {
	var rowBuffer, columnBuffer [6]chute
	rowOrders, rowsTrait := c.preferredOrders(rowBuffer[:0], bands[0], &stacks)
	columnOrders, columnsTrait := c.preferredOrders(columnBuffer[:0], stacks[0], &bands)
	for _, bands[0] = range rowOrders {
		for _, stacks[0] = range columnOrders {
			if rowsTrait <= columnsTrait {
				c.try(&bands, &stacks)
			}
			if columnsTrait <= rowsTrait {
				c.try(&stacks, &bands)
			}
		}
	}
}

// labels renames each entry.
type labels [entries]entry

// try completes the arrangement that begins with down[0] and across[0], and
// keeps it if it is the least so far.
func (c *canonicalizer) try(down, across *[3]chute) {
	var names labels
	name := entry(0)
	for _, row := range down[0] {
		for _, col := range across[0] {
			name += 2
			e := c.board[row+col] % entries
			names[e&^1], names[e|1] = name, name|1
		}
	}
	cols := c.sortedAxis(across, down[0][0], &names)
	least, less := c.least[1:], false
	for i, row := range c.sortedAxis(down, across[0][0], &names) {
		for j, col := range cols {
			e, was := names[c.board[row+col]%entries], &least[i*size+j]
			if !less {
				if e > *was {
					return
				}
				less = e < *was
			}
			*was = e
		}
	}
}

// sortedAxis leaves the first chute as it is, and orders the others and their
// lines by what they hold on the crossing line.
func (c *canonicalizer) sortedAxis(chutes *[3]chute, crossing uint8, names *labels) axis {
	var sorted [2][3]uint16 // an entry above its line's offset
	for i, lines := range chutes[1:] {
		key := func(line uint8) uint16 { return uint16(names[c.board[line+crossing]%entries])<<8 | uint16(line) }
		x, y, z := key(lines[0]), key(lines[1]), key(lines[2])
		low, high := min(x, y, z), max(x, y, z)
		sorted[i] = [3]uint16{low, x + y + z - low - high, high}
	}
	second, third := sorted[0], sorted[1]
	if second[0] > third[0] {
		second, third = third, second
	}
	return axis{
		chutes[0][0], chutes[0][1], chutes[0][2],
		uint8(second[0]), uint8(second[1]), uint8(second[2]),
		uint8(third[0]), uint8(third[1]), uint8(third[2]),
	}
}
