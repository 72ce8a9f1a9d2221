package main

import (
	"runtime"
	"slices"
	"time"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/fingerprint"
	"github.com/gridjudge/gridjudge/internal/rate"
	"github.com/gridjudge/gridjudge/parse"
	"github.com/gridjudge/gridjudge/validate"
)

const library = "library"

func libraryRows(in *inputs) []row {
	return []row{
		call("Rules check", in.everyday, 2000, func(it item) bool { return validate.Sudoku(it.sudoku) == nil }),
		call("Rules check", in.conflicted, 2000, func(it item) bool { return validate.Sudoku(it.sudoku) != nil }),
		call("Rules check", in.variants, 30, func(it item) bool { return validate.Sudoku(it.solution) == nil }),
		call("Reading", in.chat, 2000, func(it item) bool { return parse.Text(it.text, parse.AnyGame) == nil }),
		call("Reading", pasted(in.everyday, "one line", (*grid.Sudoku).String), 300, reads),
		call("Reading", pasted(in.everyday, "code fence in chatter", inChatter), 300, reads),
		call("Reading", pasted(in.everyday, "framed and labelled", framed), 300, reads),
		call("Reading", pasted(in.everyday, "JSON list", asList), 300, reads),
		call("Reading", pasted(in.everyday, "emoji", asEmoji), 300, reads),
		call("Reading", pasted(in.everyday, "pencil marks", withPencilMarks), 300, reads),
		call("Variant links", in.variants, 30, reads),
		call("Variant links", in.giants, 4, reads),
		readFile(pasted(in.everyday, "one-line boards", (*grid.Sudoku).String), 1000, true),
		readFile(pasted(in.everyday, "framed boards", framed), 100, true),
		readFile(pasted(in.everyday, "boards a cell short", oneCellShort), 1100, false),
		call("Solutions", in.everyday, 5000, solves),
		call("Solutions", in.hard, 5000, solves),
		call("Solutions", in.stubborn, 1000, counts(0)),
		call("Solutions", in.ambiguous, 5000, counts(2)),
		call("Solutions", in.variants, 30, solves),
		call("Solutions", in.giants, 4, solves),
		call("Explanations", in.dead, 100, func(it item) bool { return explainer(it).Explain().Core != nil }),
		call("Explanations", in.ambiguous, 100, func(it item) bool { return explainer(it).Explain().ExtraClues != nil }),
		call("Rating", in.everyday, 1000, func(it item) bool { return rate.Rate(it.sudoku.Digits, ample()).Level <= 34 }),
		call("Rating", in.hard, 60, func(it item) bool { return rate.Rate(it.sudoku.Digits, ample()).Level >= hardLevel }),
		call("Hints", in.everyday, 300, hints),
		identify(in.everyday, 2000),
		identify(in.full, 100),
		identify(in.variants, 30),
		call("Picture", in.everyday, 50, draws),
		call("Picture", in.variants, 30, draws),
		call("Picture", in.giants, 4, draws),
		call("Tic-tac-toe", in.games, 2000, plays),
		{"Repost look-up", library, "posts in SQLite", 1000, true, lookUps(in)},
	}
}

// call times a function, which reports whether its answer is right.
func call(feature string, s set, size int, right func(item) bool) row {
	return row{feature, library, s.name, size, false, func(t T, n int) []side {
		return ours(calls(t, s.take(n), right))
	}}
}

func calls(t T, items []item, right func(item) bool) func() sample {
	return func() sample {
		return repeat(len(items), func() {
			for _, it := range items {
				check(t, it, right)
			}
		})
	}
}

func check(t T, it item, right func(item) bool) {
	if !right(it) {
		t.Fatalf("wrong answer for %s", it.text)
	}
}

// repeat runs a pass over n items until its processor time can be trusted.
func repeat(n int, pass func()) sample {
	runtime.GC() // of the inputs' making, which is not to be timed
	s, began := sample{items: n}, cpuTime()
	for ; s.took < 40*time.Millisecond; s.took = cpuTime() - began {
		pass()
		s.done += n
	}
	return s
}

func readFile(s set, size int, readable bool) row {
	return row{"Files", library, s.name, size, true, func(t T, n int) []side {
		items := s.take(n)
		text := file(items)
		right := func(p parse.Paste, it item) bool { return readable && holds(p, it) || !readable && p.Err != nil }
		return ours(func() sample {
			return repeat(n, func() {
				if !slices.EqualFunc(parse.Text(text, parse.Sudoku), items, right) {
					t.Fatalf("misread the file")
				}
			})
		})
	}}
}

// identify wants each puzzle to have the fingerprint of its twin.
func identify(s set, size int) row {
	return row{"Fingerprint", library, s.name, size, false, func(t T, n int) []side {
		items, want := s.take(n), map[*grid.Sudoku]fingerprint.ID{}
		for i, it := range items {
			twin := item{sudoku: parse.Text(it.text, parse.Sudoku)[0].Sudoku, solution: it.solution}
			if it.sudoku.IsClassic() {
				twin = it.disguised(uint64(i))
			}
			want[it.sudoku] = fingerprint.Of(twin.sudoku, twin.solution.Digits)
		}
		return ours(calls(t, items, func(it item) bool { return fingerprint.Of(it.sudoku, it.solution.Digits) == want[it.sudoku] }))
	}}
}
