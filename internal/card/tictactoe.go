package card

import (
	"fmt"
	"strings"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/card/words"
	"github.com/gridjudge/gridjudge/internal/judge"
	"github.com/gridjudge/gridjudge/internal/render"
	"github.com/gridjudge/gridjudge/validate"
)

func ticTacToeHeadline(r *judge.Report) (string, Mood) {
	switch game := r.Game; {
	case game.OtherStarterFits:
		return fmt.Sprintf("Invalid, unless %v started", game.First.Opponent()), Bad
	case !r.Valid():
		return "Invalid: no game can reach this board", Bad
	case game.Winner != grid.Blank:
		return fmt.Sprintf("Valid: %v has won", game.Winner), Good
	case game.ToMove == grid.Blank:
		return "Valid: a draw", Good
	default:
		return fmt.Sprintf("Valid: %v to move", game.ToMove), Good
	}
}

func (c *Card) describeTicTacToe(r *judge.Report) {
	board, game := *r.TicTacToe, r.Game
	marks, tone := render.Marks{Moves: game.Moves}, render.Good
	var facts []string
	if r.Valid() {
		c.say(gameStanding(board, game))
		facts = gameFacts(board, game)
	} else {
		marks, tone = conflictMarks(r), render.Bad
		facts = Conflicts(r)
	}
	if facts != nil {
		c.Paragraphs = append(c.Paragraphs, Paragraph{Items: facts})
	}
	if game.OtherStarterFits {
		other := game.First.Opponent()
		c.say(fmt.Sprintf("This board is legal only if %v started. If so, set the \"first\" option to %v.", other, other))
	}
	for _, line := range append(board.Lines(grid.X), board.Lines(grid.O)...) {
		marks.Strokes = append(marks.Strokes, render.Stroke{Line: line, Tone: tone})
	}
	c.draw(strings.Join(append([]string{ticTacToeAlt(board), c.Title}, facts...), ". ")+".", marks)
	if game.ToMove != grid.Blank {
		c.offer("Best play", AskWhy, 0)
	}
}

func gameStanding(board grid.TicTacToe, game *judge.Game) string {
	switch {
	case game.Winner != grid.Blank && len(board.Lines(game.Winner)) > 1:
		return fmt.Sprintf("%v's last move completed two lines at once. That is legal: both pass through the same square.", game.Winner)
	case game.Winner != grid.Blank:
		return fmt.Sprintf("%v made three in a row, and play stopped there.", game.Winner)
	case game.ToMove == grid.Blank:
		return "The board is full and nobody has three in a row: the game is drawn."
	default:
		return fmt.Sprintf("The game is still open, and it is %v's turn.", game.ToMove)
	}
}

func gameFacts(board grid.TicTacToe, game *judge.Game) (facts []string) {
	if game.Winner != grid.Blank {
		for _, line := range board.Lines(game.Winner) {
			facts = append(facts, "Winning line: "+words.Commas(line[:]))
		}
	}
	if len(game.Moves) > 0 {
		moves := make([]string, len(game.Moves))
		for i, cell := range game.Moves {
			moves[i] = fmt.Sprint(board.At(cell), " ", cell)
		}
		facts = append(facts, "One order of moves: "+strings.Join(moves, ", "))
	}
	return facts
}

func ticTacToeFault(r *judge.Report, f validate.Fault) string {
	board, first := *r.TicTacToe, r.Game.First
	second := first.Opponent()
	counts := fmt.Sprintf("%v has %s and %v has %d", first, words.Counted(board.Count(first), "mark"), second, board.Count(second))
	var reason string
	switch {
	case f.Rule == grid.TakeTurns:
		reason = fmt.Sprintf("Players take turns and %v moves first, so %v has as many marks as %v or one more. Here %s", first, first, second, counts)
	case f.Rule == grid.OneWinner:
		reason = "Both X and O have three in a row, but the first win ends the game"
	case board.Lines(first) != nil:
		reason = fmt.Sprintf("A win ends the game, but %v moved after %v had won: %s, where %v should be one ahead", second, first, counts, first)
	default:
		reason = fmt.Sprintf("A win ends the game, but %v moved after %v had won: %s, where they should be level", first, second, counts)
	}
	return reason + " (see " + words.Commas(f.Cells) + ")"
}

func ticTacToeAlt(board grid.TicTacToe) string {
	squares := strings.Split(board.String(), "")
	var rows []string
	for start := 0; start < len(squares); start += grid.TicTacToeSize {
		rows = append(rows, strings.Join(squares[start:start+grid.TicTacToeSize], " "))
	}
	return "Tic-tac-toe, row by row: " + strings.ReplaceAll(strings.Join(rows, "; "), ".", "blank")
}

// bestPlay says how an open game ends if neither player errs.
func bestPlay(r *judge.Report) Card {
	c := about(r, Private)
	toMove := r.Game.ToMove
	winner, moves := judge.BestPlay(r)
	c.Title, c.Mood = fmt.Sprintf("With best play, %v wins", winner), Neutral
	var text string
	switch winner {
	case toMove:
		text = fmt.Sprintf("Best for %v, forcing a win: %s.", toMove, words.Any(moves))
	case grid.Blank:
		c.Title = "With best play, it is a draw"
		text = fmt.Sprintf("Best for %v, holding the draw: %s.", toMove, words.Any(moves))
	default:
		text, moves = fmt.Sprintf("%v has no best move: every one loses unless %v errs.", toMove, winner), nil
	}
	c.say(text)
	c.draw(ticTacToeAlt(*r.TicTacToe)+". "+text, highlight(moves, render.Good))
	return c
}
