package discord

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"
	"time"
)

// workers runs handlers, and sees them out when the bot stops.
type workers struct {
	// ctx outlives the request to stop, so that work in hand can finish.
	ctx   context.Context
	abort context.CancelFunc

	mu      sync.Mutex
	closed  bool
	running sync.WaitGroup
}

func newWorkers(ctx context.Context) *workers {
	w := &workers{}
	w.ctx, w.abort = context.WithCancel(context.WithoutCancel(ctx))
	return w
}

// start runs work on its own goroutine, unless the bot is stopping.
func (w *workers) start(work func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if !w.closed {
		w.running.Go(work)
	}
}

// drain lets the work in hand run for grace, then cancels what is left and
// waits for cleanup more. It reports whether the grace was enough.
func (w *workers) drain(grace, cleanup time.Duration) bool {
	w.mu.Lock()
	w.closed = true
	w.mu.Unlock()
	done := make(chan struct{})
	go func() {
		w.running.Wait()
		close(done)
	}()
	closesWithin := func(d time.Duration) bool {
		select {
		case <-done:
			return true
		case <-time.After(d):
			return false
		}
	}
	finished := closesWithin(grace)
	w.abort()
	closesWithin(cleanup)
	return finished
}

// Guard runs work, and turns a panic into an error. Handlers are guarded
// already; it is for the goroutines that they start.
func Guard(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return work()
}
