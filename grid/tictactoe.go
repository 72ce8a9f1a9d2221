package grid

// A Mark is what a tic-tac-toe square holds.
type Mark uint8

// The marks.
const (
	Blank Mark = iota
	X
	O
)

// Opponent returns O for X and X for O.
func (m Mark) Opponent() Mark { return X + O - m }

func (m Mark) String() string { return ".XO"[m : m+1] }

// TicTacToeSize is the number of squares along one side.
const TicTacToeSize = 3

// A TicTacToe is a board's nine squares in reading order.
type TicTacToe [TicTacToeSize * TicTacToeSize]Mark

// A Line is three squares in a row, from one end to the other.
type Line [TicTacToeSize]Cell

var allLines = [...]Line{
	{{0, 0}, {0, 1}, {0, 2}}, {{1, 0}, {1, 1}, {1, 2}}, {{2, 0}, {2, 1}, {2, 2}},
	{{0, 0}, {1, 0}, {2, 0}}, {{0, 1}, {1, 1}, {2, 1}}, {{0, 2}, {1, 2}, {2, 2}},
	{{0, 0}, {1, 1}, {2, 2}}, {{0, 2}, {1, 1}, {2, 0}},
}

// At returns the mark in c.
func (t TicTacToe) At(c Cell) Mark { return t[c.Index(TicTacToeSize)] }

// Cells lists the squares that hold m, in reading order.
func (t TicTacToe) Cells(m Mark) []Cell {
	var cells []Cell
	for i, mark := range t {
		if mark == m {
			cells = append(cells, CellAt(i, TicTacToeSize))
		}
	}
	return cells
}

// Count is the number of squares that hold m.
func (t TicTacToe) Count(m Mark) int {
	count := 0
	for _, mark := range t {
		if mark == m {
			count++
		}
	}
	return count
}

// Lines lists the lines that m has completed.
func (t TicTacToe) Lines(m Mark) []Line {
	var lines []Line
	for _, l := range allLines {
		if t.At(l[0]) == m && t.At(l[1]) == m && t.At(l[2]) == m {
			lines = append(lines, l)
		}
	}
	return lines
}

// String returns the nine squares on one line, with '.' for a blank.
func (t TicTacToe) String() string {
	var line [len(t)]byte
	for i, mark := range t {
		line[i] = mark.String()[0]
	}
	return string(line[:])
}
