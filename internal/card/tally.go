package card

import (
	"strings"

	"github.com/gridjudge/gridjudge/internal/card/words"
	"github.com/gridjudge/gridjudge/internal/judge"
)

// A Tally counts verdicts.
type Tally struct {
	Valid, Invalid, Unreadable int
	// These count valid sudokus.
	Unique, Multiple, None, Unknown, PastBudget int
}

// Add counts one report.
func (t *Tally) Add(r *judge.Report) {
	switch {
	case r.Err != nil:
		t.Unreadable++
		return
	case !r.Valid():
		t.Invalid++
		return
	}
	t.Valid++
	switch {
	case r.PastBudget:
		t.PastBudget++
	case r.Solutions == judge.Unique:
		t.Unique++
	case r.Solutions == judge.Multiple:
		t.Multiple++
	case r.Solutions == judge.None:
		t.None++
	case r.Solutions == judge.Unknown:
		t.Unknown++
	}
}

// Merge adds the counts of other.
func (t *Tally) Merge(other Tally) {
	t.Valid += other.Valid
	t.Invalid += other.Invalid
	t.Unreadable += other.Unreadable
	t.Unique += other.Unique
	t.Multiple += other.Multiple
	t.None += other.None
	t.Unknown += other.Unknown
	t.PastBudget += other.PastBudget
}

// Total is the number of reports counted.
func (t Tally) Total() int { return t.Valid + t.Invalid + t.Unreadable }

// String returns "12 boards: 10 valid (9 unique, 1 with no solution), 2 invalid".
func (t Tally) String() string {
	var kinds []string
	note := func(n int, what string) {
		if n > 0 {
			kinds = append(kinds, words.Grouped(n)+" "+what)
		}
	}
	note(t.Unique, "unique")
	note(t.Multiple, "with several solutions")
	note(t.None, "with no solution")
	note(t.Unknown, "unknown")
	note(t.PastBudget, "past the work budget, given the rules check only")
	valid := "valid"
	if kinds != nil {
		valid, kinds = valid+" ("+strings.Join(kinds, ", ")+")", nil
	}
	note(t.Valid, valid)
	note(t.Invalid, "invalid")
	note(t.Unreadable, "unreadable")
	return words.Counted(t.Total(), "board") + ": " + strings.Join(kinds, ", ")
}
