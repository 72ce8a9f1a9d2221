package card

import (
	"cmp"
	"encoding/json"
	"math/big"
	"slices"
	"strings"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/judge"
	"github.com/gridjudge/gridjudge/parse"
)

// A packed board is its cells as one number in base 62, then its extras as JSON
// if it has any. A cell is 0, a given, or the size plus a player's digit, which
// puts a classic board in 58 characters. It holds no solution, not even a link's.
const (
	packedBase  = 62
	cellSymbols = "0123456789abcdefghijklmnopqrstuvw"
)

// extras are what few boards have. The keys are short to fit a button's id.
type extras struct {
	First   grid.Mark       `json:"t,omitempty"` // set for tic-tac-toe
	Size    int             `json:"n,omitempty"` // unless classic
	Spoiler bool            `json:"h,omitempty"`
	Line    int             `json:"l,omitempty"` // counted from zero
	Unseen  []string        `json:"u,omitempty"`
	Marks   []grid.DigitSet `json:"m,omitempty"`
	Regions []int8          `json:"r,omitempty"`
	Clues   []grid.Clue     `json:"c,omitempty"`
	Setter  *parse.Setter   `json:"s,omitempty"`
	Err     *parse.Error    `json:"e,omitempty"`
}

func pack(r *judge.Report) string {
	x := extras{Spoiler: r.Spoiler, Line: max(r.Line-1, 0), Unseen: r.Unseen, Err: r.Err}
	if r.Setter != nil {
		x.Setter = new(*r.Setter)
		x.Setter.Solution = nil
	}
	cells, size := []byte{}, grid.TicTacToeSize
	if s := r.Sudoku; s != nil {
		size, x.Marks, x.Regions, x.Clues = s.Size, s.Marks, s.Regions, s.Clues
		if size != grid.ClassicSize {
			x.Size = size
		}
		for i, d := range s.Digits {
			if d != 0 && s.Placed != nil && s.Placed[i] {
				d += grid.Digit(size)
			}
			cells = append(cells, cellSymbols[d])
		}
	} else if r.TicTacToe != nil {
		x.First = r.Game.First
		for _, mark := range r.TicTacToe {
			cells = append(cells, cellSymbols[mark])
		}
	}
	number, _ := new(big.Int).SetString("0"+string(cells), 2*size+1)
	tail, _ := json.Marshal(x) // plain data always encodes
	return number.Text(packedBase) + strings.TrimPrefix(string(tail), "{}")
}

func unpack(boards []string) (judge.Post, error) {
	if len(boards) == 0 {
		return judge.Post{}, ErrBadState
	}
	var post judge.Post
	for _, board := range boards {
		var x extras
		number, tail, hasExtras := strings.Cut(board, "{")
		if hasExtras && json.Unmarshal([]byte("{"+tail), &x) != nil {
			return judge.Post{}, ErrBadState
		}
		paste, ok := x.paste(number)
		if !ok {
			return judge.Post{}, ErrBadState
		}
		post.Pastes = append(post.Pastes, paste)
		post.Options.First = max(post.Options.First, x.First)
		if x.Unseen != nil {
			post.Options.Unseen = x.Unseen
		}
	}
	return post, nil
}

func (x extras) paste(number string) (paste parse.Paste, ok bool) {
	paste = parse.Paste{Err: x.Err, Line: x.Line + 1, Spoiler: x.Spoiler, Setter: x.Setter}
	switch size := cmp.Or(x.Size, grid.ClassicSize); {
	case x.Err != nil:
		return paste, x.Err.Cause != ""
	case x.First != grid.Blank:
		paste.TicTacToe = new(grid.TicTacToe)
		cells := unpackCells(number, grid.TicTacToeSize)
		for i, mark := range cells {
			paste.TicTacToe[i] = grid.Mark(mark)
		}
		return paste, cells != nil && max(slices.Max(paste.TicTacToe[:]), x.First) <= grid.O
	case size < grid.MinSize || size > grid.MaxSize:
		return paste, false
	default:
		s := &grid.Sudoku{Size: size, Digits: unpackCells(number, size), Marks: x.Marks, Regions: x.Regions, Clues: x.Clues}
		for i, d := range s.Digits {
			if int(d) > size {
				if s.Placed == nil {
					s.Placed = make([]bool, len(s.Digits))
				}
				s.Digits[i], s.Placed[i] = d-grid.Digit(size), true
			}
		}
		paste.Sudoku = s
		fits := func(n int) bool { return n == size*size }
		return paste, fits(len(s.Digits)) && (s.Marks == nil || fits(len(s.Marks))) && (s.Regions == nil || fits(len(s.Regions)))
	}
}

// unpackCells returns nil unless number holds a board of this size.
func unpackCells(number string, size int) grid.Digits {
	cells := make(grid.Digits, size*size)
	if len(number) > len(cells) {
		return nil
	}
	value, ok := new(big.Int).SetString(number, packedBase)
	if !ok || value.Sign() < 0 {
		return nil
	}
	symbols := value.Text(2*size + 1)
	if len(symbols) > len(cells) {
		return nil
	}
	for i, symbol := range []byte(symbols) {
		cells[len(cells)-len(symbols)+i] = grid.Digit(strings.IndexByte(cellSymbols, symbol))
	}
	return cells
}
