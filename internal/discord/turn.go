package discord

import (
	"context"
	"sync"
	"time"
)

// maxReturnWait is how long a handler that stepped aside waits to get its turn
// back before it goes on without. Whoever has the turn may be waiting for a
// lock that this handler holds.
const maxReturnWait = 5 * time.Second

// A gate lets through as many handlers as its capacity, in order of arrival.
type gate chan struct{}

// A turn is one handler's right to use the processor.
type turn struct {
	gates []gate

	mu       sync.Mutex
	passed   int // how many of the gates it holds
	waiting  int // calls that have stepped aside
	finished bool
}

type turnKey struct{}

// inTurn runs work once it has passed all the gates.
func inTurn(ctx context.Context, work func(context.Context) error, gates ...gate) error {
	t := &turn{gates: gates}
	defer t.finish()
	t.enter(ctx)
	if err := ctx.Err(); err != nil {
		return err
	}
	return work(context.WithValue(ctx, turnKey{}, t))
}

// Waiting gives up the turn of the handler whose context is ctx, until done is
// called. The [Client] does this around every request; a handler may around
// other long waits:
//
//	defer discord.Waiting(ctx)()
func Waiting(ctx context.Context) (done func()) {
	t, ok := ctx.Value(turnKey{}).(*turn)
	if !ok {
		return func() {}
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.waiting++
	t.leave()
	return func() { t.comeBack(ctx) }
}

func (t *turn) comeBack(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, maxReturnWait)
	defer cancel()
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.waiting--; t.waiting == 0 && !t.finished {
		t.enter(ctx)
	}
}

func (t *turn) finish() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.finished = true
	t.leave()
}

func (t *turn) enter(ctx context.Context) {
	for _, g := range t.gates {
		select {
		case g <- struct{}{}:
			t.passed++
		case <-ctx.Done():
			return
		}
	}
}

func (t *turn) leave() {
	for _, g := range t.gates[:t.passed] {
		<-g
	}
	t.passed = 0
}
