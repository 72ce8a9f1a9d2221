package post

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/gridjudge/gridjudge/parse"
)

const bars = "||"

// markup matches, in Discord's order, what can keep bars from hiding (an escape
// or code) and then a spoiler.
var markup = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile("(?s)\\\\.|```.+?```|``.+?``|`[^`]+`|\\|\\|.+?\\|\\|")
})

// expose clears Spoiler on the completed grids of a text that Discord shows in
// full although they have bars, which are inside code or never closed. The
// parser takes any bars at their word, but these don't keep a solution from
// readers. A card hides a completed grid either way.
func expose(pastes []parse.Paste, text string) {
	barred := func(p parse.Paste) bool { return p.Spoiler && p.Sudoku != nil && p.Sudoku.IsFull() }
	if !slices.ContainsFunc(pastes, barred) {
		return
	}
	shown := parse.Text(inPlainSight(text), parse.AnyGame)
	for i, p := range pastes {
		same := func(s parse.Paste) bool { return s.Sudoku != nil && slices.Equal(s.Sudoku.Digits, p.Sudoku.Digits) }
		if barred(p) && slices.ContainsFunc(shown, same) {
			pastes[i].Spoiler = false
		}
	}
}

// inPlainSight returns text without its spoilers, or the bars that make none.
func inPlainSight(text string) string {
	text = markup().ReplaceAllStringFunc(text, func(match string) string {
		if strings.HasPrefix(match, bars) {
			return " (hidden) "
		}
		return match
	})
	return strings.ReplaceAll(text, bars, "")
}
