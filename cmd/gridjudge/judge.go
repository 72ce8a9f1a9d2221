package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/judge"
	"github.com/gridjudge/gridjudge/internal/shell"
	"github.com/gridjudge/gridjudge/parse"
)

const judgeHelp = `. With no FILE, or "-", it reads standard input.

Exit status: 0 if every board meets --require, 1 if one is not shown to, and
2 if some input can't be read or holds no board.`

func judgeCommand(name, short string, game parse.Game) *cobra.Command {
	job := shell.Job{
		Game: game, Require: judge.RequireValid, Options: judge.Options{First: grid.X, Patient: true},
		In: os.Stdin, Out: os.Stdout, Err: os.Stderr,
	}
	var text string
	cmd := &cobra.Command{
		Use:   name + " [FILE...]",
		Short: short,
		Long:  short + judgeHelp,
		RunE: func(cmd *cobra.Command, files []string) error {
			job.Files = files
			if cmd.Flags().Changed("grid") {
				job.Text = &text
			}
			if job.Options.UpTo == judge.UpToRules && (job.Why || job.Hint || job.Steps || job.Solution || job.Options.Fingerprint) {
				return errors.New("--up-to rules skips the search that --why, --hint, --steps, --solution and --fingerprint need")
			}
			return exitError{job.Run()}
		},
	}

	flags := cmd.Flags()
	flags.StringVar(&text, "grid", "", "judge this `TEXT` instead of standard input")
	flags.StringVar(&job.PNG, "png", "", "save the picture as `FILE` (then FILE-2.png and so on, up to ten)")
	flags.BoolVar(&job.JSON, "json", false, "print one JSON object a board")
	flags.Var(oneOf(&job.Require, []string{"valid", "solvable", "unique"}, judge.Requirements...),
		"require", "exit 1 unless every board is shown to meet this")
	flags.Var(oneOf(&job.Options.UpTo, []string{"rules", "solutions", "rating"}, judge.UpToRules, judge.UpToSolutions, judge.UpToRating),
		"up-to", "how far to judge")
	flags.BoolVar(&job.Options.Fingerprint, "fingerprint", false, "add each unique puzzle's identity, to find duplicates")
	flags.BoolVar(&job.Why, "why", false, "explain in full: the wrong cells, the clues to add, the best moves")
	if game != parse.Sudoku {
		flags.Var(oneOf(&job.Options.First, []string{"X", "O"}, grid.X, grid.O), "first", "who moved first in tic-tac-toe")
	}
	if game != parse.TicTacToe {
		flags.BoolVar(&job.Hint, "hint", false, "show the next deduction")
		flags.BoolVar(&job.Steps, "steps", false, "list every deduction to the end")
		flags.BoolVar(&job.Solution, "solution", false, "show the solution")
	}
	return cmd
}

// A choice is a flag that takes one of a few words.
type choice[T comparable] struct {
	target *T
	words  []string
	values []T
}

func oneOf[T comparable](target *T, words []string, values ...T) choice[T] {
	return choice[T]{target, words, values}
}

func (c choice[T]) String() string { return c.words[slices.Index(c.values, *c.target)] }

func (c choice[T]) Type() string { return strings.Join(c.words, "|") }

func (c choice[T]) Set(word string) error {
	i := slices.IndexFunc(c.words, func(w string) bool { return strings.EqualFold(w, word) })
	if i < 0 {
		return fmt.Errorf("use one of %s", strings.Join(c.words, ", "))
	}
	*c.target = c.values[i]
	return nil
}
