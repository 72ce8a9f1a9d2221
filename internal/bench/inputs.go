package main

import (
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/e2e"
	"github.com/gridjudge/gridjudge/internal/puzzletest"
	"github.com/gridjudge/gridjudge/internal/rate"
	"github.com/gridjudge/gridjudge/internal/rule/ruletest"
	"github.com/gridjudge/gridjudge/internal/solve"
	"github.com/gridjudge/gridjudge/internal/work"
)

// An item is one input, and what is known of it apart from the code being timed.
type item struct {
	text string
	// solution is the full grid that a sudoku was made from.
	sudoku, solution *grid.Sudoku
	game             grid.TicTacToe
}

func classicItem(sudoku, solution *grid.Sudoku) item {
	return item{text: sudoku.String(), sudoku: sudoku, solution: solution}
}

// A set is a kind of input. It gives the same n items whenever it is asked.
type set struct {
	name string
	take func(n int) []item
}

// inputs are the generated sets. Each has its own stream of random numbers, so
// that it doesn't depend on which rows are timed.
type inputs struct {
	seed   uint64
	shrink int

	everyday, hard, full, conflicted, dead, ambiguous, stubborn set
	variants, giants, games, chat                               set
}

func newInputs(seed uint64, shrink int) *inputs {
	in := &inputs{seed: seed, shrink: shrink}
	in.everyday = in.disguised(in.fresh("everyday puzzles", 300, everyday))
	in.hard = in.disguised(in.fresh("hard puzzles", 60, hard))
	in.full = in.disguised(in.fresh("full grids", 100, full))
	in.conflicted = in.disguised(in.fresh("boards with a conflict", 100, withWrongDigit(false)))
	in.dead = in.disguised(in.fresh("boards with no solution", 100, withWrongDigit(true)))
	in.ambiguous = in.disguised(in.fresh("boards with several solutions", 100, ambiguous))
	in.stubborn = in.disguised(in.fresh("Norvig's impossible grid", 1, stubborn))
	in.variants = in.fresh("9×9 variant links", 30, variant(9, 25))
	in.giants = in.fresh("16×16 variant links", 4, variant(16, 80))
	in.games = in.fresh("tic-tac-toe games", 2000, openGame)
	in.chat = in.fresh("chat messages", 2000, chatMessage)
	return in
}

func (in *inputs) random(name string) *rand.Rand {
	return rand.New(rand.NewPCG(in.seed, uint64(crc32.ChecksumIEEE([]byte(name)))))
}

// fresh makes count items when they are first needed, and repeats them past that.
func (in *inputs) fresh(name string, count int, generate func(*rand.Rand) item) set {
	return cycled(name, sync.OnceValue(func() (items []item) {
		rng := in.random(name)
		for range max(1, count/in.shrink) {
			items = append(items, generate(rng))
		}
		return items
	}))
}

func cycled(name string, pool func() []item) set {
	return set{name, func(n int) []item { return slices.Repeat(pool(), n/len(pool())+1)[:n] }}
}

// disguised shuffles and relabels each classic board, or the processor would
// learn the branches of a set that repeats.
func (in *inputs) disguised(s set) set {
	return set{s.name, func(n int) []item {
		items, rng := s.take(n), in.random("disguised "+s.name)
		for i, it := range items {
			key := rng.Uint64()
			disguise := func(s *grid.Sudoku) *grid.Sudoku { return puzzletest.Disguise(rand.New(rand.NewPCG(key, 0)), s) }
			items[i] = classicItem(disguise(it.sudoku), disguise(it.solution))
		}
		return items
	}}
}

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
