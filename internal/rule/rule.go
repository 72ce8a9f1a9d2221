// Package rule says what each variant clue means. A clue reduces to constraints
// of a few kinds, and a kind's meaning is its Narrow method alone: the solver
// runs it on candidates, and validation runs it on the digits filled in.
package rule

import "github.com/gridjudge/gridjudge/grid"

// An Index is a cell's place in reading order.
type Index = uint8

// A Constraint limits the digits of some cells.
type Constraint interface {
	// Cells lists the cells that are limited, each once.
	Cells() []Index
	// Narrow takes one non-empty set of candidates for each of Cells, and removes
	// some that can't be right. It reports false, leaving the sets in no useful
	// state, if the constraint can't be met. It may overlook things while cells
	// are open, but is exact once every set holds a single digit.
	Narrow(candidates []grid.DigitSet) bool
	// Cost is roughly how many nanoseconds Narrow may take.
	Cost() int
}

// A Demander is a constraint that can tell which digits its cells must include.
type Demander interface {
	Constraint
	// Demanded returns those digits, for candidates that Narrow has accepted.
	Demanded(candidates []grid.DigitSet) grid.DigitSet
}

// scope is the Cells of a constraint.
type scope []Index

func (s scope) Cells() []Index { return s }

// IsSingle reports whether set, which must not be empty, holds just one digit.
func IsSingle(set grid.DigitSet) bool { return set&(set-1) == 0 }

// upTo returns the digits from 1 to high, for any high.
func upTo(high int) grid.DigitSet { return grid.AllDigits(min(max(high, 0), grid.MaxSize)) }

// between returns the digits from low to high, for any low and high.
func between(low, high int) grid.DigitSet { return upTo(high) &^ upTo(low-1) }

// only returns the set of digit, which is empty if there is no such digit.
func only(digit int) grid.DigitSet { return between(digit, digit) }

// keep narrows a set, and reports whether anything is left.
func keep(set *grid.DigitSet, allowed grid.DigitSet) bool {
	*set &= allowed
	return *set != 0
}

func keepAll(sets []grid.DigitSet, allowed grid.DigitSet) bool {
	for i := range sets {
		if !keep(&sets[i], allowed) {
			return false
		}
	}
	return true
}

// allMeet reports whether every one of sets has a digit in common with digits.
func allMeet(sets []grid.DigitSet, digits grid.DigitSet) bool {
	for _, set := range sets {
		if set&digits == 0 {
			return false
		}
	}
	return true
}

// survey returns the digits that sets offer, those that they have settled on,
// and whether the settled digits all differ.
func survey(sets []grid.DigitSet) (offered, settled grid.DigitSet, distinct bool) {
	var repeated grid.DigitSet
	for _, set := range sets {
		offered |= set
		if !IsSingle(set) {
			set = 0
		}
		repeated |= settled & set
		settled |= set
	}
	return offered, settled, repeated == 0
}
