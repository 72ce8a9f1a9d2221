package puzzletest

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/gridjudge/gridjudge/grid"
)

// fpuzzlesKeys names the rules that a link can hold, as f-puzzles does.
var fpuzzlesKeys = map[grid.Rule]string{
	grid.KillerCage:  "killercage",
	grid.Difference:  "difference",
	grid.Ratio:       "ratio",
	grid.Thermometer: "thermometer",
	grid.Renban:      "renban",
	grid.Whisper:     "whispers",
}

// LinkRules lists the rules that [Link] can write.
func LinkRules() []grid.Rule { return slices.Sorted(maps.Keys(fpuzzlesKeys)) }

type fpuzzlesCell struct {
	Value int  `json:"value,omitempty"`
	Given bool `json:"given,omitempty"`
}

type fpuzzlesEntry struct {
	Cells []string   `json:"cells,omitempty"`
	Lines [][]string `json:"lines,omitempty"`
	Value string     `json:"value,omitempty"`
}

// Link returns s, which has the usual boxes, as an f-puzzles link.
func Link(s *grid.Sudoku) string {
	var cells []fpuzzlesCell
	for _, d := range s.Digits {
		cells = append(cells, fpuzzlesCell{int(d), d != 0})
	}
	puzzle := map[string]any{"size": s.Size, "grid": slices.Collect(slices.Chunk(cells, s.Size))}
	for _, clue := range s.Clues {
		key := fpuzzlesKeys[clue.Rule]
		entries, _ := puzzle[key].([]fpuzzlesEntry)
		puzzle[key] = append(entries, entryOf(clue))
	}
	data, _ := json.Marshal(puzzle) // plain data always encodes
	return "https://f-puzzles.com/?load=" + Compress(string(data))
}

func entryOf(clue grid.Clue) (entry fpuzzlesEntry) {
	for _, c := range clue.Cells {
		entry.Cells = append(entry.Cells, fmt.Sprintf("R%dC%d", c.Row+1, c.Col+1))
	}
	if clue.Rule == grid.Thermometer || clue.Rule == grid.Renban || clue.Rule == grid.Whisper {
		entry.Cells, entry.Lines = nil, [][]string{entry.Cells}
	}
	if clue.Value != 0 {
		entry.Value = strconv.Itoa(clue.Value)
	}
	return entry
}
