package setter_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/gridjudge/gridjudge/internal/sharedtest"
	"github.com/gridjudge/gridjudge/parse/internal/setter"
)

type publishedLink struct {
	Name, URL, Puzzle, Credit, Givens, Solution string
	Size                                        int
	Rules, Cosmetics                            []string
}

func eachPublished(t *testing.T, file string, check func(*testing.T, publishedLink, setter.Puzzle)) {
	for _, line := range sharedtest.Lines(t, "variants/"+file) {
		var link publishedLink
		if err := json.Unmarshal([]byte(line), &link); err != nil {
			t.Fatal(err)
		}
		t.Run(link.Name, func(t *testing.T) {
			puzzle, err := setter.Decode(link.URL)
			if err != nil || !setter.Recognises(link.URL) {
				t.Fatalf("not read: %v", err)
			}
			check(t, link, puzzle)
		})
	}
}

func TestPublishedLinksAreReadInFull(t *testing.T) {
	eachPublished(t, "links.jsonl", func(t *testing.T, link publishedLink, puzzle setter.Puzzle) {
		if puzzle.Sudoku.Size != link.Size || (len(puzzle.Unread) > 0) != (len(link.Cosmetics) > 0) {
			t.Errorf("size %d, unread %q; want size %d, drawings %q", puzzle.Sudoku.Size, puzzle.Unread, link.Size, link.Cosmetics)
		}
	})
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
