// Command bench times every feature through every interface, checks the answers
// as it goes, and prints a Markdown table. docs/performance.md has the method.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/gridjudge/gridjudge/internal/discordtest"
)

// A plan says what to time.
type plan struct {
	seed   uint64
	rounds int
	// shrink divides the size of every input, for a quick test.
	shrink int
	only   *regexp.Regexp

	solvers, raters, variants, painters peers
}

func main() {
	p := plan{shrink: 1, only: regexp.MustCompile("")}
	flag.Uint64Var(&p.seed, "seed", 1, "generate the inputs from this `number`")
	flag.IntVar(&p.rounds, "rounds", 3, "take the median of this `many` rounds")
	flag.TextVar(p.only, "only", regexp.MustCompile(""), "time the rows whose \"feature | interface | input\" matches this `regexp`")
	flag.Var(&p.solvers, "solver", "`name=command` of a peer that counts solutions (repeatable)")
	flag.Var(&p.raters, "rater", "`name=command` of a peer that rates puzzles (repeatable)")
	flag.Var(&p.variants, "variant", "`name=command` of a peer that solves variants (repeatable)")
	flag.Var(&p.painters, "picture", "`name=command` of a peer that draws boards (repeatable)")
	flag.Parse()
	if p.solvers == nil {
		p.solvers = installedSolvers()
	}
	if err := p.run(os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

// run prints each row as soon as it is timed. One that fails doesn't stop the rest.
func (p plan) run(out io.Writer) error {
	if p.rounds < 1 {
		return errors.New("-rounds must be at least 1")
	}
	in := newInputs(p.seed, p.shrink)
	rows := slices.Concat(libraryRows(in), shellRows(in), botRows(in), p.contestRows(in))
	rows = slices.DeleteFunc(rows, func(r row) bool { return !p.only.MatchString(r.name()) })
	if len(rows) == 0 {
		return fmt.Errorf("no row matches %q", p.only)
	}

	fmt.Fprintln(out, "| Feature | Interface | Input | Items | Time an item | At 10× the items | Peak memory | Peer's time ÷ ours |")
	fmt.Fprintln(out, "|---|---|---|--:|--:|--:|--:|---|")
	var failures []error
	for _, r := range rows {
		figures := []string{"", "failed", "", "", ""}
		if err := discordtest.Drive(func(t T) { figures = p.measure(t, r) }); err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", r.name(), err))
		}
		fmt.Fprintf(out, "| %s | %s |\n", r.name(), strings.Join(figures, " | "))
	}
	return errors.Join(failures...)
}
