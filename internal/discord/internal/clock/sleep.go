// Package clock has the waits that requests and connections share.
package clock

import (
	"context"
	"math/rand/v2"
	"time"
)

// Sleep waits for d, or returns ctx's error if it ends first.
func Sleep(ctx context.Context, d time.Duration) error {
	if d <= 0 {
		return ctx.Err()
	}
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Backoff returns the wait after some failures in a row: first after one, then
// doubling up to limit. It is shortened by up to a quarter at random, so that
// callers who failed together do not return together.
func Backoff(failures int, first, limit time.Duration) time.Duration {
	if failures == 0 {
		return 0
	}
	d := min(first<<min(failures-1, 20), limit)
	return d - rand.N(d/4)
}
