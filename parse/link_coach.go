package parse

import (
	"bytes"
	"compress/zlib"
	"encoding/base32"
	"encoding/json"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/gridjudge/gridjudge/grid"
)

const (
	coachPrefix = "SCv7_32_"
	maxInflated = 256 << 10
	// minPacked is too few bytes for any state, and not worth an inflater.
	minPacked = 24
	// maxExpansion keeps a text full of short codes from costing more than a long one.
	maxExpansion = 64
)

// A coachState is what a sudoku.coach code holds.
type coachState struct {
	GridSize           int             `json:"gridSize"`
	GivenDigits        string          `json:"givenDigits"`
	UserDigits         string          `json:"userDigits"`
	UserCellCandidates string          `json:"userCellCandidates"`
	GivenConstraints   json.RawMessage `json:"givenConstraints"`
	Regions            json.RawMessage `json:"regions"`
}

func readCoach(address string) Paste {
	path, _, _ := parameter(address, "")
	parts := strings.Split(strings.TrimSuffix(path, "/"), "/")
	last := parts[len(parts)-1]
	switch {
	case strings.HasPrefix(last, coachPrefix):
		return readCoachCode(last)
	case slices.Contains(parts[:len(parts)-1], "s"):
		return unreadable("a short sudoku.coach link holds no grid; post the puzzle's 81 digits or its SCv7 code instead")
	case (slices.Contains(parts, "solver") || slices.Contains(parts, "play")) && strings.ContainsAny(last, "0123456789"):
		return readLinkCells(last)
	}
	return noGridInLink()
}

func readCoachCode(code string) Paste {
	damaged := unreadable("the sudoku.coach code is damaged or cut short; copy it again, whole")
	code = strings.ToUpper(strings.TrimRight(code[len(coachPrefix):], "._"))
	if bits := 5 * len(code); bits%8 >= 5 {
		code = code[:len(code)-1] // It holds only spare bits.
	}
	packed, err := base32.HexEncoding.WithPadding(base32.NoPadding).DecodeString(code)
	if err != nil || len(packed) < minPacked {
		return damaged
	}
	inflater, err := zlib.NewReader(bytes.NewReader(packed))
	if err != nil {
		return damaged
	}
	limit := min(maxInflated, maxExpansion*len(code))
	data, err := io.ReadAll(io.LimitReader(inflater, int64(limit)+1))
	if len(data) > limit {
		return unreadable("the sudoku.coach code unpacks to more than the limit of %d KB; post the puzzle's 81 digits instead", max(limit>>10, 1))
	}
	var state coachState
	if err != nil || json.Unmarshal(data, &state) != nil {
		return damaged
	}
	if state.GridSize != 0 && state.GridSize != classic.size {
		return unreadable("the sudoku.coach code is not of a 9×9 grid; post its rows as text instead")
	}
	paste := readLinkCells(state.GivenDigits)
	if paste.Err != nil || !state.addProgress(paste.Sudoku) {
		return damaged
	}
	paste.Setter = state.unread(paste.Sudoku)
	return paste
}

func (s coachState) addProgress(board *grid.Sudoku) bool {
	board.Placed = make([]bool, classicCells)
	if s.UserDigits != "" {
		user := readLinkCells(s.UserDigits)
		if user.Err != nil {
			return false
		}
		for i, digit := range user.Sudoku.Digits {
			if digit != 0 && board.Digits[i] == 0 {
				board.Digits[i], board.Placed[i] = digit, true
			}
		}
	}
	if s.UserCellCandidates == "" {
		return true
	}
	masks := strings.Split(s.UserCellCandidates, "-")
	if len(masks) != classicCells {
		return false
	}
	for i, mask := range masks {
		bits, err := strconv.ParseUint(mask, 10, classic.size+1)
		if err != nil {
			return false
		}
		if board.Digits[i] == 0 {
			setCandidates(board, i, grid.DigitSet(bits>>1), false)
		}
	}
	return true
}

// unread names the variant rules of the state. A board whose regions are
// unknown is left with none, so that the usual boxes can't condemn it.
func (s coachState) unread(board *grid.Sudoku) *Setter {
	isSet := func(value json.RawMessage) bool { return !only(string(value), `[]{}" `) && string(value) != "null" }
	var unread []string
	if isSet(s.GivenConstraints) {
		unread = append(unread, "sudoku.coach constraints")
	}
	if isSet(s.Regions) {
		unread = append(unread, "irregular regions")
		board.Regions = slices.Repeat([]int8{grid.NoRegion}, classicCells)
	}
	if unread == nil {
		return nil
	}
	return &Setter{Unread: unread}
}
