package setter_test

import (
	"slices"
	"testing"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/solve/variant"
	"github.com/gridjudge/gridjudge/internal/work"
	"github.com/gridjudge/gridjudge/validate"
)

// checkSafe takes whatever link holds through checking and solving, which must
// agree with each other.
func checkSafe(t *testing.T, link string) {
	puzzle, err := tryDecode(link)
	if err != nil {
		return
	}
	s := puzzle.Sudoku
	faults := validate.Sudoku(s)
	if slices.ContainsFunc(faults, func(f validate.Fault) bool { return len(f.Cells) == 0 }) {
		t.Errorf("a fault has no cells: %+v", faults)
	}
	budget, first := 5*work.Millisecond, make(grid.Digits, len(s.Digits))
	if n, _ := variant.Count(s, 2, &budget, first); n > 0 && (faults != nil || validate.Sudoku(s.With(first)) != nil) {
		t.Errorf("%s with %+v has faults %v, or its solution %s has some", s, s.Clues, faults, first)
	}
}

func FuzzLink(f *testing.F) {
	f.Add(fpuzzlesLink(document(4, nil, `"antiking":true`)))
	f.Add(sclLink(sclBoard + "}"))
	f.Add("sudokupad.app/scf1Cr*xwtTitle*aMe")
	f.Fuzz(checkSafe)
}

// Few changes to a payload leave it readable, so these change what is inside.

func FuzzFPuzzles(f *testing.F) {
	for i, test := range fpuzzlesKeys {
		f.Add(uint8(i%3), `{"value":1,"given":true,"region":0}`, test[0])
	}
	f.Fuzz(func(t *testing.T, size uint8, cell, keys string) {
		checkSafe(t, fpuzzlesLink(document(grid.MinSize+int(size%13), []string{cell}, keys)))
	})
}

func FuzzSCL(f *testing.F) {
	for _, test := range sclKeys {
		f.Add(sclBoard + test[0] + "}")
	}
	f.Fuzz(func(t *testing.T, data string) { checkSafe(t, sclLink(data)) })
}
