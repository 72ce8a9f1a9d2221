package rule

import (
	"iter"
	"slices"

	"github.com/gridjudge/gridjudge/grid"
)

// Each list holds one of every two opposite moves.
var (
	straightMoves = []grid.Cell{{Col: 1}, {Row: 1}}
	diagonalMoves = []grid.Cell{{Row: 1, Col: -1}, {Row: 1, Col: 1}}
	knightMoves   = []grid.Cell{{Row: 1, Col: -2}, {Row: 1, Col: 2}, {Row: 2, Col: -1}, {Row: 2, Col: 1}}
)

// Houses returns the cells of every row, column and region, in reading order.
func Houses(s *grid.Sudoku) [][]Index {
	houses, cells := make([][]Index, 3*s.Size), make([]Index, 3*len(s.Digits))
	for h := range houses {
		houses[h] = cells[h*s.Size : h*s.Size : (h+1)*s.Size]
	}
	for i := range s.Digits {
		c := grid.CellAt(i, s.Size)
		join := func(h int) { houses[h] = append(houses[h], Index(i)) }
		join(int(c.Row))
		join(s.Size + int(c.Col))
		if region := s.Region(c); region != grid.NoRegion {
			join(2*s.Size + region)
		}
	}
	return slices.DeleteFunc(houses, func(house []Index) bool { return len(house) == 0 })
}

// apart yields every two cells that are one of moves apart.
func (b *builder) apart(moves []grid.Cell) iter.Seq2[grid.Cell, grid.Cell] {
	return func(yield func(grid.Cell, grid.Cell) bool) {
		for i := range b.board.Digits {
			from := grid.CellAt(i, b.size)
			for _, move := range moves {
				if to := (grid.Cell{Row: from.Row + move.Row, Col: from.Col + move.Col}); b.onBoard(to) && !yield(from, to) {
					return
				}
			}
		}
	}
}

// distinctApart leaves out cells of one region, as a repeat there is the region's fault.
func (b *builder) distinctApart(moves []grid.Cell) {
	for x, y := range b.apart(moves) {
		if region := b.board.Region(x); region == grid.NoRegion || region != b.board.Region(y) {
			b.add(&Distinct{scope{b.index(x), b.index(y)}})
		}
	}
}

func (b *builder) disjointGroups() {
	groups := make([]scope, b.size)
	for _, region := range Houses(b.board)[2*b.size:] {
		for place, i := range region[:min(len(region), b.size)] {
			groups[place] = append(groups[place], i)
		}
	}
	for _, group := range groups {
		b.add(&Distinct{group})
	}
}

// unmarked relates all neighbours that have no clue of the rules marks between them.
func (b *builder) unmarked(marks []grid.Rule, holds func(x, y int) bool) {
	marked := map[[2]grid.Cell]bool{}
	for _, clue := range b.board.Clues {
		if slices.Contains(marks, clue.Rule) {
			marked[[2]grid.Cell{clue.Cells[0], clue.Cells[1]}] = true
			marked[[2]grid.Cell{clue.Cells[1], clue.Cells[0]}] = true
		}
	}
	link := newLink(b.size, holds)
	for x, y := range b.apart(straightMoves) {
		if !marked[[2]grid.Cell{x, y}] {
			b.pair(b.index(x), b.index(y), link)
		}
	}
}

// extreme relates the cell of clue to each neighbour that has no such clue.
func (b *builder) extreme(clue *grid.Clue, holds func(x, neighbour int) bool) {
	at, link := clue.Cells[0], newLink(b.size, holds)
	neighbours := []grid.Cell{
		{Row: at.Row - 1, Col: at.Col}, {Row: at.Row, Col: at.Col - 1},
		{Row: at.Row, Col: at.Col + 1}, {Row: at.Row + 1, Col: at.Col},
	}
	for i := range b.board.Clues {
		if other := &b.board.Clues[i]; other.Rule == clue.Rule {
			neighbours = slices.DeleteFunc(neighbours, func(c grid.Cell) bool { return c == other.Cells[0] })
		}
	}
	for _, neighbour := range neighbours {
		if b.onBoard(neighbour) {
			b.pair(b.index(at), b.index(neighbour), link)
		}
	}
}

// indexer makes digit V, at place P of house, put digit P at place V.
func (b *builder) indexer(at Index, house grid.House) {
	cells := b.indexes(b.board.Cells(house))
	own := slices.Index(cells, at) + 1
	for i, target := range cells {
		if target != at {
			b.pair(at, target, newLink(b.size, func(x, y int) bool { return x != i+1 || y == own }))
		}
	}
}
