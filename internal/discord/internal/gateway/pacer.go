package gateway

import (
	"context"
	"math"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/time/rate"

	"github.com/gridjudge/gridjudge/internal/discord/internal/clock"
)

const (
	// askTimeout bounds asking the database or Discord before an identify.
	askTimeout = 2 * time.Second
	// reservedStarts are never used, in case others are spending them too.
	reservedStarts = 10
	// scarceStarts is where the day's session starts begin to be rationed.
	scarceStarts = 100
)

// A pacer keeps identifies within Discord's two limits: a few seconds apart in
// each bucket of shards, and so many a day.
type pacer struct {
	cfg     *Config
	buckets []*rate.Limiter
}

func newPacer(cfg *Config) *pacer {
	p := &pacer{cfg: cfg}
	for range min(max(1, cfg.Info.SessionStartLimit.MaxConcurrency), cfg.ShardCount) {
		p.buckets = append(p.buckets, rate.NewLimiter(rate.Every(cfg.IdentifyGap), 1))
	}
	return p
}

// awaitTurn returns when the shard may identify.
func (p *pacer) awaitTurn(ctx context.Context, shardID int) error {
	bucket := shardID % len(p.buckets)
	if err := clock.Sleep(ctx, p.reserveShared(ctx, bucket)); err != nil {
		return err
	}
	// This adds no wait unless the shared turn could not be had.
	return clock.Sleep(ctx, p.buckets[bucket].Reserve().Delay())
}

func (p *pacer) reserveShared(ctx context.Context, bucket int) time.Duration {
	if p.cfg.Reserve == nil {
		return 0
	}
	askCtx, cancel := context.WithTimeout(ctx, askTimeout)
	defer cancel()
	wait, err := p.cfg.Reserve(askCtx, bucket, p.cfg.IdentifyGap)
	if err != nil {
		if ctx.Err() == nil {
			p.cfg.Log.Warn("pacing identifies within this process only", "error", err)
		}
		return 0
	}
	return wait
}

// awaitBudget holds back a further identify while the day's are running out.
// Not being able to ask is no reason to stay offline.
func (p *pacer) awaitBudget(ctx context.Context) error {
	askCtx, cancel := context.WithTimeout(ctx, askTimeout)
	defer cancel()
	info, err := p.cfg.Refresh(askCtx)
	if err != nil {
		return ctx.Err()
	}
	wait := ration(info.SessionStartLimit, len(p.cfg.ShardIDs))
	if wait > 0 {
		p.cfg.Log.Warn("few session starts are left today; waiting before the next",
			"left", info.SessionStartLimit.Remaining, "wait", wait.Round(time.Second).String())
	}
	return clock.Sleep(ctx, wait)
}

// ration returns the wait that lets some shards make scarce session starts
// last until Discord grants more.
func ration(limit discordgo.SessionInformation, shards int) time.Duration {
	if spare(limit) >= scarceStarts {
		return 0
	}
	return untilReset(limit) / time.Duration(max(1, spare(limit)/shards))
}

// spare returns how many session starts may still be used today.
func spare(limit discordgo.SessionInformation) int {
	if limit.Total == 0 {
		return math.MaxInt // no limit was stated
	}
	return limit.Remaining - reservedStarts
}

func untilReset(limit discordgo.SessionInformation) time.Duration {
	return time.Duration(limit.ResetAfter) * time.Millisecond
}
