package ruletest

import (
	"math/rand/v2"
	"slices"

	"github.com/gridjudge/gridjudge/grid"
)

// Rules lists every variant rule.
var Rules = []grid.Rule{
	grid.AntiKnight, grid.AntiKing, grid.DisjointGroups, grid.NonConsecutive, grid.NegativeRatio, grid.NegativeXV,
	grid.Even, grid.Odd, grid.AllowedDigits, grid.Maximum, grid.Minimum, grid.RowIndexer, grid.ColumnIndexer, grid.BoxIndexer,
	grid.Difference, grid.Ratio, grid.XV, grid.KillerCage, grid.ExtraRegion, grid.Diagonal, grid.Quadruple, grid.Clone,
	grid.Thermometer, grid.SlowThermometer, grid.Arrow, grid.DoubleArrow, grid.Renban, grid.Nabner, grid.Whisper,
	grid.BetweenLine, grid.LockoutLine, grid.Palindrome, grid.RegionSumLine, grid.EntropicLine, grid.ModularLine,
	grid.ZipperLine, grid.LittleKiller, grid.Sandwich, grid.Skyscraper, grid.XSum,
}

// FullBoard returns a random solved board. One in three has irregular regions.
func FullBoard(r *rand.Rand, size int) *grid.Sudoku {
	s := grid.NewSudoku(size)
	height, width := grid.BoxShape(size)
	shuffled := func(band int) (order []int) {
		for _, b := range r.Perm(size / band) {
			for _, i := range r.Perm(band) {
				order = append(order, b*band+i)
			}
		}
		return order
	}
	rows, cols, digits := shuffled(height), shuffled(width), r.Perm(size)
	for i := range s.Digits {
		row, col := rows[i/size], cols[i%size]
		s.Digits[i] = grid.Digit(digits[(row%height*width+row/height+col)%size] + 1)
	}
	if r.IntN(3) == 0 {
		regions := make([]int8, len(s.Digits))
		for i := range regions {
			regions[i] = int8(i/size/height*height + i%size/width)
		}
		for range size * size { // cells with one digit can trade regions
			if i, j := r.IntN(len(regions)), r.IntN(len(regions)); s.Digits[i] == s.Digits[j] {
				regions[i], regions[j] = regions[j], regions[i]
			}
		}
		s.Regions = regions
	}
	return s
}

// Blanked returns s with all but about kept digits taken out.
func Blanked(r *rand.Rand, s *grid.Sudoku, kept int) *grid.Sudoku {
	digits := make(grid.Digits, len(s.Digits))
	for _, i := range r.Perm(len(digits))[:kept] {
		digits[i] = s.Digits[i]
	}
	return s.With(digits)
}

// AddClues gives the full board s up to count more clues, of random rules among
// rules, that it obeys.
func AddClues(r *rand.Rand, s *grid.Sudoku, count int, rules ...grid.Rule) {
	for range count {
		rule := rules[r.IntN(len(rules))]
		for range 20 {
			if clue := Clue(r, s, rule); Obeys(s, clue) {
				s.Clues = append(s.Clues, clue)
				break
			}
		}
	}
}

