package variant

import (
	"slices"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/rule"
)

// tellsDigitsApart reports whether renaming the digits of a solution could break c.
func tellsDigitsApart(c rule.Constraint) bool {
	switch c.(type) {
	case *rule.Distinct, sameDigits:
		return false
	}
	return true
}

// nameDigits spares a search of an empty board, such as a setter's bare layout of
// regions, from trying every renaming of the digits. If no rule tells them apart,
// it fills one house in order. It returns how many solutions each one that is
// found stands for.
func (s *search) nameDigits(digits grid.Digits) (renamings int) {
	if !s.interchangeable || slices.Max(digits) != 0 {
		return 1
	}
	renamings = 1
	for i, c := range s.busiestHouse().cells {
		s.restrict(c, grid.Digit(i+1).Set(), cause{kind: byGuess})
		renamings *= i + 1
	}
	return renamings
}

// busiestHouse returns the house whose cells see the most others, since filling
// that one narrows the board most.
func (m *model) busiestHouse() house {
	sight := func(h house) (peers int) {
		for _, c := range h.cells {
			peers += len(m.peers[c])
		}
		return peers
	}
	return slices.MaxFunc(m.houses, func(a, b house) int { return sight(a) - sight(b) })
}
