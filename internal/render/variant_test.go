package render

import (
	"encoding/json"
	"fmt"
	"image"
	"math"
	"strings"
	"testing"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/sharedtest"
	"github.com/gridjudge/gridjudge/parse"
)

func clue(rule grid.Rule, value int, names ...int) grid.Clue {
	return grid.Clue{Rule: rule, Value: value, Cells: cells(names...)}
}

func withClues(clues ...grid.Clue) *grid.Sudoku {
	s := grid.NewSudoku(grid.ClassicSize)
	s.Clues = clues
	return s
}

// sampleClues has one clue of each rule. Those of a shape share their cells.
func sampleClues() (clues []grid.Clue) {
	add := func(model grid.Clue, rules ...grid.Rule) {
		for _, model.Rule = range rules {
			clues = append(clues, model)
		}
	}
	add(grid.Clue{Cells: cells(22), Digits: []grid.Digit{1, 4}},
		grid.Even, grid.Odd, grid.AllowedDigits, grid.Maximum, grid.Minimum, grid.RowIndexer, grid.ColumnIndexer, grid.BoxIndexer)
	add(grid.Clue{Cells: cells(25, 26), Value: 5}, grid.Difference, grid.Ratio, grid.XV)
	add(grid.Clue{Cells: cells(77, 78, 87, 88), Value: 20, Digits: []grid.Digit{1, 4}},
		grid.KillerCage, grid.ExtraRegion, grid.Quadruple, grid.Clone)
	add(grid.Clue{Cells: cells(52, 53, 64, 65), Value: 1, Anchor: cell(52)},
		grid.Diagonal, grid.Thermometer, grid.SlowThermometer, grid.Arrow, grid.DoubleArrow, grid.Renban, grid.Nabner, grid.Whisper,
		grid.BetweenLine, grid.LockoutLine, grid.Palindrome, grid.RegionSumLine, grid.EntropicLine, grid.ModularLine, grid.ZipperLine)
	add(grid.Clue{Cells: cells(14), Value: 12, Anchor: cell(4)}, grid.Sandwich, grid.Skyscraper, grid.XSum)
	add(grid.Clue{Cells: cells(14), Value: 12, Anchor: cell(3)}, grid.LittleKiller)
	add(grid.Clue{}, grid.AntiKnight, grid.AntiKing, grid.DisjointGroups, grid.NonConsecutive, grid.NegativeRatio, grid.NegativeXV)
	return clues
}

func everyClue() (*grid.Sudoku, Marks) {
	s, m := conflicted()
	s.Clues = sampleClues()
	return s, m
}

// crammed has as many of the costliest lines as a link can hold.
func crammed() (*grid.Sudoku, Marks) {
	s := grid.NewSudoku(grid.MaxSize)
	for i := range 10_000 {
		ends := []grid.Cell{grid.CellAt(i*37%256, s.Size), grid.CellAt(i*101%256, s.Size)}
		s.Clues = append(s.Clues, grid.Clue{Rule: grid.EntropicLine, Cells: ends})
	}
	return s, Marks{}
}

// appearance is every colour in r, as a string that can be compared.
func (p picture) appearance(r image.Rectangle) string {
	var colours []byte
	eachPixel(r, func(at image.Point) {
		c := p.colour(at)
		colours = append(colours, byte(c>>16), byte(c>>8), byte(c))
	})
	return string(colours)
}

func TestEachRuleHasItsOwnLookAtItsOwnPlace(t *testing.T) {
	looks := map[grid.Rule]string{}
	for _, c := range sampleClues() {
		p := sudokuPicture(t, withClues(c), Marks{})
		place := image.Rect(0, p.bounds().Max.Y+frameWidth, side, side) // the legend
		if isOutside(&c) {
			place = p.rect(c.Anchor).Inset(5)
		} else if len(c.Cells) > 0 {
			place = p.inside(c.Cells[0])
		}
		if len(p.census(place)) < 2 {
			t.Errorf("%s draws nothing at its place", c.Rule)
		}
		if len(p.census(p.inside(cell(48)))) > 1 {
			t.Errorf("%s draws in a cell far from it", c.Rule)
		}
		looks[c.Rule] = p.appearance(p.bounds().Union(place))
	}
	allDiffer(t, looks)
}

