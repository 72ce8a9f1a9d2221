package card

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/card/words"
	"github.com/gridjudge/gridjudge/internal/judge"
)

// underTheseRules qualifies what may not hold of the puzzle as its setter meant it.
const underTheseRules = "under these rules"

// rulesChecked names the rules of any board but a plain classic one.
func rulesChecked(r *judge.Report) string {
	s := r.Sudoku
	if s.IsClassic() && !r.HasUnseenRules() {
		return ""
	}
	rules := []string{"rows", "columns"}
	if s.Regions != nil {
		rules = append(rules, "irregular regions")
	} else if s.Region(grid.Cell{}) != grid.NoRegion {
		rules = append(rules, "boxes")
	}
	var kinds []grid.Rule
	counts := map[grid.Rule]int{}
	for _, clue := range s.Clues {
		if counts[clue.Rule]++; counts[clue.Rule] == 1 {
			kinds = append(kinds, clue.Rule)
		}
	}
	for _, kind := range kinds {
		// How many clues lie under fog is for the solver to find out.
		if counts[kind] == 1 || r.Fogged() {
			rules = append(rules, string(kind))
		} else {
			rules = append(rules, fmt.Sprintf("%s ×%d", kind, counts[kind]))
		}
	}
	return "Rules checked: " + strings.Join(rules, ", ") + "."
}

// unseenCaveat names what was not checked.
func unseenCaveat(r *judge.Report) string {
	const mostNamed = 5
	if !r.HasUnseenRules() {
		return ""
	}
	var named []string
	for _, reason := range r.UnseenReasons() {
		if reason = tamed(reason, 70); !slices.Contains(named, reason) {
			named = append(named, reason)
		}
	}
	if len(named) > mostNamed {
		named = append(named[:mostNamed-1], fmt.Sprintf("%d more", len(named)-mostNamed+1))
	}
	return "Not checked: any further rules. It may have some, as it comes with " + words.Listed(named) + "."
}

func claimCheck(r *judge.Report) string {
	switch matches, compared := r.ClaimMatches(); {
	case !compared:
		return ""
	case matches:
		return "The answer stored in the link matches the solution."
	default:
		return "The answer stored in the link differs from the solution under these rules."
	}
}

// allowForUnseenRules ends a private card whose findings rest on the rules that
// we can see, where there may be others.
func (c *Card) allowForUnseenRules(r *judge.Report) {
	if !r.HasUnseenRules() {
		return
	}
	c.Title += " (" + underTheseRules + ")"
	if r.Solutions == judge.Unknown {
		c.Mood = max(c.Mood, Caution)
	}
	c.say(unseenCaveat(r))
}
