package main

import (
	"fmt"
	"image/png"
	"os"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/gridjudge/gridjudge/internal/puzzletest"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"gridjudge": main})
}

// TestScripts runs the shell sessions in testdata against the real command.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			// The race detector would otherwise sleep a second at each exit.
			env.Setenv("GORACE", "atexit_sleep_ms=0")
			env.Setenv("SOUND", puzzletest.Sound)
			env.Setenv("CLASH", puzzletest.Clashing)
			env.Setenv("DEAD", puzzletest.Dead)
			env.Setenv("TWO", puzzletest.Ambiguous)
			env.Setenv("SLIP", puzzletest.Slipped)
			env.Setenv("SOLVED", puzzletest.Solution)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": status, "ispng": isPNG},
	})
}

// status runs gridjudge and checks its exit status: "status 2 sudoku nofile".
func status(ts *testscript.TestScript, _ bool, args []string) {
	got := "exit status 0"
	if err := ts.Exec("gridjudge", args[1:]...); err != nil {
		got = err.Error()
	}
	if want := fmt.Sprint("exit status ", args[0]); got != want {
		ts.Fatalf("%s, want %s", got, want)
	}
}

func isPNG(ts *testscript.TestScript, _ bool, args []string) {
	file, err := os.Open(ts.MkAbs(args[0]))
	ts.Check(err)
	defer file.Close()
	picture, err := png.Decode(file)
	ts.Check(err)
	if width := picture.Bounds().Dx(); width != 720 {
		ts.Fatalf("%s is %d pixels wide, want 720", args[0], width)
	}
}
