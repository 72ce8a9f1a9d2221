package main

import (
	"encoding/json"
	"regexp"
	"time"
)

func (p plan) contestRows(in *inputs) (rows []row) {
	asText := func(it item) string { return it.text }
	one, number := regexp.MustCompile(`^1$`), regexp.MustCompile(`^[1-9][0-9.]*$`)
	solving := contest{"Solutions", "`" + solveAll + "`, one core", p.solvers, asText, one, false, command(solveAll, itsSolution)}
	rating := contest{"Rating", "`sudoku --json`, one core", p.raters, asText, number, false, command("sudoku --json", says(`"rating":`))}
	variants := contest{"Variant links", solving.via, p.variants, asJSON, one, true, solving.ours}
	drawing := contest{"Picture", library, p.painters, asText, number, false, func(t T, items []item) time.Duration {
		s := calls(t, items, draws)()
		return time.Duration(s.nanosEach()) * time.Duration(len(items))
	}}

	enter := func(c contest, sets ...sized) {
		for _, s := range sets {
			if c.peers != nil {
				rows = append(rows, row{c.feature, c.via, s.name + ", beside peers", s.size, false, func(t T, n int) []side {
					return c.prepare(t, s.set, n)
				}})
			}
		}
	}
	enter(solving, append([]sized{{in.everyday, 300}, {in.hard, 300}}, in.sharedPuzzles()...)...)
	enter(rating, append([]sized{{in.everyday, 300}}, in.sharedBands()...)...)
	enter(variants, sized{in.variants, 30})
	if p.variants != nil {
		for _, s := range sharedLinks() {
			enter(variants, s)
			rows = append(rows, row{"Solutions", library, s.name + ", median, beside peers", s.size, false, func(t T, n int) []side {
				return variants.medians(t, s.take(n))
			}})
		}
	}
	enter(drawing, sized{in.everyday, 20})
	return rows
}

// sized is a set with the number of items to take from it.
type sized struct {
	set
	size int
}

func asJSON(it item) string {
	board, _ := json.Marshal(it.sudoku) // plain data always encodes
	return string(board)
}

func command(args string, want want) func(T, []item) time.Duration {
	return func(t T, items []item) time.Duration {
		r := execute(t, onOneCore(gridjudge(t, args)), file(items))
		expectEach(t, items, r.lines(), want)
		return r.cpu
	}
}
