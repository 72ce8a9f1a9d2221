package fingerprint_test

import (
	"cmp"
	"encoding/json"
	"testing"

	"github.com/gridjudge/gridjudge/internal/fingerprint"
	"github.com/gridjudge/gridjudge/internal/sharedtest"
	"github.com/gridjudge/gridjudge/parse"
)

// idsByPuzzle reads published links, and returns the IDs that each puzzle got.
func idsByPuzzle(t *testing.T, file string) map[string]map[fingerprint.ID]bool {
	ids := map[string]map[fingerprint.ID]bool{}
	for _, line := range sharedtest.Lines(t, "variants/"+file) {
		var link struct{ Name, Puzzle, URL string }
		if err := json.Unmarshal([]byte(line), &link); err != nil {
			t.Fatal(err)
		}
		pastes := parse.Text(link.URL, parse.AnyGame)
		if len(pastes) != 1 || pastes[0].Sudoku == nil {
			t.Fatalf("%s can't be read", link.Name)
		}
		s, identify := pastes[0].Sudoku, variantID
		if s.IsClassic() {
			identify = idOf
		}
		puzzle := cmp.Or(link.Puzzle, link.URL)
		if ids[puzzle] == nil {
			ids[puzzle] = map[fingerprint.ID]bool{}
		}
		ids[puzzle][identify(s)] = true
	}
	return ids
}

func TestEachPublishedPuzzleHasOneIDOfItsOwn(t *testing.T) {
	for _, file := range []string{"link-forms.jsonl", "links.jsonl"} {
		owners := map[fingerprint.ID]string{}
		for puzzle, ids := range idsByPuzzle(t, file) {
			for id := range ids {
				if other := owners[id]; other != "" || len(ids) != 1 {
					t.Errorf("%.80s has %d IDs, and shares %v with %.80q", puzzle, len(ids), id, other)
				}
				owners[id] = puzzle
			}
		}
	}
}
