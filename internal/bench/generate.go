package main

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/e2e"
	"github.com/gridjudge/gridjudge/internal/puzzletest"
	"github.com/gridjudge/gridjudge/internal/rate"
	"github.com/gridjudge/gridjudge/internal/rule/ruletest"
	"github.com/gridjudge/gridjudge/internal/solve"
	"github.com/gridjudge/gridjudge/internal/work"
)

// solved finds a classic puzzle's solution with the tests' plain solver.
func solved(line string) item {
	puzzle := puzzletest.Sudoku(line)
	return classicItem(puzzle, puzzle.With(puzzletest.Solutions(puzzle, 1)[0]))
}

func everyday(rng *rand.Rand) item { return solved(e2e.Everyday(rng, 1)[0]) }

// hardLevel is the least rating of a hard puzzle: one that needs chains.
const hardLevel rate.Level = 70

func hard(rng *rand.Rand) item {
	for {
		if puzzle, solution := puzzletest.Unique(rng); rate.Rate(puzzle.Digits, ample()).Level >= hardLevel {
			return classicItem(puzzle, solution)
		}
	}
}

func ample() *work.Budget { return new(20 * work.Second) }

func full(rng *rand.Rand) item {
	solution := puzzletest.Solved(rng)
	return classicItem(solution, solution)
}

// withWrongDigit adds a wrong digit to a unique puzzle, one that keeps the rules or one that doesn't.
func withWrongDigit(valid bool) func(*rand.Rand) item {
	return func(rng *rand.Rand) item {
		puzzle, solution := puzzletest.Unique(rng)
		for {
			i, d := rng.IntN(len(puzzle.Digits)), grid.Digit(1+rng.IntN(puzzle.Size))
			if puzzle.Digits[i] == 0 && d != solution.Digits[i] && candidates(puzzle, i).Has(d) == valid {
				puzzle.Digits[i] = d
				return classicItem(puzzle, solution)
			}
		}
	}
}

// candidates returns the digits that no peer of a cell holds.
func candidates(s *grid.Sudoku, cell int) grid.DigitSet {
	free, at := grid.AllDigits(s.Size), grid.CellAt(cell, s.Size)
	for i, d := range s.Digits {
		if c := grid.CellAt(i, s.Size); d != 0 && (c.Row == at.Row || c.Col == at.Col || s.Region(c) == s.Region(at)) {
			free &^= d.Set()
		}
	}
	return free
}

// ambiguous takes a given from a puzzle that has none to spare.
func ambiguous(rng *rand.Rand) item {
	puzzle, solution := puzzletest.Unique(rng)
	puzzle.Digits[slices.IndexFunc(puzzle.Digits, func(d grid.Digit) bool { return d != 0 })] = 0
	return classicItem(puzzle, solution)
}

// stubborn has no solution, which takes most solvers long to see.
func stubborn(*rand.Rand) item {
	board := puzzletest.Sudoku(".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........")
	return classicItem(board, grid.NewSudoku(board.Size))
}

// variant adds clues to a full grid, then takes out every given whose loss a
// short search shows to be harmless.
func variant(size, clues int) func(*rand.Rand) item {
	return func(rng *rand.Rand) item {
		solution := ruletest.FullBoard(rng, size)
		solution.Regions = nil
		ruletest.AddClues(rng, solution, clues, puzzletest.LinkRules()...)
		puzzle := solution.Givens()
		for _, i := range rng.Perm(len(puzzle.Digits)) {
			puzzle.Digits[i] = 0
			if count, complete := solve.Count(puzzle, 2, new(5*work.Millisecond), nil); count > 1 || !complete {
				puzzle.Digits[i] = solution.Digits[i]
			}
		}
		return item{text: puzzletest.Link(puzzle), sudoku: puzzle, solution: solution}
	}
}

// openGame plays two or four moves, so that X is to move and nobody has won.
func openGame(rng *rand.Rand) (it item) {
	for move, square := range rng.Perm(len(it.game))[:2+2*rng.IntN(2)] {
		it.game[square] = []grid.Mark{grid.X, grid.O}[move%2]
	}
	cells := it.game.String()
	it.text = cells[:3] + "/" + cells[3:6] + "/" + cells[6:]
	return it
}

func chatMessage(rng *rand.Rand) item {
	words := strings.Fields("I think the a puzzle is that box row you it not so hard today, stuck thanks! 🙂 why? " +
		"r4c7 must be 5 or 9 took 12:34 X-wing <@249487437674068660> **nice** https://example.com/daily/2025")
	message := make([]string, 3+rng.IntN(20))
	for i := range message {
		message[i] = words[rng.IntN(len(words))]
	}
	return item{text: strings.Join(message, " ")}
}
