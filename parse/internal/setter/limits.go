package setter

import (
	"bytes"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/work"
)

// Limits on one link. They are well past what any real puzzle needs.
const (
	maxPayload   = 256 << 10 // UTF-16 units, once decompressed
	maxEntries   = 5000      // cells, clues and drawings
	maxValues    = 20000     // in all its lists
	maxClues     = 1000
	maxClueCells = 4000 // over all clues
)

// What a link is charged, for the time that it takes and the memory that it holds.
const (
	kilobyteCost = 80 * work.Microsecond
	valueCost    = work.Microsecond
	clueCost     = 16 * work.Microsecond // on a 9×9 board
)

// unpack decompresses a payload, and charges for reading what it holds.
func unpack(payload string, budget *work.Budget) ([]byte, error) {
	data, err := decompress(payload)
	if err != nil {
		return nil, err
	}
	values := bytes.Count(data, []byte(","))
	budget.Spend(work.Budget(len(data)>>10)*kilobyteCost + work.Budget(min(values, maxValues))*valueCost)
	if values > maxValues {
		return nil, errManyValues
	}
	return data, nil
}

// costOfClues is for checking them and keeping their conflicts. A long clue counts
// as several, and a rule over the whole board may be broken all round each given.
func costOfClues(s *grid.Sudoku) work.Budget {
	const cellsPerClue, conflictsPerGiven = 4, 2
	clues := 0
	for _, clue := range s.Clues {
		if clues += 1 + len(clue.Cells)/cellsPerClue; len(clue.Cells) == 0 {
			clues += conflictsPerGiven * s.Filled()
		}
	}
	size := work.Budget(max(s.Size, grid.ClassicSize))
	return work.Budget(clues) * clueCost * size * size / (grid.ClassicSize * grid.ClassicSize)
}
