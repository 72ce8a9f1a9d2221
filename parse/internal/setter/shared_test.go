package setter_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/sharedtest"
	"github.com/gridjudge/gridjudge/internal/solve/variant"
	"github.com/gridjudge/gridjudge/internal/work"
	"github.com/gridjudge/gridjudge/parse/internal/setter"
	"github.com/gridjudge/gridjudge/validate"
)

type publishedLink struct {
	Name, URL, Puzzle, Credit, Givens, Solution string
	Size                                        int
	Rules, Cosmetics                            []string
}

func published(tb testing.TB, file string) []publishedLink {
	lines := sharedtest.Lines(tb, "variants/"+file)
	links := make([]publishedLink, len(lines))
	for i, line := range lines {
		if err := json.Unmarshal([]byte(line), &links[i]); err != nil {
			tb.Fatal(err)
		}
	}
	return links
}

func eachPublished(t *testing.T, file string, check func(*testing.T, publishedLink, setter.Puzzle)) {
	for _, link := range published(t, file) {
		t.Run(link.Name, func(t *testing.T) {
			puzzle, err := tryDecode(link.URL)
			if err != nil || !setter.Recognises(link.URL) {
				t.Fatalf("not read: %v", err)
			}
			check(t, link, puzzle)
		})
	}
}

func TestPublishedLinksAreReadInFull(t *testing.T) {
	eachPublished(t, "links.jsonl", func(t *testing.T, link publishedLink, puzzle setter.Puzzle) {
		unread := map[string][]string{"Locking Out the Odds": {"drawn rectangles"}}[link.Name]
		if puzzle.Sudoku.Size != link.Size || !slices.Equal(puzzle.Unread, unread) {
			t.Errorf("size %d, unread %q; want %d and %q", puzzle.Sudoku.Size, puzzle.Unread, link.Size, unread)
		}
	})
}

func TestPublishedPuzzlesHaveTheirSolutions(t *testing.T) {
	eachPublished(t, "links.jsonl", func(t *testing.T, link publishedLink, puzzle setter.Puzzle) {
		s := puzzle.Sudoku
		budget, first := work.Second, make(grid.Digits, len(s.Digits))
		if n, complete := variant.Count(s, 2, &budget, first); n != 1 || !complete || first.String() != link.Solution {
			t.Fatalf("%d solutions (complete: %t), the first %s; want only %s", n, complete, first, link.Solution)
		}
		if faults := slices.Concat(validate.Sudoku(s), validate.Sudoku(s.With(first))); faults != nil {
			t.Errorf("faults in the puzzle or its solution: %+v", faults)
		}
	})
}

// BenchmarkPublishedPuzzles times set-up and the search for a second solution,
// over the whole collection.
func BenchmarkPublishedPuzzles(b *testing.B) {
	var boards []*grid.Sudoku
	for _, link := range published(b, "links.jsonl") {
		puzzle, err := tryDecode(link.URL)
		if err != nil {
			b.Fatal(err)
		}
		boards = append(boards, puzzle.Sudoku)
	}
	for b.Loop() {
		for _, s := range boards {
			budget := work.Second
			variant.Count(s, 2, &budget, nil)
		}
	}
}

func TestHiddenRulesAreNoticed(t *testing.T) {
	eachPublished(t, "hidden-rules.jsonl", func(t *testing.T, link publishedLink, puzzle setter.Puzzle) {
		if !puzzle.Prose || len(puzzle.Unread) != len(link.Cosmetics) {
			t.Errorf("prose %t, unread %q; want prose and %q", puzzle.Prose, puzzle.Unread, link.Cosmetics)
		}
	})
}

func TestPublishedLinkForms(t *testing.T) {
	eachPublished(t, "link-forms.jsonl", func(t *testing.T, link publishedLink, puzzle setter.Puzzle) {
		if got := strings.ReplaceAll(puzzle.Sudoku.String(), ".", "0"); got != link.Givens {
			t.Errorf("givens %s, want %s", got, link.Givens)
		}
		killer := slices.Contains(link.Rules, "killercage")
		if puzzle.Sudoku.IsClassic() == killer || puzzle.Prose != killer || puzzle.Unread != nil {
			t.Errorf("%d clues, prose %t, unread %q", len(puzzle.Sudoku.Clues), puzzle.Prose, puzzle.Unread)
		}
		if strings.HasPrefix(link.Name, "scf") {
			return
		}
		if puzzle.Title != link.Puzzle || puzzle.Author != link.Credit {
			t.Errorf("%q by %q, want %q by %q", puzzle.Title, puzzle.Author, link.Puzzle, link.Credit)
		}
		if got := puzzle.Solution.String(); got != link.Solution {
			t.Errorf("claims %s, want %s", got, link.Solution)
		}
	})
}
