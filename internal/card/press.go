package card

import "github.com/gridjudge/gridjudge/internal/judge"

// A Press is a pressed button, with the boards that its card was about.
type Press struct {
	Action Action
	Step   int
	judge.Post
}

// Answer judges the boards again and returns the card that the button asks for.
// Budgets count work, so the verdict is the same in any process at any time.
func (p Press) Answer() Card {
	if p.Action == AskToShare {
		return For(p.Reports(), Public)
	}
	if p.Action != AskVerdict {
		p.Options.UpTo = judge.UpToSolutions
	}
	r := judge.Judge(p.Pastes[0], p.Options)
	x := judge.NewExplainer(&r, p.Options)
	switch {
	case p.Action == AskWhy && Explainable(&r):
		return Why(x, min(p.Step, WhyInFull))
	case p.Action == AskHint && r.Err == nil:
		return Hint(x, p.Step)
	case p.Action == AskSolution && r.Sudoku != nil:
		return Solution(x)
	default:
		return Verdict(&r, Private)
	}
}

// Continues reports whether the button asks for a later step of its own card.
func (p Press) Continues() bool { return p.Step > 0 && p.Action != AskVerdict }
