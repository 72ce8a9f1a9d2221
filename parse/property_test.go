package parse_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gridjudge/gridjudge/parse"
)

var mixes = flag.Int("mixes", 1000, "random pastes for each property")

// A mix is a board printed in a random layout, blank, script and wrapping.
type mix struct {
	text, recipe string
	layout       string
	hidden, flat bool
}

type printer struct {
	*rand.Rand
	game      parse.Game
	band, box int
	layouts   []layout
	scripts   []script
}

func sudokuPrinter(r *rand.Rand) printer {
	return printer{r, parse.Sudoku, 3, 3, sudokuLayouts, sudokuScripts}
}

func ticTacToePrinter(r *rand.Rand) printer {
	return printer{r, parse.TicTacToe, 1, 3, ticTacToeLayouts, ticTacToeScripts}
}

func (p printer) board() table {
	if p.game == parse.TicTacToe {
		return randomTicTacToe(p.Rand)
	}
	area := p.band * p.box * p.band * p.box
	return randomSolution(p.Rand, p.band, p.box).keep(p.Rand, pick(p.Rand, area/4+1, area/3, area/3, area/2, area*3/4, area))
}

func (p printer) mix(t table) mix {
	l, w := pick(p.Rand, p.layouts...), pick(p.Rand, wrappings...)
	s := script{"plain", pick(p.Rand, l.blanks...), func(cell string) string { return cell }}
	if l.emoji && len(p.scripts) > 0 && p.IntN(3) == 0 {
		s = pick(p.Rand, p.scripts...)
	}
	text := l.print(t.restyle(func(cell string) string {
		if cell == "." {
			return s.blank
		}
		return s.mark(cell)
	}), p.band, p.box)
	if strings.Contains(text, "||") || w.name == "bold" && strings.Contains(text, "*") || s.name == "hidden cells" && strings.Contains(l.name, "bars") {
		w = wrappings[p.IntN(3)]
	}
	m := mix{text: w.wrap(text), layout: l.name, hidden: w.hides || s.name == "hidden cells" && w.name == "bare", flat: p.IntN(3) == 0}
	m.recipe = fmt.Sprintf("%s, %s, blank %q, %s, flat %t", l.name, s.name, s.blank, w.name, m.flat)
	if p.IntN(5) == 0 {
		m.text = strings.NewReplacer("...", "…", "--", "—", `"`, "”", "'", "’").Replace(m.text)
	}
	return m
}

// post puts chatter round boards, and then does to them what a client does.
func (p printer) post(flat bool, boards ...string) string {
	text := pick(p.Rand, chatterBefore...) + pick(p.Rand, "\n", "\n", " ") + strings.Join(boards, pick(p.Rand, "\n\nNext:\n", "\nand no. 2 is\n")) +
		pick(p.Rand, "\n", "\n", " ") + pick(p.Rand, chatterAfter...)
	if text = strings.TrimSpace(text); flat {
		return strings.NewReplacer("\r\n", " ", "\n", " ").Replace(text)
	}
	return text
}

// forMixes runs check on seeded pastes of both games.
func forMixes(t *testing.T, check func(p printer) (complaint string)) {
	t.Helper()
	failures := 0
	for seed := range *mixes {
		r := rand.New(rand.NewPCG(uint64(seed), 1))
		if complaint := check(pick(r, sudokuPrinter, sudokuPrinter, ticTacToePrinter)(r)); complaint != "" {
			if t.Errorf("seed %d: %s", seed, complaint); failures > *mixes/5 {
				t.FailNow()
			}
			failures++
		}
	}
}

// readsAs returns a complaint unless text gives just the wanted boards, or says
// that it is ambiguous.
func readsAs(m mix, text string, game parse.Game, want ...string) string {
	pastes := parse.Text(text, game)
	got := summary(pastes)
	switch {
	case slices.Equal(got, want) && (!m.hidden || pastes[0].Spoiler):
		return ""
	case slices.Equal(got, want):
		return fmt.Sprintf("LEAK {%s} %q", m.recipe, text)
	case m.flat && slices.ContainsFunc(pastes, func(p parse.Paste) bool { return p.Err != nil && p.Err.Problem == parse.Ambiguous }):
		return ""
	case slices.ContainsFunc(got, func(cells string) bool { return cells[0] != '!' && !slices.Contains(want, cells) }):
		return fmt.Sprintf("MISREAD {%s} game %d %q as %q, want %q", m.recipe, game, text, got, want)
	}
	return fmt.Sprintf("unread {%s} game %d %q as %q", m.recipe, game, text, got)
}