func TestAClueShowsItsValue(t *testing.T) {
	for _, c := range sampleClues() {
		switch c.Rule {
		case grid.KillerCage, grid.Difference, grid.Ratio, grid.XV, grid.Whisper, grid.LittleKiller, grid.Sandwich, grid.Skyscraper, grid.XSum:
			shapes := map[string]string{}
			for _, c.Value = range []int{0, 5, 10} {
				if c.Rule != grid.XV || c.Value != 0 {
					p := sudokuPicture(t, withClues(c), Marks{})
					shapes[fmt.Sprint(c.Rule, " of ", c.Value)] = p.silhouette(p.Bounds())
				}
			}
			allDiffer(t, shapes)
		}
	}
}

func TestACageIsDashedOnlyAlongItsEdge(t *testing.T) {
	cage := clue(grid.KillerCage, 0, 22, 23, 33, 34, 43)
	p, caged := sudokuPicture(t, withClues(cage), Marks{}), setOf(cage.Cells)
	for _, c := range cage.Cells {
		for _, by := range compass {
			middle, along := p.centre(c).plus(direction(by).times(p.cells(0.4))), direction(by).turned().times(p.cells(0.3))
			strip := image.Rectangle{Min: middle.minus(along).pixel(), Max: middle.plus(along).pixel()}.Canon().Inset(-1)
			dashed := p.count(pencilInk, strip) > 0 && p.count(paper, strip) > 0
			if dashed == caged.has(step(c, by)) {
				t.Errorf("between %v and %v, dashed is %v", c, step(c, by), dashed)
			}
		}
	}
}

func TestAThermometerHasItsBulbFirst(t *testing.T) {
	p := sudokuPicture(t, withClues(clue(grid.Thermometer, 0, 23, 22, 21)), Marks{})
	if !p.shows(silver, p.near(cell(23), 0, 0.3)) || !p.shows(paper, p.near(cell(21), 0, 0.3)) || !p.shows(silver, p.centre(cell(21))) {
		t.Error("want a bulb in r2c3 and a stem to r2c1")
	}
}

func TestAnArrowLeavesItsPillEmpty(t *testing.T) {
	arrow := clue(grid.Arrow, 2, 21, 22, 32, 42)
	arrow.Anchor = cell(22)
	p := sudokuPicture(t, withClues(arrow), Marks{})
	within := p.rect(cell(21)).Union(p.rect(cell(22))).Inset(p.pitch / 4)
	if p.count(steel, within) > 0 || !p.shows(steel, p.near(cell(21), 0.4, -bulbRadius)) || !p.shows(steel, p.centre(cell(32))) {
		t.Error("want one empty pill, and a shaft from its second cell")
	}
}

func TestLinesOnTheSameCellsAllShow(t *testing.T) {
	p := sudokuPicture(t, withClues(clue(grid.Renban, 0, 21, 22, 23), clue(grid.Whisper, 5, 23, 22, 21), clue(grid.RegionSumLine, 0, 21, 22, 23)), Marks{})
	for _, in := range []ink{pink, green, sky} {
		if p.count(in, p.inside(cell(22))) == 0 {
			t.Errorf("the line in %06x is hidden", inkColours[in])
		}
	}
}

func TestThreeClonesLookAlike(t *testing.T) {
	p := sudokuPicture(t, withClues(clue(grid.Clone, 0, 22, 25), clue(grid.Clone, 0, 25, 28), clue(grid.Clone, 0, 52, 55)), Marks{})
	look := func(name int) string { return p.appearance(p.inside(cell(name))) }
	if look(22) != look(25) || look(25) != look(28) || look(52) != look(55) {
		t.Error("copies of one another differ")
	}
	allDiffer(t, map[int]string{22: p.silhouette(p.inside(cell(22))), 52: p.silhouette(p.inside(cell(52)))})
}

func TestAThinLineStopsShortOfADigit(t *testing.T) {
	s := withClues(clue(grid.Arrow, 1, 21, 22, 23))
	s.Digits[cell(22).Index(s.Size)] = 8
	p := sudokuPicture(t, s, Marks{})
	eachPixel(p.inside(cell(22)), func(at image.Point) {
		if p.shows(givenInk, pointAt(at)) && p.count(steel, image.Rectangle{Min: at, Max: at}.Inset(-3)) > 0 {
			t.Fatalf("the shaft touches the digit at %v", at)
		}
	})
	if p.count(steel, p.inside(cell(22))) == 0 {
		t.Error("the shaft is missing from the cell")
	}
}

