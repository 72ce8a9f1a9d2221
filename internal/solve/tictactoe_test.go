package solve_test

import (
	"slices"
	"testing"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/solve"
	"github.com/gridjudge/gridjudge/validate"
)

func allTicTacToes() (boards []grid.TicTacToe) {
	for code := range 19683 {
		var board grid.TicTacToe
		for i := range board {
			board[i], code = grid.Mark(code%3), code/3
		}
		boards = append(boards, board)
	}
	return boards
}

func winnerOf(board grid.TicTacToe) grid.Mark {
	for _, m := range []grid.Mark{grid.X, grid.O} {
		if board.Lines(m) != nil {
			return m
		}
	}
	return grid.Blank
}

func TestMoveOrderReachesExactlyTheValidBoards(t *testing.T) {
	for _, first := range []grid.Mark{grid.X, grid.O} {
		for _, want := range allTicTacToes() {
			moves := solve.MoveOrder(want, first)
			if validate.TicTacToe(want, first) != nil {
				if moves != nil {
					t.Fatalf("MoveOrder(%v, %v) = %v on an invalid board", want, first, moves)
				}
				continue
			}
			var board grid.TicTacToe
			turn := first
			for _, c := range moves {
				if winnerOf(board) != grid.Blank || board.At(c) != grid.Blank {
					t.Fatalf("MoveOrder(%v, %v) = %v: %v is illegal", want, first, moves, c)
				}
				board[c.Index(grid.TicTacToeSize)], turn = turn, turn.Opponent()
			}
			if board != want {
				t.Fatalf("MoveOrder(%v, %v) = %v, which reaches %v", want, first, moves, board)
			}
		}
	}
}

// minimax tries every game, and notes the best play on each board that it meets.
func minimax(board grid.TicTacToe, toMove grid.Mark, plays map[grid.TicTacToe]solve.Play) solve.Play {
	if play, ok := plays[board]; ok {
		return play
	}
	play := solve.Play{Winner: winnerOf(board)}
	if play.Winner == grid.Blank {
		movesByWinner := map[grid.Mark][]grid.Cell{}
		for _, c := range board.Cells(grid.Blank) {
			next := board
			next[c.Index(grid.TicTacToeSize)] = toMove
			winner := minimax(next, toMove.Opponent(), plays).Winner
			movesByWinner[winner] = append(movesByWinner[winner], c)
		}
		for _, winner := range []grid.Mark{toMove.Opponent(), grid.Blank, toMove} {
			if moves := movesByWinner[winner]; moves != nil {
				play = solve.Play{Winner: winner, Moves: moves}
			}
		}
	}
	plays[board] = play
	return play
}

func TestBestPlayMatchesMinimaxOnEveryBoard(t *testing.T) {
	for _, first := range []grid.Mark{grid.X, grid.O} {
		plays := map[grid.TicTacToe]solve.Play{}
		minimax(grid.TicTacToe{}, first, plays)
		if len(plays) != 5478 {
			t.Fatalf("met %d boards; want 5478", len(plays))
		}
		for board, want := range plays {
			toMove := first
			if board.Count(grid.X) != board.Count(grid.O) {
				toMove = first.Opponent()
			}
			if got := solve.BestPlay(board, toMove); got.Winner != want.Winner || !slices.Equal(got.Moves, want.Moves) {
				t.Fatalf("BestPlay(%v, %v) = %v; want %v", board, toMove, got, want)
			}
		}
	}
}

func BenchmarkBestPlayOnAnEmptyBoard(b *testing.B) {
	for b.Loop() {
		solve.BestPlay(grid.TicTacToe{}, grid.X)
	}
}
