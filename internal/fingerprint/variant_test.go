package fingerprint_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/fingerprint"
	"github.com/gridjudge/gridjudge/internal/puzzletest"
	"github.com/gridjudge/gridjudge/internal/rule/ruletest"
)

// clue reads cells written as "11 12 23": row, then column, from one.
func clue(rule grid.Rule, value int, cells string, digits ...grid.Digit) grid.Clue {
	c := grid.Clue{Rule: rule, Value: value, Digits: digits}
	for _, cell := range strings.Fields(cells) {
		c.Cells = append(c.Cells, grid.Cell{Row: int8(cell[0] - '1'), Col: int8(cell[1] - '1')})
	}
	return c
}

// sixBySix has givens that no rotation or mirror keeps in place.
func sixBySix(clues ...grid.Clue) *grid.Sudoku {
	s := puzzletest.Sudoku("12.........3........1...........4...")
	s.Clues = clues
	return s
}

// Only a classic board's ID depends on its solution.
func variantID(s *grid.Sudoku) fingerprint.ID { return fingerprint.Of(s, nil) }

// spellings lists different sets of rules, each in all the ways it is written.
var spellings = [][][]grid.Clue{
	{{}},
	{{clue(grid.AntiKnight, 0, "")}, {clue(grid.AntiKnight, 0, ""), clue(grid.AntiKnight, 0, "")}},
	{{clue(grid.AntiKing, 0, "")}},
	{{clue(grid.DisjointGroups, 0, "")}},
	{{clue(grid.NonConsecutive, 0, "")}},
	{{clue(grid.NegativeXV, 0, "")}},
	{{clue(grid.NegativeRatio, 0, "", 2, 3)}, {clue(grid.NegativeRatio, 0, "", 3, 2, 2)}},
	{{clue(grid.Even, 0, "21 22")}, {clue(grid.Even, 0, "22"), clue(grid.Even, 0, "21")}},
	{{clue(grid.Odd, 0, "21 22")}},
	{{clue(grid.Maximum, 0, "21 22")}, {clue(grid.Maximum, 0, "22 21")}},
	{{clue(grid.Minimum, 0, "21 22")}},
	{{clue(grid.AllowedDigits, 0, "21", 3, 4)}, {clue(grid.AllowedDigits, 0, "21", 4, 3)}},
	{{clue(grid.AllowedDigits, 0, "21", 3, 5)}},
	{{clue(grid.RowIndexer, 0, "21 22")}, {clue(grid.RowIndexer, 0, "22 21")}},
	{{clue(grid.ColumnIndexer, 0, "21 22")}},
	{{clue(grid.BoxIndexer, 0, "21 22")}},
	{{clue(grid.Difference, 1, "21 22")}, {clue(grid.Difference, 1, "22 21")}},
	{{clue(grid.Difference, 2, "21 22")}},
	{{clue(grid.Ratio, 2, "21 22")}, {clue(grid.Ratio, 2, "22 21")}},
	{{clue(grid.XV, 5, "21 22")}, {clue(grid.XV, 5, "22 21")}},
	{{clue(grid.KillerCage, 9, "21 22 31")}, {clue(grid.KillerCage, 9, "31 21 22")}},
	{{clue(grid.KillerCage, 265, "21 22 31")}},
	{{clue(grid.KillerCage, 0, "21 22 31")}, {clue(grid.ExtraRegion, 0, "22 31 21")}},
	{{clue(grid.Diagonal, 0, "11 22 33 44 55 66")}, {clue(grid.ExtraRegion, 0, "66 55 44 33 22 11")}},
	{{clue(grid.Quadruple, 0, "21 22 31 32", 5, 6)}, {clue(grid.Quadruple, 0, "21 31 22 32", 6, 5)}},
	{{clue(grid.Quadruple, 0, "21 22 31 32", 5, 5, 6)}},
	{{clue(grid.Clone, 0, "21 22 54 55")}, {clue(grid.Clone, 0, "55 54 22 21")}},
	{{clue(grid.Clone, 0, "21 22 55 54")}},
	{
		{clue(grid.Thermometer, 0, "21 22 23"), clue(grid.Thermometer, 0, "21 22 32")},
		{clue(grid.Thermometer, 0, "22 32"), clue(grid.Thermometer, 0, "21 22 23")},
	},
	{{clue(grid.Thermometer, 0, "21 22 23")}},
	{{clue(grid.Thermometer, 0, "23 22 21")}},
	{{clue(grid.SlowThermometer, 0, "21 22 23")}},
	{{clue(grid.Arrow, 1, "21 22 23 24")}, {clue(grid.Arrow, 1, "21 24 23 22")}},
	{{clue(grid.Arrow, 1, "22 21 23 24")}},
	{{clue(grid.Arrow, 2, "21 22 23 24")}},
	{{clue(grid.Arrow, 2, "22 21 23 24")}},
	{{clue(grid.Whisper, 3, "21 22 32")}, {clue(grid.Whisper, 3, "32 22"), clue(grid.Whisper, 3, "22 21")}},
	{{clue(grid.Whisper, 3, "22 21 32")}},
	{{clue(grid.Renban, 0, "21 22 32")}, {clue(grid.Renban, 0, "22 32 21")}},
	{{clue(grid.Nabner, 0, "21 22 32")}, {clue(grid.Nabner, 0, "22 32 21")}},
	{{clue(grid.LittleKiller, 7, "31 22 13")}, {clue(grid.LittleKiller, 7, "13 22 31")}},
	{{clue(grid.Skyscraper, 2, "21 22 23 24 25 26")}},
	{{clue(grid.Skyscraper, 2, "26 25 24 23 22 21")}},
	{{clue(grid.XSum, 9, "21 22 23 24 25 26")}},
	{{clue(grid.XSum, 9, "26 25 24 23 22 21")}},
}

