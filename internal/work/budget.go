// Package work bounds searches by counting their steps rather than seconds, so
// that a puzzle gets the same answer on every machine and under any load.
package work

// A Budget is the work that may still be done. One unit is about 100 ns on a
// current core; each search states its own step's cost in these units.
type Budget int64

// Amounts of work, named after the time they roughly take.
const (
	Microsecond Budget = 10
	Millisecond        = 1000 * Microsecond
	Second             = 1000 * Millisecond
)

// Spend takes cost from the budget and reports whether it could be afforded.
func (b *Budget) Spend(cost Budget) bool {
	*b -= cost
	return *b >= 0
}

// Exhausted reports whether some cost could not be afforded.
func (b *Budget) Exhausted() bool { return *b < 0 }
