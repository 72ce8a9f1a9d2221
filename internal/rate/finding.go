package rate

import "github.com/gridjudge/gridjudge/grid"

// A finding is a [Step] in bit sets, which a rating never has to unpack. Its
// fields mean what those of a Step do.
type finding struct {
	technique Technique
	level     Level

	pattern       grid.DigitSet
	houses, cover houseSet
	cells, outer  cellSet

	// A finding either places one candidate or removes some.
	places  bool
	placed  candidate
	removed candidateSet
}

func (f *finding) place(c cell, d digit) { f.places, f.placed = true, candidateAt(c, d) }

// A finder looks for patterns on a board. Each of its techniques reports
// whether it left a finding in found.
type finder struct {
	board
	// scope is all that a technique of single houses, digits or cells has to search.
	scope scope
	found finding
	// collect, unless nil, is given each finding, and the search goes on.
	collect func(*finding)
}

// settled reports whether the search should stop at the present finding.
func (f *finder) settled() bool {
	if f.collect == nil {
		return true
	}
	f.collect(&f.found)
	return false
}

// strike adds to the finding the removal of digits from whichever cells have them.
func (f *finder) strike(digits grid.DigitSet, cells cellSet) {
	for d := range digitsIn(digits) {
		f.found.removed[d] = f.found.removed[d].or(f.holders[d].and(cells))
	}
}

func (b *board) apply(f *finding) {
	if f.places {
		b.place(f.placed.cell(), f.placed.digit())
		return
	}
	for d, cells := range &f.removed {
		for c := range cells.all() {
			b.remove(c, digit(d))
		}
	}
}

// A candidate is one digit in one cell, numbered by cell and then by digit.
type candidate uint16

const candidateCount = cellCount * size

func candidateAt(c cell, d digit) candidate { return candidate(c)*size + candidate(d) }

func (c candidate) cell() cell   { return cell(c / size) }
func (c candidate) digit() digit { return digit(c % size) }
