package card

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/klauspost/compress/gzip"

	"github.com/gridjudge/gridjudge/internal/judge"
)

// A card carries its buttons' state, so that they work after a restart and in
// any process. A button's id is
//
//	gj1:<action>:<step>:<board>
//
// where <board> is a packed board if that fits. Otherwise it is "@" and an
// index into the state file: the card's packed boards, one a line, gzipped.
// Posted cards outlive releases, so a new layout needs a new prefix.
const (
	idPrefix = "gj1:"
	// StateFileName is what the state file is attached as.
	StateFileName = "buttons.gridjudge"

	maxIDLength   = 100 // Discord's limit
	maxStateBytes = 16 << 20
)

// ErrBadState means that a button's id or state file can't be read.
var ErrBadState = errors.New("the button's state can't be read")

// A Control is a button as it is sent: it has an ID or a URL.
type Control struct{ Label, ID, URL string }

// Controls returns the card's buttons, and their state file if they need one.
func (c *Card) Controls() (controls []Control, stateFile []byte) {
	needsFile := false
	packedBoard, packed := allBoards, ""
	for _, b := range c.buttons {
		if b.url != "" {
			controls = append(controls, Control{Label: b.label, URL: b.url})
			continue
		}
		if b.board != packedBoard && b.board != allBoards {
			packedBoard, packed = b.board, pack(&c.reports[b.board])
		}
		id, board := idPrefix+string(b.action)+":"+strconv.Itoa(b.step)+":", packed
		if b.board == allBoards || len(id)+len(board) > maxIDLength {
			board, needsFile = "@"+strconv.Itoa(b.board), true
		}
		controls = append(controls, Control{Label: b.label, ID: id + board})
	}
	if needsFile {
		stateFile = writeState(c.reports)
	}
	return controls, stateFile
}

func writeState(reports []judge.Report) []byte {
	var lines, file bytes.Buffer
	for i := range reports {
		lines.WriteString(pack(&reports[i]) + "\n")
	}
	// The stateless level spares a megabyte of tables for each small file.
	w, _ := gzip.NewWriterLevel(&file, gzip.StatelessCompression)
	_, _ = w.Write(lines.Bytes()) // a bytes.Buffer takes every write
	_ = w.Close()
	return file.Bytes()
}

// ReadPress decodes a button's id, calling stateFile if the id refers to it.
func ReadPress(id string, stateFile func() ([]byte, error)) (Press, error) {
	rest, ours := strings.CutPrefix(id, idPrefix)
	fields := strings.SplitN(rest, ":", 3)
	if !ours || len(fields) != 3 {
		return Press{}, ErrBadState
	}
	step, err := strconv.ParseUint(fields[1], 10, 16)
	if err != nil {
		return Press{}, ErrBadState
	}

	boards := fields[2:]
	if index, inFile := strings.CutPrefix(fields[2], "@"); inFile {
		file, err := stateFile()
		if err != nil {
			return Press{}, fmt.Errorf("fetch the state file: %w", err)
		}
		boards = pick(readState(file), index)
	}
	post, err := unpack(boards)
	return Press{Action: Action(fields[0]), Step: int(step), Post: post}, err
}

// readState returns a state file's packed boards, or none if it is damaged.
func readState(file []byte) []string {
	r, err := gzip.NewReader(bytes.NewReader(file))
	if err != nil {
		return nil
	}
	lines, err := io.ReadAll(io.LimitReader(r, maxStateBytes+1))
	if err != nil || len(lines) > maxStateBytes {
		return nil
	}
	return strings.Split(strings.TrimSuffix(string(lines), "\n"), "\n")
}

func pick(boards []string, index string) []string {
	switch i, err := strconv.Atoi(index); {
	case err != nil || i < allBoards || i >= len(boards):
		return nil
	case i == allBoards:
		return boards
	default:
		return boards[i : i+1]
	}
}