func TestOutsideCluesFitOnEverySide(t *testing.T) {
	for size := grid.MinSize; size <= grid.MaxSize; size += 3 {
		s, far := grid.NewSudoku(size), int8(size)
		for _, anchor := range []grid.Cell{{Row: -1}, {Col: -1}, {Row: far}, {Col: far}, {Row: far, Col: far}} {
			s.Clues = append(s.Clues, grid.Clue{Rule: grid.LittleKiller, Value: 136, Cells: cells(11), Anchor: anchor})
		}
		p := sudokuPicture(t, s, Marks{})
		for _, c := range s.Clues {
			if !strings.Contains(p.silhouette(p.rect(c.Anchor).Inset(6).Intersect(p.Bounds())), "#") {
				t.Errorf("size %d: nothing at %v", size, c.Anchor)
			}
		}
		checkEdgesAreClear(t, p)
	}
}

func checkEdgesAreClear(t *testing.T, p picture) {
	t.Helper()
	if all, inner := p.Bounds(), p.Bounds().Inset(3); p.count(backdrop, all)-p.count(backdrop, inner) != side*side-inner.Dx()*inner.Dy() {
		t.Errorf("size %d: something is cut off at the picture's edge", p.size)
	}
}

func TestTheLegendHasRoomForEveryRule(t *testing.T) {
	s, m := everyClue()
	clues, complete := drawableClues(s)
	listed := 0
	for _, row := range newLegend(clues, complete) {
		listed += len(row)
	}
	if want := len(captionsOf(clues)); !complete || listed != want {
		t.Errorf("complete is %v, and the legend lists %d of %d", complete, listed, want)
	}
	checkEdgesAreClear(t, sudokuPicture(t, s, m))
}

func TestACrammedBoardSaysThatCluesAreLeftOut(t *testing.T) {
	s, m := crammed()
	clues, complete := drawableClues(s)
	if first := newLegend(clues, complete)[0][0].text; len(clues) > 2048 || first != "some clues are not drawn" {
		t.Errorf("%d clues are drawn, and the legend starts %q", len(clues), first)
	}
	checkEdgesAreClear(t, sudokuPicture(t, s, m))
}

func TestRealPuzzlesAreDrawnInFull(t *testing.T) {
	for _, line := range sharedtest.Lines(t, "variants/links.jsonl") {
		var puzzle struct{ Name, URL string }
		if err := json.Unmarshal([]byte(line), &puzzle); err != nil {
			t.Fatal(err)
		}
		s := parse.Text(puzzle.URL, parse.Sudoku)[0].Sudoku
		if s == nil {
			t.Fatalf("%s can't be read", puzzle.Name)
		}
		if _, complete := drawableClues(s); !complete {
			t.Errorf("%s has clues left out", puzzle.Name)
		}
		if p := sudokuPicture(t, s, Marks{}); p.bounds().Dx() < 450 {
			t.Errorf("%s is only %d pixels wide", puzzle.Name, p.bounds().Dx())
		}
	}
}

// FuzzOddClues gives each rule cells that are distant, repeated or off the board.
func FuzzOddClues(f *testing.F) {
	rules := sampleClues()
	for i := range uint8(len(rules)) {
		f.Add(i, i, 1, []byte{0x11})
		f.Add(i, uint8(12), math.MinInt, []byte{0, 0xff, 0xff, 0, 0x0f})
		f.Add(i, uint8(0), math.MaxInt, []byte{0x33, 0x22, 0x33})
	}
	f.Fuzz(func(t *testing.T, rule, size uint8, value int, places []byte) {
		s := grid.NewSudoku(grid.MinSize + int(size)%13)
		odd := grid.Clue{Rule: rules[int(rule)%len(rules)].Rule, Value: value, Anchor: grid.Cell{Row: int8(value), Col: int8(value >> 8)}}
		for _, place := range places {
			odd.Cells = append(odd.Cells, grid.CellAt(int(place), grid.MaxSize))
			odd.Digits = append(odd.Digits, grid.Digit(place))
		}
		s.Clues = []grid.Clue{odd, odd}
		sudokuPicture(t, s, Marks{})
	})
}
