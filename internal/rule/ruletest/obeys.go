// Package ruletest gives tests a second, literal reading of every variant rule,
// and random boards and clues to compare readings on. It shares no code with
// package rule.
package ruletest

import (
	"math"
	"slices"

	"github.com/gridjudge/gridjudge/grid"
)

// Obeys reports whether s, a full board without repeats in its houses, meets clue.
func Obeys(s *grid.Sudoku, clue grid.Clue) bool {
	v := valuesAt(s, clue.Cells)
	n, last := s.Size, len(v)-1
	switch clue.Rule {
	case grid.Even:
		return v[0]%2 == 0
	case grid.Odd:
		return v[0]%2 == 1
	case grid.AllowedDigits:
		return slices.Contains(clue.Digits, grid.Digit(v[0]))
	case grid.RowIndexer:
		return int(s.At(grid.Cell{Row: int8(v[0] - 1), Col: clue.Cells[0].Col})) == int(clue.Cells[0].Row)+1
	case grid.ColumnIndexer:
		return int(s.At(grid.Cell{Row: clue.Cells[0].Row, Col: int8(v[0] - 1)})) == int(clue.Cells[0].Col)+1
	case grid.BoxIndexer:
		box := regionOf(s, clue.Cells[0])
		return int(s.At(box[v[0]-1])) == slices.Index(box, clue.Cells[0])+1
	case grid.Difference:
		return abs(v[0]-v[1]) == clue.Value
	case grid.Ratio:
		return max(v[0], v[1]) == clue.Value*min(v[0], v[1])
	case grid.XV, grid.LittleKiller:
		return sum(v) == clue.Value
	case grid.KillerCage, grid.ExtraRegion, grid.Diagonal:
		return within(v, len(v), differ) && (clue.Value == 0 || sum(v) == clue.Value)
	case grid.Quadruple:
		for _, d := range clue.Digits {
			i := slices.Index(v, int(d))
			if i < 0 {
				return false
			}
			v[i] = 0
		}
		return true
	case grid.Clone:
		return slices.Equal(v[:len(v)/2], v[len(v)/2:])
	case grid.Thermometer:
		return slices.IsSorted(v) && within(v, 1, differ)
	case grid.SlowThermometer:
		return slices.IsSorted(v)
	case grid.Arrow:
		number := 0
		for _, d := range v[:clue.Value] {
			number = 10*number + d
		}
		return sum(v[clue.Value:]) == number
	case grid.DoubleArrow:
		return v[0]+v[last] == sum(v[1:last])
	case grid.Renban:
		return within(v, len(v), differ) && slices.Max(v)-slices.Min(v) == last
	case grid.Nabner:
		return within(v, len(v), func(a, b int) bool { return abs(a-b) >= 2 })
	case grid.Whisper:
		return within(v, 1, func(a, b int) bool { return abs(a-b) >= clue.Value })
	case grid.BetweenLine:
		return !slices.ContainsFunc(v[1:last], func(d int) bool { return (d-v[0])*(d-v[last]) >= 0 })
	case grid.LockoutLine:
		return abs(v[0]-v[last]) >= clue.Value && !slices.ContainsFunc(v[1:last], func(d int) bool { return (d-v[0])*(d-v[last]) <= 0 })
	case grid.Palindrome:
		backwards := slices.Clone(v)
		slices.Reverse(backwards)
		return slices.Equal(v, backwards)
	case grid.EntropicLine:
		third := int(math.Round(float64(n) / 3))
		return within(v, 2, func(a, b int) bool { return (a <= third) != (b <= third) || (a > n-third) != (b > n-third) })
	case grid.ModularLine:
		return within(v, 2, func(a, b int) bool { return (a-b)%3 != 0 })
	case grid.RegionSumLine:
		return len(slices.Compact(regionSums(s, clue.Cells))) <= 1
	case grid.ZipperLine:
		for i := range v {
			if i == last-i && v[i] != v[0]+v[last] || i != last-i && v[i]+v[last-i] != v[0]+v[last] {
				return false
			}
		}
		return true
	case grid.Sandwich, grid.XSum, grid.Skyscraper:
		return readingOf(clue.Rule, v) == clue.Value
	}
	for i := range s.Digits {
		for j := range s.Digits {
			if i != j && !pairObeys(s, clue, grid.CellAt(i, n), grid.CellAt(j, n)) {
				return false
			}
		}
	}
	return true
}

