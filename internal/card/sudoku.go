package card

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/judge"
)

func sudokuHeadline(r *judge.Report) (string, Mood) {
	qualifier := ""
	if r.HasUnseenRules() || len(r.Sudoku.Clues) > 0 {
		qualifier = " under these rules"
	}
	switch {
	case !r.Valid() && r.CertainlyBroken():
		return "Invalid: " + counted(len(r.Faults), "conflict"), Bad
	case !r.Valid():
		return "Invalid" + qualifier + ": " + counted(len(r.Faults), "conflict"), Bad
	case r.Solutions == judge.Unknown:
		return "Valid, but whether it can be finished is unknown", Caution
	case r.Solved():
		return "Valid and solved" + qualifier, Good
	case r.Solutions == judge.Unique:
		return "Valid, with a unique solution" + qualifier, Good
	case r.Solutions == judge.Multiple:
		return "Valid, but it has several solutions" + qualifier, Caution
	case r.Solutions == judge.None:
		return "Valid, but it can't be finished" + qualifier, Caution
	default:
		return "Valid: no conflicts" + qualifier, Neutral
	}
}

func (c *Card) describeSudoku(r *judge.Report) {
	s := r.Sudoku
	alt := fmt.Sprintf("A %d×%d sudoku with %s filled.", s.Size, s.Size, counted(s.Filled(), "cell"))
	if r.Valid() {
		c.say(standing(r), Difficulty(r))
		alt += " No conflicts."
	} else {
		items := Conflicts(r)
		c.Paragraphs = append(c.Paragraphs, Paragraph{Items: items})
		alt += " Conflicts are outlined. " + strings.Join(items, ". ") + "."
	}
	c.say(rulesChecked(r), unseenCaveat(r), claimCheck(r))
	c.draw(alt, conflictMarks(r))
	c.offerSudokuHelp(r)
}

// standing says what the rules that we can see give for a valid board.
func standing(r *judge.Report) string {
	opening := "No rule is broken"
	if r.HasUnseenRules() {
		opening = "Under the rules checked, nothing clashes"
	}
	switch {
	case r.Solved():
		return opening + " and every cell is filled."
	case r.PastBudget:
		return opening + ". Earlier boards used up the work budget, so this one had the rules check only."
	case r.Visible == judge.Unknown:
		return opening + ", but the search for solutions ran out of its work budget."
	case r.Visible == judge.Unique:
		return opening + ", and there is exactly one way to finish it."
	case r.Visible == judge.Multiple:
		return opening + ", but it has several solutions, so logic alone can't finish it."
	case r.Visible == judge.None:
		return opening + " yet, but it has no solution: every way of filling it ends in a conflict."
	default:
		return opening + ". Its solutions were not counted."
	}
}

// Rating is a puzzle's rating in brief, such as "SE 7.2", or "" if it has none.
func Rating(r *judge.Report) string {
	switch {
	case r.Rating == nil:
		return ""
	case r.Rating.AtLeast:
		return "SE at least " + r.Rating.Level.String()
	default:
		return "SE " + r.Rating.Level.String()
	}
}

// Difficulty is a puzzle's rating as a sentence, or "" if it has none.
func Difficulty(r *judge.Report) string {
	if r.Rating == nil {
		return ""
	}
	word, technique := r.Rating.Level.Word(), "Hardest technique needed"
	if r.Rating.AtLeast {
		word, technique = word+" or harder", "Hardest technique reached"
	}
	return fmt.Sprintf("Difficulty: %s (%s). %s: %s.", word, Rating(r), technique, r.Rating.Hardest)
}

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
		if counts[kind] == 1 {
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
	return "Not checked: any further rules. It may have some, as it comes with " + listed(named) + "."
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

// offerSudokuHelp adds buttons. Which ones depends only on what the card says
// already, or their presence would tell whether the player or the puzzle is wrong.
func (c *Card) offerSudokuHelp(r *judge.Report) {
	if !Explainable(r) {
		return
	}
	inProgress := r.Sudoku.HasProgress()
	c.offer("Why?", AskWhy, 0)
	if r.Sudoku.IsClassic() && (inProgress || r.Valid() && r.Visible != judge.Multiple) {
		c.offer("Hint", AskHint, 0)
	}
	if inProgress || r.Visible != judge.None {
		c.offer("Solution", AskSolution, 0)
	}
	c.offerSolver(r)
}