func allSpellings() [][][]grid.Clue {
	all := slices.Clone(spellings)
	for _, rule := range []grid.Rule{
		grid.DoubleArrow, grid.BetweenLine, grid.LockoutLine, grid.Palindrome, grid.RegionSumLine,
		grid.EntropicLine, grid.ModularLine, grid.ZipperLine, grid.Sandwich,
	} {
		all = append(all,
			[][]grid.Clue{{clue(rule, 0, "21 22 32 31")}, {clue(rule, 0, "31 32 22 21")}},
			[][]grid.Clue{{clue(rule, 0, "22 21 32 31")}})
	}
	return all
}

func TestSpellingsOfOneRuleShareAnIDThatNoOtherHas(t *testing.T) {
	seen := map[fingerprint.ID][]grid.Clue{}
	for _, same := range allSpellings() {
		id := variantID(sixBySix(same[0]...))
		if other, met := seen[id]; met {
			t.Errorf("%v and %v share an ID", same[0], other)
		}
		seen[id] = same[0]
		for _, clues := range same {
			if variantID(sixBySix(clues...)) != id {
				t.Errorf("%v and %v have different IDs", clues, same[0])
			}
		}
	}
}

// moved returns s with each cell moved, its regions renumbered and its clues reversed.
func moved(s *grid.Sudoku, move func(grid.Cell) grid.Cell) *grid.Sudoku {
	m := grid.NewSudoku(s.Size)
	m.Regions = make([]int8, len(s.Digits))
	for i, d := range s.Digits {
		c := grid.CellAt(i, s.Size)
		m.Digits[move(c).Index(s.Size)] = d
		m.Regions[move(c).Index(s.Size)] = int8((s.Region(c) + 1) % s.Size)
	}
	for _, c := range slices.Backward(s.Clues) {
		c.Cells = slices.Clone(c.Cells)
		for i := range c.Cells {
			c.Cells[i] = move(c.Cells[i])
		}
		m.Clues = append(m.Clues, c)
	}
	return m
}

func mirror(c grid.Cell) grid.Cell    { return grid.Cell{Row: c.Row, Col: 5 - c.Col} }
func transpose(c grid.Cell) grid.Cell { return grid.Cell{Row: c.Col, Col: c.Row} }

func TestRotationsAndMirrorsShareAnID(t *testing.T) {
	for _, same := range allSpellings() {
		if len(same[0]) > 0 && strings.Contains(string(same[0][0].Rule), "indexer") {
			continue
		}
		for _, s := range []*grid.Sudoku{sixBySix(same[0]...), {Size: 6, Digits: make(grid.Digits, 36), Clues: same[0]}} {
			want := variantID(s)
			for range 4 {
				if variantID(moved(s, mirror)) != want {
					t.Errorf("%v changes its ID in a mirror", same[0])
				}
				if s = moved(moved(s, mirror), transpose); variantID(s) != want {
					t.Errorf("%v changes its ID when rotated", same[0])
				}
			}
		}
	}
}

