package moderate

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"slices"
	"time"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/fingerprint"
)

// A Hash stands for a completed grid within one server. It is stored.
type Hash [16]byte

func hashOf(server string, solution grid.Digits) Hash {
	sum := sha256.Sum256([]byte(server + ":" + solution.String()))
	return Hash(sum[:])
}

// Cells is a set of cells, a bit each in reading order from the lowest bit of
// the first byte. It is stored.
type Cells []byte

func filledCells(digits grid.Digits) Cells {
	cells := make(Cells, (len(digits)+7)/8)
	for i, d := range digits {
		cells[i/8] |= byte(min(d, 1)) << (i % 8)
	}
	return cells
}

// extends reports whether c holds all of other, and more.
func (c Cells) extends(other Cells) bool {
	return slices.EqualFunc(c, other, func(a, b byte) bool { return a&b == b }) && !bytes.Equal(c, other)
}

// A Puzzle is what is remembered of a unique, unfinished sudoku.
type Puzzle struct {
	Fingerprint fingerprint.ID
	Solution    Hash
	// Filled tells this puzzle from a player's progress on it.
	Filled Cells
	Posted time.Time
}

// A Sighting is a post that holds a puzzle.
type Sighting struct {
	Ref
	Author string
	Posted time.Time
}

// History is what other posts say of a post's boards.
type History struct {
	// Earliest is each puzzle's first sighting in the channel and its threads.
	Earliest map[fingerprint.ID]Sighting
	// Guarded holds the solutions of puzzles lately posted in the server's
	// watched channels, each with the filled cells of those puzzles.
	Guarded map[Hash][]Cells
}

// A Post is one revision of a message, with its notable boards.
type Post struct {
	Ref
	Author  string
	Created time.Time
	// Edited is zero until the first edit. Both times are whole milliseconds.
	Edited time.Time
	Boards []Board
	// Previous is what was recorded of this post before, or nil.
	Previous *Record

	// Exempt is set for bots, webhooks and members with an exempt role.
	Exempt bool
	// OpensThread is set when removing the post would behead a thread.
	OpensThread bool
}

// Puzzles returns the puzzles to remember of the post, each once.
func (p *Post) Puzzles() []Puzzle {
	var puzzles []Puzzle
	listed := map[string]bool{}
	for _, b := range p.Boards {
		if !b.isPuzzle() {
			continue
		}
		if key := string(b.Judged.Fingerprint[:]) + b.Judged.Solution.String(); !listed[key] {
			puzzles, listed[key] = append(puzzles, p.puzzle(b)), true
		}
	}
	return puzzles
}

func (p *Post) puzzle(b Board) Puzzle {
	id := *b.Judged.Fingerprint
	return Puzzle{
		Fingerprint: id,
		Solution:    hashOf(p.Server, b.Judged.Solution),
		Filled:      filledCells(b.Judged.Sudoku.Digits),
		Posted:      p.posted(id),
	}
}

// posted dates a puzzle that was edited in from that edit, so that nobody
// becomes its first poster by editing an old post.
func (p *Post) posted(id fingerprint.ID) time.Time {
	if p.Previous == nil || p.Edited.IsZero() {
		return p.Created
	}
	if at, known := p.Previous.Posted[id]; known {
		return at
	}
	return p.Edited
}

// BareSolutions returns the hashes of the post's completed grids that are
// outside spoiler bars.
func (p *Post) BareSolutions() []Hash {
	var hashes []Hash
	for _, b := range p.Boards {
		if b.isBareSolution() {
			hashes = append(hashes, hashOf(p.Server, b.Posted.Sudoku.Digits))
		}
	}
	return hashes
}

// spoilers returns the boards that give away a guarded solution, or the
// solution of a puzzle beside them.
func (p *Post) spoilers(history History) map[Board]bool {
	beside := map[Hash]bool{}
	for _, puzzle := range p.Puzzles() {
		beside[puzzle.Solution] = true
	}
	spoilers := map[Board]bool{}
	for _, b := range p.Boards {
		if !b.isBareSolution() {
			continue
		}
		if hash := hashOf(p.Server, b.Posted.Sudoku.Digits); beside[hash] || history.Guarded[hash] != nil {
			spoilers[b] = true
		}
	}
	return spoilers
}

// Original returns the post that b repeats, if another member posted it first.
func (p *Post) Original(b Board, history History) (Sighting, bool) {
	if !b.isPuzzle() || b.InProgress() {
		return Sighting{}, false
	}
	puzzle := p.puzzle(b)
	first, seen := history.Earliest[puzzle.Fingerprint]
	// Two players stuck at the same point of one puzzle post the same grid.
	progress := slices.ContainsFunc(history.Guarded[puzzle.Solution], puzzle.Filled.extends)
	later := cmp.Or(first.Posted.Compare(puzzle.Posted), CompareIDs(first.ID, p.ID)) > 0
	return first, seen && !progress && !later && first.Author != p.Author
}
