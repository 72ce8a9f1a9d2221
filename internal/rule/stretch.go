package rule

import "github.com/gridjudge/gridjudge/grid"

// A stretch is a whole row or column in which marker digits pick out the cells
// that have a given sum.
type stretch struct {
	scope
	layouts []layout
}

// A layout is one way to place the markers.
//
//	. 1 # # 9 . . . .   a sandwich: markers at 1 and 4, summed cells up to 4
//	3 # # . . . . . .   an X-sum: one marker, at 0, summed cells up to 3
type layout struct {
	markers grid.DigitSet
	// The summed cells lie between first and end. The outer ones resume at rest,
	// which is end unless a second marker stands there.
	first, end, rest int
	// options are the sets of digits that the summed cells may hold.
	options []grid.DigitSet
}

func newSandwich(line []Index, total int) *stretch {
	s, size := &stretch{scope: line}, len(line)
	for count := range size - 1 {
		options := setsSumming(between(2, size-1), count, total)
		for first := 0; options != nil && first+count+1 < size; first++ {
			s.layouts = append(s.layouts, layout{only(1) | only(size), first, first + count + 1, first + count + 2, options})
		}
	}
	return s
}

func newXSum(line []Index, total int) *stretch {
	s, size := &stretch{scope: line}, len(line)
	for x := 1; x <= size; x++ {
		if options := setsSumming(upTo(size)&^only(x), x-1, total-x); options != nil {
			s.layouts = append(s.layouts, layout{only(x), 0, x, x, options})
		}
	}
	return s
}

func (s *stretch) Narrow(candidates []grid.DigitSet) bool {
	var supported [grid.MaxSize]grid.DigitSet
	for i := range s.layouts {
		s.layouts[i].support(candidates, supported[:len(candidates)])
	}
	for i := range candidates {
		if !keep(&candidates[i], supported[i]) {
			return false
		}
	}
	return true
}

// support adds to supported the digits that each cell may hold in this layout.
func (l *layout) support(candidates, supported []grid.DigitSet) {
	first, second := candidates[l.first]&l.markers, l.markers
	if l.rest > l.end {
		second &= candidates[l.end]
	}
	if first == 0 || second == 0 || first|second != l.markers {
		return
	}
	before, summed, after := candidates[:l.first], candidates[l.first+1:l.end], candidates[l.rest:]
	offered, settled, _ := survey(summed)
	offeredBefore, _, _ := survey(before)
	offeredAfter, _, _ := survey(after)
	others := upTo(len(candidates)) &^ l.markers
	settled |= others &^ (offeredBefore | offeredAfter)

	var inside, outside grid.DigitSet
	fits := false
	for _, option := range l.options {
		rest := others &^ option
		if option&^offered|settled&^option == 0 && allMeet(summed, option) && allMeet(before, rest) && allMeet(after, rest) {
			inside, outside, fits = inside|option, outside|rest, true
		}
	}
	if !fits {
		return
	}
	for i := range supported {
		switch {
		case i < l.first || i >= l.rest:
			supported[i] |= outside
		case i == l.first || i == l.end:
			supported[i] |= l.markers
		default:
			supported[i] |= inside
		}
	}
}

func (s *stretch) Cost() int {
	cost := 40
	for _, l := range s.layouts {
		cost += 15 + 2*len(l.options)
	}
	return cost
}