// Clue returns a random clue that the full board s may or may not obey.
func Clue(r *rand.Rand, s *grid.Sudoku, rule grid.Rule) grid.Clue {
	n := s.Size
	clue := grid.Clue{Rule: rule, Cells: walk(r, n, 3+r.IntN(1+r.IntN(n)))}
	digit := func() grid.Digit { return grid.Digit(1 + r.IntN(n)) }
	nearly := func(value int) int { return value + max(0, r.IntN(5)-2) }
	switch rule {
	case grid.AntiKnight, grid.AntiKing, grid.DisjointGroups, grid.NonConsecutive, grid.NegativeXV:
		clue.Cells = nil
	case grid.NegativeRatio:
		clue.Cells, clue.Digits = nil, []grid.Digit{max(2, digit())}
	case grid.BoxIndexer:
		if s.Region(clue.Cells[0]) == grid.NoRegion {
			clue.Rule = grid.RowIndexer
		}
		fallthrough
	case grid.Even, grid.Odd, grid.Maximum, grid.Minimum, grid.RowIndexer, grid.ColumnIndexer:
		clue.Cells = clue.Cells[:1]
	case grid.AllowedDigits:
		clue.Cells, clue.Digits = clue.Cells[:1], []grid.Digit{digit(), digit(), digit()}
	case grid.Difference, grid.Ratio:
		clue.Cells, clue.Value = clue.Cells[:2], 1+r.IntN(3)
	case grid.XV:
		clue.Cells, clue.Value = clue.Cells[:2], 5+5*r.IntN(2)
	case grid.KillerCage:
		clue.Value = nearly(sum(valuesAt(s, clue.Cells))) * min(1, r.IntN(8))
	case grid.LittleKiller:
		clue.Cells = clue.Cells[r.IntN(3):]
		clue.Value = nearly(sum(valuesAt(s, clue.Cells)))
	case grid.Quadruple:
		row, col := int8(r.IntN(n-1)), int8(r.IntN(n-1))
		clue.Cells = []grid.Cell{{Row: row, Col: col}, {Row: row, Col: col + 1}, {Row: row + 1, Col: col}, {Row: row + 1, Col: col + 1}}
		for range 1 + r.IntN(4) {
			clue.Digits = append(clue.Digits, s.At(clue.Cells[r.IntN(4)]))
		}
	case grid.Clone:
		half := 1 + r.IntN(2)
		clue.Cells = slices.Concat(clue.Cells[:half], walk(r, n, 3)[:half])
	case grid.Arrow:
		if clue.Value, clue.Anchor = 1, clue.Cells[0]; n <= grid.ClassicSize && len(clue.Cells) > 4 {
			clue.Value += r.IntN(2)
		}
	case grid.Whisper, grid.LockoutLine:
		clue.Value = n/2 - r.IntN(2)
	case grid.Sandwich, grid.XSum, grid.Skyscraper:
		clue.Cells = s.Cells(grid.House{Rule: []grid.Rule{grid.Row, grid.Column}[r.IntN(2)], Index: r.IntN(n)})
		if r.IntN(2) == 0 {
			slices.Reverse(clue.Cells)
		}
		clue.Value = nearly(readingOf(rule, valuesAt(s, clue.Cells)))
	}
	return clue
}

// walk returns a king's path of at least three cells and at most length.
func walk(r *rand.Rand, size, length int) []grid.Cell {
	path := []grid.Cell{grid.CellAt(r.IntN(size*size), size)}
	for tries := 0; len(path) < 3 || len(path) < length && tries < 100; tries++ {
		from := path[len(path)-1]
		next := grid.Cell{Row: from.Row + int8(r.IntN(3)-1), Col: from.Col + int8(r.IntN(3)-1)}
		if min(next.Row, next.Col) >= 0 && int(max(next.Row, next.Col)) < size && !slices.Contains(path, next) {
			path = append(path, next)
		}
	}
	return path
}

// Fillings lists every way to fill s that repeats nothing in a house, by trying
// each digit in each cell.
func Fillings(s *grid.Sudoku) []*grid.Sudoku {
	open := slices.Index(s.Digits, 0)
	if open < 0 {
		return []*grid.Sudoku{s.With(slices.Clone(s.Digits))}
	}
	at, free := grid.CellAt(open, s.Size), grid.AllDigits(s.Size)
	for i, d := range s.Digits {
		c := grid.CellAt(i, s.Size)
		if d != 0 && (c.Row == at.Row || c.Col == at.Col || s.Region(c) == s.Region(at) && s.Region(c) != grid.NoRegion) {
			free &^= d.Set()
		}
	}
	var fillings []*grid.Sudoku
	for d := range free.All() {
		s.Digits[open] = d
		fillings = append(fillings, Fillings(s)...)
	}
	s.Digits[open] = 0
	return fillings
}

// ObeysAll reports whether the full board s meets all its clues.
func ObeysAll(s *grid.Sudoku) bool {
	return !slices.ContainsFunc(s.Clues, func(clue grid.Clue) bool { return !Obeys(s, clue) })
}
