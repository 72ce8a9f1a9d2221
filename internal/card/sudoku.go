package card

import (
	"fmt"
	"strings"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/card/words"
	"github.com/gridjudge/gridjudge/internal/judge"
)

func sudokuHeadline(r *judge.Report) (string, Mood) {
	qualifier := ""
	if r.HasUnseenRules() || len(r.Sudoku.Clues) > 0 {
		qualifier = " " + underTheseRules
	}
	switch {
	case !r.Valid() && r.CertainlyBroken():
		return "Invalid: " + words.Counted(len(r.Faults), "conflict"), Bad
	case !r.Valid():
		return "Invalid" + qualifier + ": " + words.Counted(len(r.Faults), "conflict"), Bad
	case r.Solved() && r.Solutions == judge.Unknown:
		return "Valid and full, but some of its rules were not checked", Caution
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
	alt := fmt.Sprintf("A %d×%d sudoku with %s filled.", s.Size, s.Size, words.Counted(s.Filled(), "cell"))
	if r.Valid() {
		c.say(standing(r), difficulty(r))
		alt += " No conflicts."
	} else {
		items := Conflicts(r)
		c.Paragraphs = append(c.Paragraphs, Paragraph{Items: items})
		alt += " Conflicts are outlined. " + strings.Join(items, ". ") + "."
	}
	c.say(rulesChecked(r), unseenCaveat(r), claimCheck(r), letterKey(s))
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
	case r.Visible == judge.Multiple && r.HasUnseenRules():
		return opening + " and there are several solutions. Further rules may leave just one."
	case r.Visible == judge.Multiple:
		return opening + ", but it has several solutions, so logic alone can't finish it."
	case r.Visible == judge.None:
		return opening + " yet, but it has no solution: every way of filling it ends in a conflict."
	default:
		return opening + ". Its solutions were not counted."
	}
}

// letterKey explains the letters of a board that has more than nine digits.
func letterKey(s *grid.Sudoku) string {
	switch {
	case s.Size <= grid.ClassicSize:
		return ""
	case s.Size == grid.ClassicSize+1:
		return "The digit 10 is written A."
	default:
		return fmt.Sprintf("The digits 10 to %d are written A to %v.", s.Size, grid.Digit(s.Size))
	}
}

// offerSudokuHelp adds buttons. Which ones depends only on what the card says
// already, or their presence would tell whether the player or the puzzle is wrong.
func (c *Card) offerSudokuHelp(r *judge.Report) {
	if !Explainable(r) {
		return
	}
	inProgress := r.Sudoku.HasProgress()
	c.offer("Why?", AskWhy, WhyInBrief)
	if r.Sudoku.IsClassic() && (inProgress || r.Valid() && r.Visible != judge.Multiple) {
		c.offer("Hint", AskHint, hintWhere)
	}
	if inProgress || r.Visible != judge.None {
		c.offer("Solution", AskSolution, 0)
	}
	c.offerSolver(r)
}
