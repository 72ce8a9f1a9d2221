package rule

import "github.com/gridjudge/gridjudge/grid"

// A builder collects the constraints of one clue.
type builder struct {
	board       *grid.Sudoku
	size        int
	constraints []Constraint
}

func (b *builder) add(c Constraint) { b.constraints = append(b.constraints, c) }

func (b *builder) index(c grid.Cell) Index { return Index(c.Index(b.size)) }

func (b *builder) indexes(cells []grid.Cell) []Index {
	indexes := make([]Index, len(cells))
	for i, c := range cells {
		indexes[i] = b.index(c)
	}
	return indexes
}

func (b *builder) onBoard(c grid.Cell) bool {
	return c.Row >= 0 && c.Col >= 0 && int(c.Row) < b.size && int(c.Col) < b.size
}
