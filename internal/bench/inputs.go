package main

import (
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/puzzletest"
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

// disguised shuffles and relabels a classic board and its solution alike.
func (it item) disguised(key uint64) item {
	disguise := func(s *grid.Sudoku) *grid.Sudoku { return puzzletest.Disguise(rand.New(rand.NewPCG(key, 0)), s) }
	return classicItem(disguise(it.sudoku), disguise(it.solution))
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

// disguised disguises each classic board, or the processor would
// learn the branches of a set that repeats.
func (in *inputs) disguised(s set) set {
	return set{s.name, func(n int) []item {
		items, rng := s.take(n), in.random("disguised "+s.name)
		for i, it := range items {
			items[i] = it.disguised(rng.Uint64())
		}
		return items
	}}
}
