package rate

// Locked candidates: when every place of a digit in one house lies in a second
// house, the digit goes from the rest of the second.
//
//	5 5 . | x x x | x x x    The 5 of the first box is in its top row,
//	. . . |                  so no x is a 5.
//	. . . |

// The three runs of three positions that a house has, and a box's columns.
var (
	thirds     = [3]slots{0o007, 0o070, 0o700}
	boxColumns = [3]slots{0o111, 0o222, 0o444}
)

// Whether a set of two or more positions lies within one of those parts.
var inOneThird, inOneBoxColumn = confinedTo(thirds), confinedTo(boxColumns)

func confinedTo(parts [3]slots) (confined [allNine + 1]bool) {
	for _, part := range parts {
		confined[part] = true
		for at := range members[int](part) {
			confined[part&^(1<<at)] = true
		}
	}
	return confined
}

// A crossing is a way for one kind of house to be cut in three by another.
type crossing struct {
	base, cover house
	confines    *[allNine + 1]bool
}

// crossings are the two of pointing, then the two of claiming.
var crossings = []crossing{
	{firstBox, firstColumn, &inOneBoxColumn},
	{firstBox, firstRow, &inOneThird},
	{firstColumn, firstBox, &inOneThird},
	{firstRow, firstBox, &inOneThird},
}

// eachLock calls visit for every digit of a base house that is locked into a
// cover house and has other places there, until visit returns true.
func (f *finder) eachLock(kinds []crossing, visit func(d digit, base, cover house) bool) bool {
	for _, x := range kinds {
		for d := range digitsIn(f.scope.digits) {
			for base := x.base; base < x.base+size; base++ {
				places := f.places[base][d]
				if !x.confines[places&allNine] {
					continue
				}
				cover := seats[base.cell(lowest(places))][x.cover/size].house
				if count(f.places[cover][d]) > count(places) && visit(d, base, cover) {
					return true
				}
			}
		}
	}
	return false
}

func (f *finder) lock(technique Technique, level Level, d digit, base, cover house) {
	f.found = finding{
		technique: technique, level: level, pattern: d.set(),
		houses: base.set(), cover: cover.set(), cells: f.holders[d].and(houseArea[base]),
	}
}

// lockedCandidates finds pointing, from a box, and claiming, from a line.
func (f *finder) lockedCandidates() bool {
	return f.eachLock(crossings, func(d digit, base, cover house) bool {
		if base.isBox() {
			f.lock(Pointing, 26, d, base, cover)
		} else {
			f.lock(Claiming, 28, d, base, cover)
		}
		f.strike(d.set(), houseArea[cover].minus(houseArea[base]))
		return f.settled()
	})
}

// directPointing finds pointing that leaves the digit one place in another box.
// The scale also prices direct claiming, but wherever that applies so does this.
func (f *finder) directPointing() bool { return f.eachLock(crossings[:2], f.uncoverAlongLine) }

func (f *finder) uncoverAlongLine(d digit, box, line house) bool {
	for c := range f.holders[d].and(houseArea[line]).all() {
		other := seats[c][0].house
		if left := f.holders[d].and(houseArea[other]).minus(houseArea[line]); left.count() == 1 {
			f.lock(DirectPointing, 17, d, box, line)
			f.found.place(left.first(), d)
			return true
		}
	}
	return false
}
