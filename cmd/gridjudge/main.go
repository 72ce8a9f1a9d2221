// Command gridjudge judges sudoku and tic-tac-toe boards, in a shell or as a
// Discord bot.
package main

import (
	"errors"
	"fmt"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/gridjudge/gridjudge/internal/shell"
	"github.com/gridjudge/gridjudge/parse"
)

// version is set by the release build.
var version string

// An exitError ends a command that has already said all there is to say.
type exitError struct{ status shell.Status }

func (e exitError) Error() string { return fmt.Sprint("exit status ", e.status) }

func main() { os.Exit(int(run())) }

func run() shell.Status {
	root := &cobra.Command{
		Use:           "gridjudge",
		Short:         "Judge sudoku and tic-tac-toe boards, in a shell or as a Discord bot",
		Version:       buildVersion(),
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see '%s --help'", err, cmd.CommandPath())
	})
	root.AddCommand(
		judgeCommand("sudoku", "Judge sudoku grids and puzzle links", parse.Sudoku),
		judgeCommand("ttt", "Judge tic-tac-toe boards", parse.TicTacToe),
		judgeCommand("check", "Find boards of either game in free text, as a watched channel does", parse.AnyGame),
		serveCommand(),
	)

	err := root.Execute()
	if exit, ok := errors.AsType[exitError](err); ok {
		return exit.status
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "gridjudge:", err)
		return shell.Trouble
	}
	return shell.Passed
}

func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		return info.Main.Version
	}
	return version
}
