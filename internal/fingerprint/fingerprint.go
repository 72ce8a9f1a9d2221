// Package fingerprint gives a puzzle one identity, however it is disguised.
//
// Fingerprints are stored, so everything that goes into one is a fixed format.
package fingerprint

import (
	"crypto/sha256"
	"encoding/hex"

	"github.com/gridjudge/gridjudge/grid"
)

// An ID is the hash of a puzzle's canonical form.
type ID [16]byte

// String returns the ID as 32 hexadecimal digits.
func (id ID) String() string { return hex.EncodeToString(id[:]) }

// The first byte of a canonical form names its format.
const (
	classicFormat = 1
	variantFormat = 2
)

// Of identifies the digits and rules of s, whose only solution must be solution.
//
// Plain 4×4, 6×6 and 9×9 boards share an ID exactly when relabelling, transposing
// and shuffling rows, columns, bands and stacks turns one into the other. Other
// boards share one when they differ by rotation, mirroring, the way their clues
// are listed or, if no clue cares which digit is which, relabelling.
func Of(s *grid.Sudoku, solution grid.Digits) ID {
	switch {
	case len(s.Clues) > 0:
	case s.IsClassic(), s.Size == size && hasUsualBoxes(s, symmetry{}):
		form := classicForm(s.Digits, solution)
		return hash(form[:])
	case s.Size <= maxShuffled:
		s = leastShuffle(s)
	}
	return hash(variantForm(s))
}

func hash(form []byte) ID {
	sum := sha256.Sum256(form)
	return ID(sum[:len(ID{})])
}
