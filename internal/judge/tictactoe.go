package judge

import (
	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/solve"
	"github.com/gridjudge/gridjudge/validate"
)

// A Game is how a tic-tac-toe board stands.
type Game struct {
	First grid.Mark
	// OtherStarterFits is set for an invalid board that the other starter makes legal.
	OtherStarterFits bool

	// Winner is Blank until someone has a line.
	Winner grid.Mark
	// ToMove is Blank once the game is over, and on an invalid board.
	ToMove grid.Mark
	// Moves is one order of play that reaches a valid board.
	Moves []grid.Cell
}

func (r *Report) judgeTicTacToe(first grid.Mark) {
	board := *r.TicTacToe
	game := &Game{First: first}
	r.Game, r.Faults = game, validate.TicTacToe(board, first)
	if len(r.Faults) > 0 {
		game.OtherStarterFits = validate.TicTacToe(board, first.Opponent()) == nil
		return
	}

	game.Moves = solve.MoveOrder(board, first)
	next := first
	if len(game.Moves)%2 == 1 {
		next = first.Opponent()
	}
	switch last := next.Opponent(); {
	case board.Lines(last) != nil:
		game.Winner = last
	case len(game.Moves) < len(board):
		game.ToMove = next
	}
}

// BestPlay says how a tic-tac-toe game that is still open ends if neither
// player errs, and which moves keep it so. The winner of a draw is Blank.
func BestPlay(r *Report) (winner grid.Mark, moves []grid.Cell) {
	play := solve.BestPlay(*r.TicTacToe, r.Game.ToMove)
	return play.Winner, play.Moves
}
