package main

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/gridjudge/gridjudge/internal/discordtest"
)

// A run is what came of one process.
type run struct {
	output     string
	cpu, clock time.Duration
	peakBytes  int
}

func (r run) lines() []string { return strings.Split(strings.TrimSuffix(r.output, "\n"), "\n") }

// execute pipes input through a command, whose output goes to a file so that
// nothing need wake to read it. Exit status 1 is a verdict, not a failure.
func execute(t T, cmd *exec.Cmd, input string) (r run) {
	out, err := os.Create(filepath.Join(t.TempDir(), "out"))
	must(t, err)
	defer os.Remove(out.Name())
	defer out.Close()
	var complaints strings.Builder
	cmd.Stdout, cmd.Stderr = out, &complaints
	in, err := cmd.StdinPipe()
	must(t, err)

	began := time.Now()
	must(t, cmd.Start())
	_, _ = io.WriteString(in, input) // the exit status tells more
	// Linux adds the parent's peak to that of an exited child, so ask while it
	// runs. That is late enough only if the input outlasts the pipe's buffer.
	if len(input) > 1<<19 {
		_, r.peakBytes, _ = discordtest.Memory(cmd.Process.Pid)
	}
	in.Close()
	if err := cmd.Wait(); err != nil && cmd.ProcessState.ExitCode() != 1 {
		t.Fatalf("%v: %v: %.500s", cmd, err, complaints.String())
	}
	r.clock, r.cpu = time.Since(began), cmd.ProcessState.UserTime()+cmd.ProcessState.SystemTime()

	output, err := os.ReadFile(out.Name())
	must(t, err)
	r.output = string(output)
	return r
}

func gridjudge(t T, args string) *exec.Cmd {
	cmd := exec.Command(discordtest.Binary(t), strings.Fields(args)...)
	cmd.Dir = t.TempDir()
	return cmd
}

func onOneCore(cmd *exec.Cmd) *exec.Cmd {
	cmd.Env = append(cmd.Environ(), "GOMAXPROCS=1")
	return cmd
}
