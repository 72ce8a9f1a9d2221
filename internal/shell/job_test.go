package shell_test

import (
	"bufio"
	"encoding/json"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridjudge/gridjudge/internal/judge"
	"github.com/gridjudge/gridjudge/internal/puzzletest"
	"github.com/gridjudge/gridjudge/internal/shell"
	"github.com/gridjudge/gridjudge/parse"
)

func scratchFile(t *testing.T, contents string) *os.File {
	t.Helper()
	name := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(name, []byte(contents), 0o600); err != nil {
		t.Fatal(err)
	}
	file, err := os.OpenFile(name, os.O_RDWR, 0)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { file.Close() })
	return file
}

func TestALongFileComesOutWholeAndInOrder(t *testing.T) {
	const total, badLine = 6000, 4321
	rng := rand.New(rand.NewPCG(3, 4))
	puzzle, _ := puzzletest.Unique(rng)
	lines := make([]string, total)
	for i := range lines {
		lines[i] = puzzletest.Disguise(rng, puzzle).String()
	}
	lines[badLine-1] = lines[badLine-1][1:]

	job := shell.Job{
		Game: parse.Sudoku, Require: judge.RequireUnique, JSON: true,
		Options: judge.Options{UpTo: judge.UpToSolutions},
		In:      scratchFile(t, strings.Join(lines, "\r\n")), Out: scratchFile(t, ""), Err: scratchFile(t, ""),
	}
	if status := job.Run(); status != shell.Trouble {
		t.Errorf("status %d, want %d for the bad line", status, shell.Trouble)
	}

	output, _ := os.ReadFile(job.Out.Name())
	line := 0
	for scanner := bufio.NewScanner(strings.NewReader(string(output))); scanner.Scan(); {
		line++
		var got struct {
			Cells, Solutions, Error string
			Line                    int
		}
		if err := json.Unmarshal(scanner.Bytes(), &got); err != nil {
			t.Fatalf("output line %d: %v", line, err)
		}
		judged := got.Cells == lines[line-1] && got.Solutions == "unique"
		if got.Line != line || judged == (line == badLine) || (got.Error != "") != (line == badLine) {
			t.Fatalf("output line %d: %+v", line, got)
		}
	}
	if line != total {
		t.Errorf("%d lines of output, want %d", line, total)
	}
	if summary, _ := os.ReadFile(job.Err.Name()); string(summary) != "6,000 boards: 5,999 valid (5,999 unique), 1 unreadable\n" {
		t.Errorf("summary %q", summary)
	}
}

func TestOutputThatCannotBeWrittenIsTrouble(t *testing.T) {
	job := shell.Job{Game: parse.TicTacToe, Require: judge.RequireValid, Text: new("X../.../..."), Out: scratchFile(t, ""), Err: scratchFile(t, "")}
	job.Out.Close()
	if status := job.Run(); status != shell.Trouble {
		t.Errorf("status %d, want %d", status, shell.Trouble)
	}
}

func TestCheckHeedsTheWordsOfAnyPostThatAChannelWould(t *testing.T) {
	ambiguous := puzzletest.Ambiguous
	post := "my killer: " + ambiguous + strings.Repeat("\nand some more chat", 10_000)
	job := shell.Job{Require: judge.RequireValid, JSON: true, In: scratchFile(t, post), Out: scratchFile(t, ""), Err: scratchFile(t, "")}
	job.Run()
	if output, _ := os.ReadFile(job.Out.Name()); !strings.Contains(string(output), `"solutions":"unknown"`) {
		t.Errorf("output %s", output)
	}
}
