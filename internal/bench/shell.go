package main

import (
	"strings"
	"time"
)

// A want returns what the answer to an item must contain.
type want func(item) string

func says(text string) want { return func(item) string { return text } }

func itsSolution(it item) string {
	return `"solutions":"unique","solution":"` + it.solution.String() + `"`
}

const (
	unique   = "Valid, with a unique solution"
	solveAll = "sudoku --json --up-to solutions"
)

func shellRows(in *inputs) []row {
	return []row{
		once("Everything", "sudoku", in.everyday, says("Difficulty")),
		once("Rating", "sudoku", in.hard, says("Difficulty")),
		once("Rules check", "sudoku", in.conflicted, says("Invalid")),
		once("Reading", "check", pasted(in.everyday, "code fence in chatter", inChatter), says(unique)),
		once("Explanations", "sudoku --why", in.dead, says("Why it can't be finished")),
		once("Hints", "sudoku --hint", in.everyday, says("Hint 1")),
		once("Picture", "sudoku --png out.png", in.everyday, says(unique)),
		once("Variant links", "sudoku", in.variants, says(unique)),
		once("Tic-tac-toe", "ttt", in.games, says("X to move")),

		growing(bulk("Rules check", "sudoku --json --up-to rules", in.everyday, 30_000, says(`"valid":true`))),
		bulk("Rules check", "sudoku --json --up-to rules", in.conflicted, 30_000, says(`"valid":false`)),
		growing(bulk("Solutions", solveAll, in.everyday, 30_000, itsSolution)),
		bulk("Solutions", "sudoku --up-to solutions", in.everyday, 30_000, says(unique)),
		bulk("Fingerprint", solveAll+" --fingerprint", in.everyday, 20_000, says(`"fingerprint"`)),
		bulk("Rating", "sudoku --json", in.everyday, 10_000, says(`"rating"`)),
		bulk("Hints", solveAll+" --steps", in.everyday, 300, says(`"steps"`)),
		bulk("Explanations", solveAll+" --why", in.dead, 500, says("Why it can't be finished")),
		growing(bulk("Files", "check --json --up-to rules", pasted(in.everyday, "framed boards", framed), 1000, says(`"valid":true`))),
		bulk("Variant links", solveAll, in.variants, 90, itsSolution),
		bulk("Tic-tac-toe", "ttt --json", in.games, 20_000, says(`"to_move":"X"`)),
	}
}

func growing(r row) row {
	r.grows = true
	return r
}

// once starts the command anew for each item, and takes the median by the clock.
func once(feature, args string, s set, want want) row {
	return row{feature, "`" + args + "`, start to finish", s.name, 15, false, func(t T, n int) []side {
		items := s.take(n)
		return ours(func() sample {
			var times []time.Duration
			for _, it := range items {
				r := execute(t, gridjudge(t, args), it.text)
				expect(t, it, r.output, want)
				times = append(times, r.clock)
			}
			return medianItem(times)
		})
	}}
}

// bulk gives the command all the items at once, and takes its processor time on
// one core, start-up included.
func bulk(feature, args string, s set, size int, want want) row {
	return row{feature, "`" + args + "`, one core", s.name, size, false, func(t T, n int) []side {
		items := s.take(n)
		input := file(items)
		return ours(func() sample {
			r := execute(t, onOneCore(gridjudge(t, args)), input)
			expectEach(t, items, r.lines(), want)
			return sample{took: r.cpu, done: n, items: n, peakBytes: r.peakBytes}
		})
	}}
}

func expect(t T, it item, answer string, want want) {
	if !strings.Contains(answer, want(it)) {
		t.Fatalf("for %.200s\nthe answer is %.500s\nwant %s", it.text, answer, want(it))
	}
}

func expectEach(t T, items []item, answers []string, want want) {
	if len(answers) != len(items) {
		t.Fatalf("%d answers to %d items", len(answers), len(items))
	}
	for i, it := range items {
		expect(t, it, answers[i], want)
	}
}
