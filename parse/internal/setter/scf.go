package setter

import (
	"strings"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/work"
)

const scfAlphabet = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"

// readSCF reads SudokuPad's short format for 9×9 grids. The k-th character of the
// alphabet stands for the digit k%10 and then k/10 empty cells.
func readSCF(payload string, _ *work.Budget) (Puzzle, error) {
	d, err := newDraft(grid.ClassicSize)
	if err != nil {
		return Puzzle{}, err
	}
	digits := d.Sudoku.Digits
	for next := 0; next < len(digits) && !strings.HasPrefix(payload, "*"); payload = payload[1:] {
		if payload == "" {
			return Puzzle{}, errDamaged
		}
		k := strings.IndexByte(scfAlphabet, payload[0])
		if k < 0 || next+k/10 >= len(digits) {
			return Puzzle{}, errDamaged
		}
		digits[next] = grid.Digit(k % 10)
		next += 1 + k/10
	}
	if !d.readSCFFlags(payload) {
		return Puzzle{}, errDamaged
	}
	return d.finish()
}

func (d *draft) readSCFFlags(flags string) bool {
	for flags != "" && !d.pastLimits() {
		flag := flags[0]
		flags = flags[1:]
		switch flag {
		case '*':
		case 'x':
			d.addFallingDiagonal()
			d.addRisingDiagonal()
		case 'w':
			d.addWindows()
		case 't':
			d.Title, flags = cutSCFText(flags)
		case 'a':
			d.Author, flags = cutSCFText(flags)
		default:
			return false
		}
	}
	return true
}

// cutSCFText cuts at the first single '*'; a doubled one stands for itself.
func cutSCFText(flags string) (before, after string) {
	var found strings.Builder
	for {
		before, flags, _ = strings.Cut(flags, "*")
		found.WriteString(before)
		if !strings.HasPrefix(flags, "*") {
			return plain(text(found.String())), flags
		}
		found.WriteByte('*')
		flags = flags[1:]
	}
}

// addWindows adds the four extra regions of windoku.
func (d *draft) addWindows() {
	for _, corner := range []grid.Cell{{Row: 1, Col: 1}, {Row: 1, Col: 5}, {Row: 5, Col: 1}, {Row: 5, Col: 5}} {
		window := grid.Clue{Rule: grid.ExtraRegion}
		for i := range int8(grid.ClassicSize) {
			window.Cells = append(window.Cells, grid.Cell{Row: corner.Row + i/3, Col: corner.Col + i%3})
		}
		d.add(window)
	}
}