// pairObeys reads the rules that speak of any two cells of the board.
func pairObeys(s *grid.Sudoku, clue grid.Clue, p, q grid.Cell) bool {
	a, b := int(s.At(p)), int(s.At(q))
	down, across := abs(int(p.Row-q.Row)), abs(int(p.Col-q.Col))
	adjacent := down+across == 1
	switch clue.Rule {
	case grid.AntiKnight:
		return a != b || down*across != 2
	case grid.AntiKing:
		return a != b || max(down, across) != 1
	case grid.DisjointGroups:
		return a != b || s.Region(p) == grid.NoRegion || s.Region(q) == grid.NoRegion ||
			slices.Index(regionOf(s, p), p) != slices.Index(regionOf(s, q), q)
	case grid.NonConsecutive:
		return !adjacent || a != b+1 || hasClue(s, grid.Difference, p, q) || hasClue(s, grid.Ratio, p, q)
	case grid.NegativeRatio:
		return !adjacent || a%b != 0 || !slices.Contains(clue.Digits, grid.Digit(a/b)) ||
			hasClue(s, grid.Difference, p, q) || hasClue(s, grid.Ratio, p, q)
	case grid.NegativeXV:
		return !adjacent || a+b != 5 && a+b != 10 || hasClue(s, grid.XV, p, q)
	case grid.Maximum:
		return !adjacent || p != clue.Cells[0] || a > b || hasClue(s, grid.Maximum, q, q)
	case grid.Minimum:
		return !adjacent || p != clue.Cells[0] || a < b || hasClue(s, grid.Minimum, q, q)
	}
	panic("no reading of " + clue.Rule)
}

// readingOf returns the number that an outside clue on the digits v would show.
func readingOf(rule grid.Rule, v []int) int {
	switch rule {
	case grid.Sandwich:
		i, j := slices.Index(v, 1), slices.Index(v, len(v))
		return sum(v[min(i, j)+1 : max(i, j)])
	case grid.XSum:
		return sum(v[:v[0]])
	}
	seen := 0
	for i := range v {
		if v[i] == slices.Max(v[:i+1]) {
			seen++
		}
	}
	return seen
}

func regionSums(s *grid.Sudoku, line []grid.Cell) []int {
	var sums []int
	for i, c := range line {
		switch {
		case s.Region(c) == grid.NoRegion:
		case i > 0 && s.Region(c) == s.Region(line[i-1]):
			sums[len(sums)-1] += int(s.At(c))
		default:
			sums = append(sums, int(s.At(c)))
		}
	}
	return sums
}

func hasClue(s *grid.Sudoku, rule grid.Rule, p, q grid.Cell) bool {
	return slices.ContainsFunc(s.Clues, func(c grid.Clue) bool {
		return c.Rule == rule && slices.Contains(c.Cells, p) && slices.Contains(c.Cells, q)
	})
}

func regionOf(s *grid.Sudoku, c grid.Cell) []grid.Cell {
	return s.Cells(grid.House{Rule: grid.Region, Index: s.Region(c)})
}

func valuesAt(s *grid.Sudoku, cells []grid.Cell) []int {
	values := make([]int, len(cells))
	for i, c := range cells {
		values[i] = int(s.At(c))
	}
	return values
}

// within reports whether holds is true of all values at most steps apart.
func within(v []int, steps int, holds func(a, b int) bool) bool {
	for i := range v {
		for j := max(0, i-steps); j < i; j++ {
			if !holds(v[j], v[i]) {
				return false
			}
		}
	}
	return true
}

func differ(a, b int) bool { return a != b }

func abs(n int) int { return max(n, -n) }

func sum(v []int) (total int) {
	for _, d := range v {
		total += d
	}
	return total
}
