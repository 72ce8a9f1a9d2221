package solve

import (
	"math/bits"

	"github.com/gridjudge/gridjudge/grid"
)

// squares is a set of tic-tac-toe squares. Written in octal, each digit is a row.
type squares uint16

const allSquares squares = 0o777

func squaresOf(t grid.TicTacToe, m grid.Mark) (s squares) {
	for i, mark := range t {
		if mark == m {
			s |= 1 << i
		}
	}
	return s
}

func square(c grid.Cell) squares { return 1 << c.Index(grid.TicTacToeSize) }

func (s squares) hasLine() bool {
	const falling, rising = 0o421, 0o124
	row, column := s&(s>>1)&(s>>2)&0o111, s&(s>>3)&(s>>6)
	return row|column != 0 || s&falling == falling || s&rising == rising
}

// MoveOrder returns one order of moves that reaches t when first opens, or nil
// if no game does.
func MoveOrder(t grid.TicTacToe, first grid.Mark) []grid.Cell {
	opener, other := t.Cells(first), t.Cells(first.Opponent())
	if lead := len(opener) - len(other); lead != 0 && lead != 1 {
		return nil
	}
	moves := make([]grid.Cell, len(opener)+len(other))
	for i := range moves {
		moves[i] = [2][]grid.Cell{opener, other}[i%2][i/2]
	}
	// Any order will do as long as no line stands before the last move.
	last := len(moves) - 1
	for i := last; i >= 0; i -= 2 {
		before := ^square(moves[i])
		if !(squaresOf(t, grid.X) & before).hasLine() && !(squaresOf(t, grid.O) & before).hasLine() {
			moves[i], moves[last] = moves[last], moves[i]
			return moves
		}
	}
	return nil
}

// A Play is how a game ends when both sides play their best.
type Play struct {
	// Winner is Blank for a draw.
	Winner grid.Mark
	// Moves lists every move that keeps that result; none if the game is over.
	Moves []grid.Cell
}

// An outcome is a game's result for the player to move.
type outcome int

const (
	loss outcome = iota - 1
	draw
	win
)

// BestPlay plays out the valid board t, with toMove to move.
func BestPlay(t grid.TicTacToe, toMove grid.Mark) Play {
	mine, theirs := squaresOf(t, toMove), squaresOf(t, toMove.Opponent())
	switch {
	case mine.hasLine():
		return Play{Winner: toMove}
	case theirs.hasLine():
		return Play{Winner: toMove.Opponent()}
	}
	var play Play
	best := playOut(mine, theirs, loss, win)
	for _, c := range t.Cells(grid.Blank) {
		if -playOut(theirs, mine|square(c), -best, 1-best) >= best {
			play.Moves = append(play.Moves, c)
		}
	}
	switch best {
	case win:
		play.Winner = toMove
	case loss:
		play.Winner = toMove.Opponent()
	}
	return play
}

// playOut returns the outcome for the player to move, by alpha-beta search: a
// result below floor or above ceiling need not be exact.
func playOut(mine, theirs squares, floor, ceiling outcome) outcome {
	moves := allSquares &^ (mine | theirs)
	switch {
	case theirs.hasLine():
		return loss
	case moves == 0:
		return draw
	case mine.completions(moves) != 0:
		return win
	}
	if blocks := theirs.completions(moves); blocks != 0 {
		moves = blocks
	}
	for ; moves != 0 && floor < ceiling; moves &= moves - 1 {
		floor = max(floor, -playOut(theirs, mine|moves&-moves, -ceiling, -floor))
	}
	return floor
}

// completions returns the moves that would give s a line.
func (s squares) completions(moves squares) (winning squares) {
	if bits.OnesCount16(uint16(s)) < 2 {
		return 0
	}
	for ; moves != 0; moves &= moves - 1 {
		if move := moves & -moves; (s | move).hasLine() {
			winning |= move
		}
	}
	return winning
}
