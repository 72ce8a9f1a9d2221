package grid

import "slices"

// The sizes that a sudoku may have.
const (
	MinSize     = 4
	ClassicSize = 9
	MaxSize     = 16
)

// NoRegion is the region of a cell that lies in none.
const NoRegion = -1

// A Sudoku is a board of Size rows and columns. Each per-cell slice is in
// reading order and, unless it may be nil, has Size×Size entries.
type Sudoku struct {
	Size int
	// Digits holds the givens and the player's digits alike.
	Digits Digits
	// Placed marks the player's digits. It is nil when the source does not
	// tell them from givens.
	Placed []bool
	// Marks holds the pencil marks of open cells, or is nil.
	Marks []DigitSet
	// Regions numbers each cell's region from zero, or holds NoRegion. It is
	// nil for the usual boxes.
	Regions []int8
	// Clues are the variant rules that apply beside rows, columns and regions.
	Clues []Clue
}

// NewSudoku returns an empty board with the usual boxes.
func NewSudoku(size int) *Sudoku {
	return &Sudoku{Size: size, Digits: make(Digits, size*size)}
}

// BoxShape returns the height and width of the usual box: 2×3 at size 6. A
// prime size has no boxes, and a height of 1.
func BoxShape(size int) (rows, cols int) {
	rows = 1
	for h := 2; h*h <= size; h++ {
		if size%h == 0 {
			rows = h
		}
	}
	return rows, size / rows
}

// At returns the digit in c.
func (s *Sudoku) At(c Cell) Digit { return s.Digits[c.Index(s.Size)] }

// Region returns the number of the box or irregular region of c, or NoRegion.
func (s *Sudoku) Region(c Cell) int {
	if s.Regions != nil {
		return int(s.Regions[c.Index(s.Size)])
	}
	rows, cols := BoxShape(s.Size)
	if rows == 1 {
		return NoRegion
	}
	return int(c.Row)/rows*rows + int(c.Col)/cols
}

// IsClassic reports whether s is 9×9 with the usual boxes and no other rule.
func (s *Sudoku) IsClassic() bool {
	return s.Size == ClassicSize && s.Regions == nil && len(s.Clues) == 0
}

// Filled counts the cells that hold a digit.
func (s *Sudoku) Filled() int {
	filled := 0
	for _, d := range s.Digits {
		filled += int(min(d, 1))
	}
	return filled
}

// IsFull reports whether every cell holds a digit.
func (s *Sudoku) IsFull() bool { return !slices.Contains(s.Digits, 0) }

// HasProgress reports whether any digit is known to be the player's.
func (s *Sudoku) HasProgress() bool { return slices.Contains(s.Placed, true) }

// FullyMarked reports whether every open cell has pencil marks. Only then do
// they count as candidates; partial notes say nothing of the digits left out.
func (s *Sudoku) FullyMarked() bool {
	for i, marks := range s.Marks {
		if marks == 0 && s.Digits[i] == 0 {
			return false
		}
	}
	return s.Marks != nil
}

// With returns a board with the rules of s that holds digits and nothing else.
func (s *Sudoku) With(digits Digits) *Sudoku {
	return &Sudoku{Size: s.Size, Digits: digits, Regions: s.Regions, Clues: s.Clues}
}

// Givens returns a copy of s without the player's digits and pencil marks.
func (s *Sudoku) Givens() *Sudoku {
	digits := slices.Clone(s.Digits)
	for i, placed := range s.Placed {
		if placed {
			digits[i] = 0
		}
	}
	return s.With(digits)
}

// String returns the digits on one line, with '.' for an empty cell.
func (s *Sudoku) String() string { return s.Digits.String() }
