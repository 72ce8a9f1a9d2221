package main

import (
	"fmt"
	"image/png"
	"os"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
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
			env.Setenv("SOUND", "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79")
			env.Setenv("CLASH", "83..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79")
			env.Setenv("DEAD", "531.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79")
			env.Setenv("TWO", ".........6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79")
			env.Setenv("SLIP", "53+1.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79")
			env.Setenv("SOLVED", "534678912672195348198342567859761423426853791713924856961537284287419635345286179")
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
