package serve

import (
	"context"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

const (
	// The bot is quiet when it allocates less than quietBytes in quietPeriod.
	quietPeriod = 2 * time.Second
	quietBytes  = 128 << 10
	// A release costs two collections, so it waits for this much to gain and
	// for a rest that is long beside the last one's cost.
	releaseBytes = 1 << 20
	restFactor   = 200
)

// releaseMemoryWhenQuiet hands back what a spell of work has left behind. Go
// alone would keep it for minutes, and a few megabytes of it for good.
func releaseMemoryWhenQuiet(ctx context.Context) {
	var atLastLook, atLastRelease uint64
	for pause := quietPeriod; sleep(ctx, pause); {
		now := allocated()
		pause = quietPeriod
		if now-atLastLook < quietBytes && now-atLastRelease > releaseBytes {
			began := time.Now()
			runtime.GC() // pools take two collections to empty
			debug.FreeOSMemory()
			atLastRelease, pause = now, max(quietPeriod, restFactor*time.Since(began))
		}
		atLastLook = now
	}
}

// allocated returns the bytes allocated since the process began.
func allocated() uint64 {
	sample := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}

// sleep waits for d, and reports false if ctx ends first.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}
