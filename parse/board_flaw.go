package parse

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A flaw is why rows are no board.
type flaw struct {
	cause string
	// distance is how many cells are missing, extra or wrong.
	distance  int
	ambiguous bool
}

// misshapen checks the number and lengths of the rows.
func (k kind) misshapen(rows []row, cells []string) *flaw {
	if len(rows) == k.size && !slices.ContainsFunc(rows, func(r row) bool { return len(r.cells) != k.size || r.fault != "" }) {
		return k.unevenBands(rows)
	}
	total := &flaw{cause: fmt.Sprintf("%d cells, %d needed", len(cells), k.area()), distance: abs(len(cells) - k.area())}
	if k.game == TicTacToe && len(cells) < k.area() {
		if blanks, _ := k.blanksIn(cells); blanks == 0 {
			if short := slices.IndexFunc(rows, func(r row) bool { return len(r.cells) < k.size }); len(rows) == k.size && !rows[short].guessed {
				total.cause = k.rowFault(rows, short)
			}
			total.cause += "; blanks typed as spaces get lost, so write them as dots"
			return total
		}
	}
	if len(rows) == 1 || !slices.ContainsFunc(rows, func(r row) bool { return !r.guessed }) {
		if rows[0].fault == "" {
			total.distance = max(total.distance, 1)
			return total
		}
	}
	var causes []string
	distance := abs(len(rows)-k.size) * k.size
	for i, row := range rows {
		if len(row.cells) == k.size && row.fault == "" {
			continue
		}
		if distance += max(abs(len(row.cells)-k.size), 1); len(causes) < 2 {
			causes = append(causes, k.rowFault(rows, i))
		}
	}
	if len(rows) != k.size && rows[0].fault == "" {
		causes = slices.Insert(causes, 0, fmt.Sprintf("%d rows, %d needed", len(rows), k.size))
	}
	return &flaw{cause: strings.Join(causes[:min(len(causes), 2)], ", and "), distance: max(distance, total.distance)}
}

func (k kind) rowFault(rows []row, i int) string {
	switch row := rows[i]; {
	case row.fault != "":
		return fmt.Sprintf("row %d %s", i+1, row.fault)
	case len(row.cells) == 1:
		return fmt.Sprintf("row %d has 1 cell", i+1)
	case !row.guessed:
		return fmt.Sprintf("row %d has %d cells", i+1, len(row.cells))
	}
	first := i
	for first > 0 && rows[first].joined {
		first--
	}
	return fmt.Sprintf("rows %d to %d have %d cells", first+1, i+1, len(allCells(rows[first:i+1])))
}

// unevenBands catches a row lost from one band and a row too many in another.
func (k kind) unevenBands(rows []row) *flaw {
	var starts []int
	for i, row := range rows[1:] {
		if row.gap > 0 {
			starts = append(starts, i+1)
		}
	}
	for _, start := range starts {
		if len(starts) == k.size/k.band-1 && len(starts) > 1 && start%k.band != 0 {
			return &flaw{cause: fmt.Sprintf("a band ends after row %d, but each needs %d rows", start, k.band), distance: k.size}
		}
	}
	return nil
}

// readCells calls read for each cell, and names the first that is neither read
// nor a blank.
func (k kind) readCells(cells []string, read func(i int) bool) *flaw {
	first, strays := 0, 0
	for i, cell := range slices.Backward(cells) {
		if !read(i) && k.blankOf(cell) == 0 {
			first, strays = i, strays+1
		}
	}
	if strays == 0 {
		return nil
	}
	return k.strayAt(cells, first, strays)
}

// strayAt names the i-th cell, which can't be one.
func (k kind) strayAt(cells []string, i, count int) *flaw {
	return &flaw{cause: fmt.Sprintf("%s at row %d, column %d", describe(cells[i]), i/k.size+1, i%k.size+1), distance: count}
}

func describe(cell string) string {
	r, length := utf8.DecodeRuneInString(cell)
	switch {
	case cell == "":
		return "an empty cell"
	case len(cell) <= maxQuote && allDigits(strings.TrimPrefix(cell, "-")):
		return "the value " + cell
	case length < len(cell):
		return "more than one character"
	case unicode.IsLetter(r):
		return fmt.Sprintf("the letter '%c'", r)
	case unicode.In(r, unicode.P, unicode.S, unicode.N) && r != utf8.RuneError:
		return fmt.Sprintf("the character '%c'", r)
	}
	return fmt.Sprintf("the character %U", r)
}

// mixedBlanks names a blank that is written unlike most. It is more likely a
// stray sign that fills the place of a missing cell.
func (k kind) mixedBlanks(cells []string) *flaw {
	var counts [8]int
	total := 0
	for _, cell := range cells {
		if blank := k.blankOf(cell); blank != 0 {
			counts[bits.TrailingZeros16(uint16(blank))]++
			total++
		}
	}
	most := slices.Max(counts[:])
	if most == total {
		return nil
	}
	usual := blankSet(1) << slices.Index(counts[:], most)
	problem := k.strayAt(cells, slices.IndexFunc(cells, func(cell string) bool { return k.blankOf(cell)&^usual != 0 }), total-most)
	problem.cause += ", where the other blanks are written differently"
	return problem
}

func (k kind) problemOf(f *flaw) Problem {
	switch {
	case f.ambiguous:
		return Ambiguous
	case f.distance <= min(fewCells, k.size/3):
		return NearlyWhole
	}
	return Malformed
}
