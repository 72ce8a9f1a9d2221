package parse

import (
	"strconv"
	"strings"

	"github.com/gridjudge/gridjudge/grid"
)

// siteOf returns the reader for a link to a solver's site, or nil.
func siteOf(address string) func(address string) Paste {
	if strings.HasPrefix(address, coachPrefix) {
		return readCoachCode
	}
	host, _ := splitLink(address)
	at := func(domain string) bool {
		sub := len(host) - len(domain)
		return sub >= 0 && strings.EqualFold(host[sub:], domain) && (sub == 0 || host[sub-1] == '.')
	}
	switch {
	case at("sudokuwiki.org"):
		return readSudokuWiki
	case at("sudokuexchange.com"):
		return readSudokuExchange
	case at("sudoku.coach"):
		return readCoach
	}
	return nil
}

func splitLink(address string) (host, rest string) {
	if scheme, after, found := strings.Cut(address, "://"); found && letterRun(scheme) == len(scheme) {
		address = after
	}
	host, rest, _ = strings.Cut(address, "/")
	return host, rest
}

// parameter returns a link's path, and the raw value of one of its parameters.
func parameter(address, name string) (path, value string, found bool) {
	_, rest := splitLink(address)
	rest, _, _ = strings.Cut(rest, "#")
	path, query, _ := strings.Cut(rest, "?")
	for pair := range strings.SplitSeq(query, "&") {
		if value, found = strings.CutPrefix(pair, name+"="); found {
			return path, value, true
		}
	}
	return path, "", false
}

func noGridInLink() Paste {
	return Paste{Err: refusal(NoBoard, Sudoku, "the link holds no grid; post the puzzle's 81 digits instead")}
}

func wrongCount(cells int) Paste {
	return unreadable("the link holds %d cells, %d needed; copy it again, whole", cells, classicCells)
}

func damagedAt(cell int) Paste {
	return unreadable("the link is damaged at %s; copy it again", grid.CellAt(min(cell, classicCells-1), classic.size))
}

// readLinkCells reads 81 digits and blanks, and perhaps a sentence's full stop.
func readLinkCells(cells string) Paste {
	if bare := strings.TrimRight(cells, "."); !strings.Contains(bare, ".") && (len(bare) == classicCells || strings.ContainsAny(bare, "0_")) {
		cells = bare
	}
	if len(cells) != classicCells {
		return wrongCount(len(cells))
	}
	board := grid.NewSudoku(classic.size)
	for i := range cells {
		if !readDigit(board, i, cells[i:i+1]) && !only(cells[i:i+1], "0._") {
			return damagedAt(i)
		}
	}
	return Paste{Sudoku: board}
}

func readSudokuWiki(address string) Paste {
	const classicHeader = "S9B"
	path, value, found := parameter(address, "bd")
	pairs := strings.TrimRight(value, "._")
	switch path = strings.ToLower(path); {
	case !found:
		return noGridInLink()
	case path != "" && !strings.HasPrefix(path, "sudoku.") && !strings.HasPrefix(path, "sudokuprint"),
		pairs != "" && pairs[0]-'A' < 26 && !strings.HasPrefix(pairs, classicHeader):
		return unreadable("the link is to a SudokuWiki puzzle that is no classic 9×9; post it as an f-puzzles link")
	case strings.HasPrefix(pairs, classicHeader):
		return readPairs(pairs[len(classicHeader):], 36, readNumberedCell)
	case len(pairs) == 2*classicCells || len(pairs) > classicCells+fewCells && !only(pairs, "0123456789._"):
		return readPairs(pairs, 32, readBitCell)
	}
	return readLinkCells(value)
}

// readPairs reads a board from one two-digit number a cell.
func readPairs(pairs string, base int, read func(board *grid.Sudoku, i, value int) bool) Paste {
	if len(pairs) != 2*classicCells {
		return unreadable("the link holds %d characters of cells, %d needed; copy it again, whole", len(pairs), 2*classicCells)
	}
	board := grid.NewSudoku(classic.size)
	board.Placed = make([]bool, classicCells)
	for i := range classicCells {
		if value, err := strconv.ParseUint(pairs[2*i:2*i+2], base, 16); err != nil || !read(board, i, int(value)) {
			return damagedAt(i)
		}
	}
	return Paste{Sudoku: board}
}

// readNumberedCell reads 1-9 as a given, 10-18 as the player's digit, and more
// as 18 plus a set of candidates.
func readNumberedCell(board *grid.Sudoku, i, value int) bool {
	switch size := classic.size; {
	case value <= size:
		board.Digits[i] = grid.Digit(value)
	case value <= 2*size:
		board.Digits[i], board.Placed[i] = grid.Digit(value-size), true
	case value-2*size <= int(grid.AllDigits(size)):
		setCandidates(board, i, grid.DigitSet(value-2*size), false)
	default:
		return false
	}
	return true
}

// readBitCell reads bit 0 as "is a given", and the others as digits.
func readBitCell(board *grid.Sudoku, i, value int) bool {
	given := value&1 == 1
	setCandidates(board, i, grid.DigitSet(value>>1), true)
	board.Placed[i] = !given && board.Digits[i] != 0
	return !given || board.Digits[i] != 0
}

// exchangeAlphabet gives each character a cell, its index mod 10, and then its
// index div 10 blanks.
const exchangeAlphabet = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx"

func readSudokuExchange(address string) Paste {
	_, value, found := parameter(address, "s")
	if !found {
		return noGridInLink()
	}
	if only(value, "0123456789.") {
		return readLinkCells(value)
	}
	var cells []byte
	for _, c := range []byte(strings.TrimRight(value, "._")) {
		n := strings.IndexByte(exchangeAlphabet, c)
		if n < 0 {
			return damagedAt(len(cells))
		}
		cells = append(append(cells, exchangeAlphabet[n%10]), "00000"[:n/10]...)
	}
	return readLinkCells(string(cells))
}
