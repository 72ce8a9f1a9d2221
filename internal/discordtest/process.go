package discordtest

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"
	"syscall"
	"time"
)

// A Process is a running `gridjudge serve`.
type Process struct {
	Dir string // its working folder, which holds the default database

	s      *Server
	env    []string
	cmd    *exec.Cmd
	exited chan struct{}

	mu  sync.Mutex
	log strings.Builder
}

// Serve starts the real binary against this Discord, in a new folder, and kills
// it when the test ends. It inherits no settings; env adds or overrides some, as
// in "LOG_LEVEL=debug". Follow it with [Server.WaitReady].
func (s *Server) Serve(env ...string) *Process {
	s.t.Helper()
	return s.ServeIn(s.t.TempDir(), append([]string{"DISCORD_TOKEN=" + s.Token}, env...)...)
}

// ServeIn is [Server.Serve] in a given folder, and with no token but that in env or .env.
func (s *Server) ServeIn(dir string, env ...string) *Process {
	s.t.Helper()
	p := &Process{Dir: dir, s: s, env: env, cmd: exec.Command(Binary(s.t), "serve"), exited: make(chan struct{})}
	p.cmd.Dir, p.cmd.Env = dir, append([]string{"DISCORD_API_URL=" + s.URL}, env...)
	p.cmd.Stdout, p.cmd.Stderr = logWriter{p}, logWriter{p}
	if err := p.cmd.Start(); err != nil {
		s.t.Fatalf("start gridjudge: %v", err)
	}
	go func() {
		_ = p.cmd.Wait() // the exit code tells the rest
		defer s.change()()
		close(p.exited)
	}()
	s.t.Cleanup(func() {
		p.Kill()
		if _, race, found := strings.Cut(p.Log(), "WARNING: DATA RACE"); found {
			s.t.Errorf("the bot has a data race:%.4000s", race)
		}
		if test, ok := s.t.(interface{ Failed() bool }); ok && test.Failed() {
			log := p.Log()
			s.t.Errorf("the bot's log ends:\n%s", log[max(0, len(log)-4000):])
		}
	})
	return p
}

// Twin starts another process with the same folder and settings.
func (p *Process) Twin() *Process {
	p.s.t.Helper()
	return p.s.ServeIn(p.Dir, p.env...)
}

// Restart kills the process, if it still runs, and starts another in its place.
func (p *Process) Restart() *Process {
	p.s.t.Helper()
	p.Kill()
	p.s.Cut() // or its link might still count as connected
	return p.Twin()
}

// Kill is kill -9. It returns once the process is gone, and may be called from a [Fault].
func (p *Process) Kill() {
	_ = p.cmd.Process.Kill() // it may be gone already
	<-p.exited
}

// Terminate sends SIGTERM.
func (p *Process) Terminate() {
	p.s.t.Helper()
	if err := p.cmd.Process.Signal(syscall.SIGTERM); err != nil {
		p.s.t.Fatalf("terminate gridjudge: %v", err)
	}
}

// Running reports whether the process has yet to exit.
func (p *Process) Running() bool { return !isClosed(p.exited) }

// WaitExit waits for the process to end, and returns its exit code.
func (p *Process) WaitExit() int {
	p.s.t.Helper()
	p.s.Wait("the bot to exit", func() bool { return !p.Running() })
	return p.cmd.ProcessState.ExitCode()
}

// CPU returns the processor time that the process used. It must have exited.
func (p *Process) CPU() time.Duration {
	return p.cmd.ProcessState.UserTime() + p.cmd.ProcessState.SystemTime()
}

// Log returns all that the process has printed.
func (p *Process) Log() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.log.String()
}

// WaitLog waits until the process has printed text.
func (p *Process) WaitLog(text string) {
	p.s.t.Helper()
	p.s.Wait(fmt.Sprintf("%q in the log", text), func() bool { return strings.Contains(p.Log(), text) })
}

type logWriter struct{ p *Process }

func (w logWriter) Write(data []byte) (int, error) {
	defer w.p.s.change()()
	w.p.mu.Lock()
	defer w.p.mu.Unlock()
	return w.p.log.Write(data)
}

// Memory returns the process's resident size in bytes, now and at its peak. It works on Linux.
func (p *Process) Memory() (resident, peak int, err error) { return Memory(p.cmd.Process.Pid) }

// Memory is [Process.Memory] for any running process.
func Memory(pid int) (resident, peak int, err error) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	if err != nil {
		return 0, 0, err
	}
	_, fields, _ := strings.Cut(string(status), "VmHWM:")
	_, err = fmt.Sscanf(fields, "%d kB\nVmRSS: %d kB", &peak, &resident)
	return resident << 10, peak << 10, err
}
