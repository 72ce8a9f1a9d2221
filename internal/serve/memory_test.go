package serve

import (
	"context"
	"runtime"
	"runtime/metrics"
	"testing"
	"testing/synctest"
	"time"
)

func TestMemoryIsReleasedOnceWorkStopsAndOnlyThen(t *testing.T) {
	forced := func() uint64 {
		sample := []metrics.Sample{{Name: "/gc/cycles/forced:gc-cycles"}}
		metrics.Read(sample)
		return sample[0].Value.Uint64()
	}
	synctest.Test(t, func(t *testing.T) {
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		before := forced()
		go releaseMemoryWhenQuiet(ctx)
		for range 20 {
			runtime.KeepAlive(make([]byte, 1<<20))
			time.Sleep(quietPeriod / 3)
		}
		if n := forced() - before; n != 0 {
			t.Errorf("%d collections were forced during work", n)
		}
		time.Sleep(time.Minute)
		if n := forced() - before; n != 2 {
			t.Errorf("%d collections were forced in a quiet minute, want one release's two", n)
		}
	})
}