func TestIndexersSurviveOnlyTheSymmetriesThatKeepTheirCount(t *testing.T) {
	for rule, want := range map[grid.Rule]bool{grid.RowIndexer: true, grid.ColumnIndexer: false, grid.BoxIndexer: false} {
		s := sixBySix(clue(rule, 0, "21"))
		if got := variantID(moved(s, mirror)) == variantID(s); got != want {
			t.Errorf("%s mirrored left to right: same ID is %t; want %t", rule, got, want)
		}
	}
	s := sixBySix(clue(grid.RowIndexer, 0, "21"))
	turned := moved(s, transpose)
	if variantID(turned) == variantID(s) {
		t.Error("a row indexer is still one when transposed")
	}
	if turned.Clues[0].Rule = grid.ColumnIndexer; variantID(turned) != variantID(s) {
		t.Error("a row indexer is not a column indexer when transposed")
	}
}

func TestRelabellingCountsOnlyWhenNoClueReadsDigits(t *testing.T) {
	for _, tc := range []struct {
		clues []grid.Clue
		same  bool
	}{
		{nil, true},
		{[]grid.Clue{clue(grid.AntiKnight, 0, ""), clue(grid.KillerCage, 0, "21 31")}, true},
		{[]grid.Clue{clue(grid.AntiKnight, 0, ""), clue(grid.KillerCage, 7, "21 31")}, false},
		{[]grid.Clue{clue(grid.NonConsecutive, 0, "")}, false},
	} {
		s, relabelled := sixBySix(tc.clues...), sixBySix(tc.clues...)
		for i, d := range s.Digits {
			relabelled.Digits[i] = d * 3 % 7
		}
		if got := variantID(s) == variantID(relabelled); got != tc.same {
			t.Errorf("%v relabelled: same ID is %t; want %t", tc.clues, got, tc.same)
		}
	}
}

func TestRegionsAndDigitsTellBoardsApart(t *testing.T) {
	jigsaw := moved(sixBySix(), func(c grid.Cell) grid.Cell { return c })
	jigsaw.Regions[8], jigsaw.Regions[3] = jigsaw.Regions[3], jigsaw.Regions[8]
	changed := sixBySix()
	changed.Digits[1] = 3
	for _, s := range []*grid.Sudoku{jigsaw, changed} {
		if variantID(s) == variantID(sixBySix()) {
			t.Errorf("%v with regions %v has the plain board's ID", s, s.Regions)
		}
	}
}

func TestUsualBoxesListedAsRegionsAreStillClassic(t *testing.T) {
	puzzle, solution := puzzletest.Unique(rand.New(rand.NewPCG(1, 1)))
	listed := moved(puzzle, func(c grid.Cell) grid.Cell { return c })
	if fingerprint.Of(listed, solution.Digits) != fingerprint.Of(puzzle, solution.Digits) {
		t.Errorf("%v changes its ID when its boxes are listed", puzzle)
	}
}

// These are in users' databases: a change here needs a new format.
func TestVariantIDsNeverChange(t *testing.T) {
	var everyRule []grid.Clue
	for _, same := range allSpellings() {
		everyRule = append(everyRule, same[0]...)
	}
	for want, s := range map[string]*grid.Sudoku{
		"e54fa5ae02d41617cb3738e051686825": puzzletest.Sudoku("1.....2..3.....4"),
		"888e594b1280514026ac049994bc1a6a": sixBySix(clue(grid.AntiKnight, 0, "")),
		"ec36e9a088ace58a0457b571e50e9870": sixBySix(everyRule...),
	} {
		if got := variantID(s).String(); got != want {
			t.Errorf("%v with %d clues is %s; want %s", s, len(s.Clues), got, want)
		}
	}
}

// Random clues on a small board often coincide, and must then mean the same.
func TestBoardsThatShareAnIDHaveAsManySolutions(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	fillings := ruletest.Fillings(grid.NewSudoku(4))
	counts, matches := map[fingerprint.ID]int{}, 0
	for _, rule := range ruletest.Rules {
		for range 100 {
			full := fillings[rng.IntN(len(fillings))]
			s := grid.NewSudoku(4)
			s.Clues = []grid.Clue{ruletest.Clue(rng, full, rule)}
			given := rng.IntN(len(s.Digits))
			s.Digits[given] = full.Digits[given]
			count := 0
			for _, f := range fillings {
				if f.Digits[given] == s.Digits[given] && ruletest.ObeysAll(s.With(f.Digits)) {
					count++
				}
			}
			id := variantID(s)
			if other, met := counts[id]; met {
				if matches++; other != count {
					t.Fatalf("%v with %v has %d solutions, but shares its ID with a board that has %d", s, s.Clues, count, other)
				}
			}
			counts[id] = count
		}
	}
	if matches < 500 {
		t.Errorf("only %d boards met an earlier ID", matches)
	}
}
