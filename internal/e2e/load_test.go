package e2e_test

import (
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"github.com/gridjudge/gridjudge/internal/e2e"
)

const inFlight = 16

func needsLinux(tb testing.TB) {
	if runtime.GOOS != "linux" {
		tb.Skip("reads the bot's memory from /proc")
	}
}

// BenchmarkLoad sends b.N commands to one process, so name the count:
//
//	go test ./internal/e2e -run '^$' -bench Load -benchtime 200000x
//
// The loopback Discord shares the machine's cores with the bot.
func BenchmarkLoad(b *testing.B) {
	needsLinux(b)
	const megabyte = 1e6
	load := e2e.Measure(b, e2e.Everyday(rand.New(rand.NewPCG(1, 1)), b.N), inFlight)
	for unit, value := range map[string]float64{
		"ns/op":         float64(load.Elapsed) / float64(b.N),
		"replies/s":     load.PerSecond(),
		"lost":          float64(load.Lost),
		"p50-ms":        load.Median.Seconds() * 1e3,
		"p99-ms":        load.P99.Seconds() * 1e3,
		"max-ms":        load.Max.Seconds() * 1e3,
		"bot-cpu-µs/op": load.BotCPU.Seconds() * 1e6 / float64(b.N),
		"idle-MB":       float64(load.IdleMemory) / megabyte,
		"peak-MB":       float64(load.PeakMemory) / megabyte,
		"growth-MB":     float64(load.Growth()) / megabyte,
	} {
		b.ReportMetric(value, unit)
	}
}

func TestNoReplyIsLostUnderLoad(t *testing.T) {
	needsLinux(t)
	heavy(t)
	puzzles := e2e.Everyday(rand.New(rand.NewPCG(1, 1)), 300)
	if distinct := len(slices.Compact(slices.Sorted(slices.Values(puzzles)))); distinct != len(puzzles) {
		t.Fatalf("only %d of %d puzzles differ", distinct, len(puzzles))
	}
	if load := e2e.Measure(t, puzzles, inFlight); load.Replies != len(puzzles) {
		t.Errorf("%d of %d commands got a full reply", load.Replies, len(puzzles))
	}
}
