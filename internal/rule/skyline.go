package rule

import "github.com/gridjudge/gridjudge/grid"

// A skyline is a whole row or column in which a given number of digits are seen,
// by being higher than all before them.
type skyline struct {
	scope
	seen int
}

// Narrow sweeps forwards, to find how high the skyline can be after each cell
// with each number of digits seen, and then backwards, to keep only the steps
// that end on the highest digit with the right number.
func (s *skyline) Narrow(candidates []grid.DigitSet) bool {
	size := len(candidates)
	if s.seen < 1 || s.seen > size {
		return false
	}
	var heights [grid.MaxSize][grid.MaxSize + 2]grid.DigitSet
	heights[0][1] = candidates[0]
	for i := 1; i < size; i++ {
		hides, tallEnough := above(candidates[i]), ^upTo(i) // of i+1 different digits, one exceeds i
		for seen := 1; seen <= min(s.seen, i+1); seen++ {
			heights[i][seen] = (heights[i-1][seen]&hides | candidates[i]&above(heights[i-1][seen-1])) & tallEnough
		}
	}

	var useful [grid.MaxSize + 2]grid.DigitSet
	useful[s.seen] = heights[size-1][s.seen] & only(size)
	for i := size - 1; i > 0; i-- {
		var supported grid.DigitSet
		hides := above(candidates[i])
		for seen := 1; seen <= min(s.seen, i); seen++ {
			hiding := heights[i-1][seen] & useful[seen] & hides
			rising := candidates[i] & useful[seen+1] & above(heights[i-1][seen])
			supported |= below(hiding) | rising
			useful[seen] = hiding | heights[i-1][seen]&below(rising)
		}
		if !keep(&candidates[i], supported) {
			return false
		}
	}
	return keep(&candidates[0], useful[1])
}

func (s *skyline) Cost() int { return 40 + 4*len(s.scope)*min(s.seen, len(s.scope)) }

// above returns the digits higher than the lowest of set.
func above(set grid.DigitSet) grid.DigitSet { return set ^ -set }

// below returns the digits lower than the highest of set.
func below(set grid.DigitSet) grid.DigitSet { return grid.AllDigits(int(set.Max())) >> 1 }
