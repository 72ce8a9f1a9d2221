// Package e2e tests the real binary against the loopback Discord, and measures
// it under load.
package e2e

import (
	"bytes"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gridjudge/gridjudge/internal/discordtest"
)

// A Load is the outcome of one run of [Measure]. Memory is the bot's resident size, in bytes.
type Load struct {
	Replies, Lost    int
	Elapsed          time.Duration
	Median, P99, Max time.Duration // from a command to its full reply
	BotCPU           time.Duration // start-up included

	IdleMemory, PeakMemory int
	// Memory holds samples spread evenly over the commands.
	Memory []int
}

// PerSecond returns the rate of full replies.
func (l Load) PerSecond() float64 { return float64(l.Replies) / l.Elapsed.Seconds() }

// Growth returns how much higher the median memory is in the run's last quarter
// than in its second. The first quarter is left to warm caches.
func (l Load) Growth() int {
	quarter := len(l.Memory) / 4
	if quarter == 0 {
		return 0
	}
	median := func(samples []int) int { return slices.Sorted(slices.Values(samples))[quarter/2] }
	return median(l.Memory[len(l.Memory)-quarter:]) - median(l.Memory[quarter:2*quarter])
}

// Measure starts the binary and has a different member run /sudoku on each of
// the valid puzzles, inFlight at a time. Anything but a public card with its
// picture counts as lost. It needs Linux to read the memory.
func Measure(t discordtest.T, puzzles []string, inFlight int, env ...string) Load {
	t.Helper()
	d := discordtest.Start(t, discordtest.Options{Lean: true})
	guild := d.Guild("Puzzle club")
	r := run{channel: guild.Text("help"), puzzles: puzzles, waits: make([]time.Duration, len(puzzles))}
	for range puzzles {
		r.members = append(r.members, guild.Member("member"))
	}
	r.bot = d.Serve(env...)
	d.WaitReady()
	d.Settle()
	idle, _, err := r.bot.Memory()
	if err != nil {
		t.Fatalf("read the bot's memory: %v", err)
	}

	began := time.Now()
	var callers sync.WaitGroup
	for range inFlight {
		callers.Go(r.call)
	}
	callers.Wait()
	load := Load{Elapsed: time.Since(began), IdleMemory: idle, Memory: r.memory}

	if _, load.PeakMemory, err = r.bot.Memory(); err != nil {
		t.Fatalf("the bot died under load: %v", err)
	}
	r.bot.Kill()
	load.BotCPU = r.bot.CPU()
	load.summarise(r.waits)
	return load
}

const memorySamples = 200

type run struct {
	bot     *discordtest.Process
	channel *discordtest.Channel
	members []*discordtest.User
	puzzles []string

	taken atomic.Int64
	waits []time.Duration // zero where the reply was lost

	mu     sync.Mutex
	memory []int
}

// call sends commands one after another until none is left.
func (r *run) call() {
	for r.bot.Running() {
		n := int(r.taken.Add(1)) - 1
		if n >= len(r.puzzles) {
			return
		}
		sent := time.Now()
		reply, err := r.members[n].Run(r.channel, "sudoku", discordtest.Opt("grid", r.puzzles[n])).Await()
		if err == nil && isFullReply(reply) {
			r.waits[n] = time.Since(sent)
		}
		if n%max(1, len(r.puzzles)/memorySamples) == 0 {
			r.sampleMemory()
		}
	}
}

func isFullReply(m discordtest.Message) bool {
	return !m.Private && strings.HasPrefix(m.Title(), "Valid") &&
		slices.ContainsFunc(m.Files, func(f discordtest.File) bool { return bytes.HasPrefix(f.Data, []byte("\x89PNG")) })
}

func (r *run) sampleMemory() {
	if resident, _, err := r.bot.Memory(); err == nil {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.memory = append(r.memory, resident)
	}
}

func (l *Load) summarise(waits []time.Duration) {
	sent := len(waits)
	waits = slices.DeleteFunc(waits, func(wait time.Duration) bool { return wait == 0 })
	slices.Sort(waits)
	l.Replies, l.Lost = len(waits), sent-len(waits)
	if n := len(waits); n > 0 {
		l.Median, l.P99, l.Max = waits[n/2], waits[n*99/100], waits[n-1]
	}
}
