package render

import (
	"testing"

	"github.com/gridjudge/gridjudge/grid"
)

func wonGame() (grid.TicTacToe, Marks) {
	const x, o = grid.X, grid.O
	game := grid.TicTacToe{x, o, o, 0, x, o, x, 0, x}
	return game, Marks{Strokes: []Stroke{{game.Lines(x)[0], Good}}, Moves: cells(11, 12, 22, 13, 31, 23, 33)}
}

func gamePicture(t *testing.T, game grid.TicTacToe, m Marks) picture {
	t.Helper()
	return decode(t, TicTacToePNG(game, m), newLayout(grid.TicTacToeSize, surround{}))
}

func TestMarksKeepTheirShapeUnderAStroke(t *testing.T) {
	game, m := wonGame()
	p := gamePicture(t, game, m)
	for i, mark := range game {
		c := grid.CellAt(i, grid.TicTacToeSize)
		cross := p.shows(markInks[grid.X], p.centre(c))
		for _, by := range compass {
			arm := direction(by).plus(direction(by).turned()).times(0.18)
			cross = cross && p.shows(markInks[grid.X], p.near(c, arm.x, arm.y))
		}
		ring := p.shows(markInks[grid.O], p.near(c, 0.235, 0)) && p.shows(paper, p.centre(c))
		if cross != (mark == grid.X) || ring != (mark == grid.O) {
			t.Errorf("%v holds %v: cross is %v, ring is %v", c, mark, cross, ring)
		}
	}
}

func TestEachStrokeCoversOnlyItsLine(t *testing.T) {
	const x = grid.X
	for _, line := range (grid.TicTacToe{x, x, x, x, x, x, x, x, x}).Lines(x) {
		p, struck := gamePicture(t, grid.TicTacToe{}, Marks{Strokes: []Stroke{{line, Bad}}}), setOf(line[:])
		for i := range 9 {
			if c := grid.CellAt(i, 3); p.shows(highlighters[Bad], p.centre(c)) != struck.has(c) {
				t.Errorf("the stroke along %v is wrong at %v", line, c)
			}
		}
	}
}

func TestSquaresAreTintedAndOutlined(t *testing.T) {
	p := gamePicture(t, grid.TicTacToe{grid.X}, Marks{Outlines: []Area{{cells(11), Bad}}, Tints: []Area{{cells(22), Good}}})
	if !p.shows(badInk, p.near(cell(11), 0.45, 0)) || !p.shows(badInk, p.centre(cell(11))) {
		t.Error("r1c1 has no red ring and mark")
	}
	if !p.shows(goodTint, p.centre(cell(22))) || !p.shows(paper, p.near(cell(12), 0.45, 0)) {
		t.Error("r2c2 is not tinted, or r1c2 is marked")
	}
}

func TestMovesAreNumberedInOrder(t *testing.T) {
	moves := cells(22, 11, 33, 12, 13, 31, 21, 23, 32)
	p, shifted := gamePicture(t, grid.TicTacToe{}, Marks{Moves: moves}), gamePicture(t, grid.TicTacToe{}, Marks{Moves: moves[1:]})
	shapes := map[grid.Cell]string{}
	for i, c := range moves {
		shapes[c] = p.silhouette(p.rect(c))
		if i > 0 && shifted.silhouette(p.rect(c)) != shapes[moves[i-1]] {
			t.Errorf("%v does not take its number from its place in the order", c)
		}
	}
	allDiffer(t, shapes)
}
