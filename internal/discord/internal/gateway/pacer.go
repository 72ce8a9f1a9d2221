package gateway

import (
	"context"
	"time"

	"golang.org/x/time/rate"

	"github.com/gridjudge/gridjudge/internal/discord/internal/clock"
)

// askTimeout bounds asking the database or Discord before an identify.
const askTimeout = 2 * time.Second

// A pacer keeps the identifies of each bucket of shards a few seconds apart.
type pacer struct {
	cfg     *Config
	buckets []bucket
}

type bucket struct {
	// next holds the one shard of this process that is waiting for a turn.
	next  chan struct{}
	turns *rate.Limiter
}

func newPacer(cfg *Config) *pacer {
	p := &pacer{cfg: cfg}
	for range min(max(1, cfg.Info.SessionStartLimit.MaxConcurrency), cfg.ShardCount) {
		p.buckets = append(p.buckets, bucket{make(chan struct{}, 1), rate.NewLimiter(rate.Every(cfg.IdentifyGap), 1)})
	}
	return p
}

// awaitTurn returns when the shard may identify.
func (p *pacer) awaitTurn(ctx context.Context, shardID int) error {
	id := shardID % len(p.buckets)
	b := p.buckets[id]
	select {
	case b.next <- struct{}{}:
		defer func() { <-b.next }()
	case <-ctx.Done():
		return ctx.Err()
	}
	if err := p.awaitSharedTurn(ctx, id); err != nil && ctx.Err() == nil {
		p.cfg.Log.Warn("pacing identifies within this process only", "error", err)
	}
	// This adds no wait unless the shared turn could not be had.
	return clock.Sleep(ctx, b.turns.Reserve().Delay())
}

// awaitSharedTurn first books a turn of no length, to wait until the bucket is
// free. Turns that were booked ahead would outlive a killed process, and keep
// the next one waiting for identifies that never come.
func (p *pacer) awaitSharedTurn(ctx context.Context, bucket int) error {
	if p.cfg.Reserve == nil {
		return nil
	}
	for _, length := range []time.Duration{0, p.cfg.IdentifyGap} {
		askCtx, cancel := context.WithTimeout(ctx, askTimeout)
		wait, err := p.cfg.Reserve(askCtx, bucket, length)
		cancel()
		if err == nil {
			err = clock.Sleep(ctx, wait)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
