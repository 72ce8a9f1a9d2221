package main

import (
	"encoding/json"
	"fmt"
	"os"
	"strconv"
	"strings"
	"sync"

	"github.com/gridjudge/gridjudge/internal/puzzletest"
	"github.com/gridjudge/gridjudge/internal/sharedtest"
	"github.com/gridjudge/gridjudge/parse"
)

// sharedLines returns nothing where the public sets are absent.
func sharedLines(name string) []string {
	data, err := os.ReadFile(sharedtest.Path(name))
	if err != nil {
		return nil
	}
	return strings.Split(strings.TrimSpace(string(data)), "\n")
}

// drawn is a random draw of up to size puzzles from lines, if there are any.
func (in *inputs) drawn(name string, lines []string, size int) []sized {
	if size = min(size, len(lines)); size == 0 {
		return nil
	}
	return []sized{{cycled(name, sync.OnceValue(func() (items []item) {
		for _, i := range in.random(name).Perm(len(lines))[:max(1, size/in.shrink)] {
			items = append(items, solved(strings.Fields(lines[i])[0]))
		}
		return items
	})), size}}
}

func (in *inputs) sharedPuzzles() (sets []sized) {
	for _, name := range []string{"rated.txt", "seventeen.txt", "top1465.txt", "hardest.txt"} {
		for _, s := range in.drawn(name, sharedLines("puzzles/"+name), 300) {
			sets = append(sets, sized{in.disguised(s.set), s.size})
		}
	}
	return sets
}

// sharedBands are left undisguised, as that can change a rating. The harder a
// band, the fewer puzzles a slow peer can be given.
func (in *inputs) sharedBands() (sets []sized) {
	rated := sharedLines("puzzles/rated.txt")
	for _, band := range []struct {
		from, to float64
		size     int
	}{
		{1.2, 2.3, 360}, {2.5, 3.8, 200}, {4.0, 4.8, 150}, {5.0, 6.1, 100}, {6.2, 6.9, 40},
		{7.0, 7.5, 16}, {7.7, 8.1, 12}, {8.2, 8.7, 6}, {8.8, 9.3, 3},
	} {
		var lines []string
		for _, line := range rated {
			if rating, _ := strconv.ParseFloat(strings.Fields(line)[1], 64); band.from <= rating && rating <= band.to {
				lines = append(lines, line)
			}
		}
		sets = append(sets, in.drawn(fmt.Sprintf("rated.txt %.1f-%.1f", band.from, band.to), lines, band.size)...)
	}
	return sets
}

// sharedLinks are the published variant puzzles whose every clue can be read.
func sharedLinks() []sized {
	var items []item
	for _, line := range sharedLines("variants/links.jsonl") {
		var link struct{ URL, Solution string }
		if json.Unmarshal([]byte(line), &link) != nil {
			continue
		}
		if p := parse.Text(link.URL, parse.Sudoku)[0]; p.Setter != nil && p.Setter.Unread == nil {
			items = append(items, item{text: link.URL, sudoku: p.Sudoku, solution: puzzletest.Sudoku(link.Solution)})
		}
	}
	if items == nil {
		return nil
	}
	return []sized{{cycled("links.jsonl", func() []item { return items }), len(items)}}
}