func TestAnyMixReadsBack(t *testing.T) {
	forMixes(t, func(p printer) string {
		board := p.board()
		m := p.mix(board)
		game := p.game
		if p.IntN(2) == 0 && !resemblesChat(board) {
			game = parse.AnyGame
		}
		return readsAs(m, p.post(m.flat, m.text), game, board.String())
	})
}

// resemblesChat is true of boards that can be a sign-off or a row of faces.
func resemblesChat(t table) bool {
	cells := t.String()
	return len(t) == 3 && (strings.HasPrefix(cells, "XOXO") || !strings.Contains(strings.TrimRight(cells, "."), ".") ||
		!slices.ContainsFunc(t, func(row []string) bool { return row[0] != row[2] }))
}

func TestSeveralBoardsReadInOrder(t *testing.T) {
	forMixes(t, func(p printer) string {
		first, second := p.board(), p.board()
		m, n := p.mix(first), p.mix(second)
		m.recipe += " + " + n.recipe
		text := p.post(m.flat, m.text, n.text)
		if !m.flat && p.IntN(2) == 0 {
			text = m.text + "\n\n" + n.text
		}
		return readsAs(m, text, p.game, first.String(), second.String())
	})
}

func TestOtherSizesReadBack(t *testing.T) {
	forMixes(t, func(p printer) string {
		shape := pick(p.Rand, [2]int{2, 2}, [2]int{2, 3}, [2]int{2, 2}, [2]int{2, 3}, [2]int{4, 4})
		p = printer{p.Rand, parse.Sudoku, shape[0], shape[1], anySize, nil}
		board := p.board()
		m := p.mix(board)
		return readsAs(m, p.post(m.flat, m.text), parse.Sudoku, board.String())
	})
}

// damage drops or adds a cell or a row, and returns the row that it changed.
func (p printer) damage(t table) (damaged table, row int, how string) {
	row, col := p.IntN(len(t)), p.IntN(len(t))
	switch how = pick(p.Rand, "drop cell", "add cell", "drop row", "add row"); how {
	case "drop cell":
		t[row] = slices.Delete(slices.Clone(t[row]), col, col+1)
	case "add cell":
		t[row] = slices.Insert(slices.Clone(t[row]), col, pick(p.Rand, pick(p.Rand, t...)...))
	case "drop row":
		t = slices.Delete(t, row, row+1)
	default:
		t = slices.Insert(t, row, slices.Concat(t[row][1:], t[row][:1]))
	}
	return t, row, how
}

func TestDamageIsRefused(t *testing.T) {
	forMixes(t, func(p printer) string {
		board, row, how := p.damage(p.board())
		m := p.mix(board)
		if canBeTrimming(m, board, row) || strings.Trim(board.String(), ".") == "" || how == "add row" && strings.Trim(strings.Join(board[row], ""), ".") == "" {
			return ""
		}
		text := p.post(m.flat, m.text)
		got := summary(parse.Text(text, p.game))
		if slices.ContainsFunc(got, func(cells string) bool { return cells[0] != '!' }) {
			return fmt.Sprintf("MISREAD {%s, %s} %q as %q", m.recipe, how, text, got)
		}
		named := slices.ContainsFunc([]string{fmt.Sprintf("row %d ", row+1), "cells, ", "rows, ", " have "}, func(place string) bool {
			return strings.Contains(got[0], place)
		})
		if !named && !m.flat {
			return fmt.Sprintf("vague {%s, %s in row %d} %q as %q", m.recipe, how, row+1, text, got)
		}
		return ""
	})
}

// canBeTrimming is true where a short row looks just like one that Discord trimmed.
func canBeTrimming(m mix, t table, row int) bool {
	return strings.Contains(m.layout, "tabs") && (row == 0 || row == len(t)-1) && len(t[row]) < len(t)
}
