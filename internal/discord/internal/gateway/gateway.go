// Package gateway keeps discordgo sessions connected to Discord's gateway.
//
// A session identifies, resumes, beats and hands out events. Reconnecting is
// done here, because discordgo's own loop retries fatal errors for ever, and
// can identify often enough for Discord to reset the bot's token.
package gateway

import (
	"context"
	"encoding/json"
	"log/slog"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/sync/errgroup"
)

// An Event is one dispatch from Discord, not yet decoded.
type Event struct {
	Type string
	Data json.RawMessage
	// ShardID and ShardCount say where it arrived.
	ShardID, ShardCount int
	// Arrived is when it was read from the socket.
	Arrived time.Time
	// Since is the earliest that it can have happened: when it arrived or, if
	// it is a replay, when the connection was lost.
	Since time.Time
}

// Config is what [Run] needs.
type Config struct {
	Token string
	// Info is what Discord said of the gateway at start-up, and Refresh asks again.
	Info    discordgo.GatewayBotResponse
	Refresh func(context.Context) (discordgo.GatewayBotResponse, error)

	ShardCount int
	ShardIDs   []int

	// Intents returns the intents to identify with. IntentsChanged is closed
	// if they change, which they do at most once.
	Intents        func() discordgo.Intent
	IntentsChanged <-chan struct{}

	// Reserve books a turn to identify among all processes. It may be nil.
	Reserve func(ctx context.Context, bucket int, gap time.Duration) (time.Duration, error)
	// IdentifyGap is the least time between two identifies in one bucket.
	IdentifyGap time.Duration

	// Handle is given each shard's events in order. It must not block.
	Handle func(Event)
	// Connected is told each time a shard comes up or goes down.
	Connected func(up bool)
	// Malformed is told of each frame that could not be read.
	Malformed func()
	Log       *slog.Logger
}

// Run keeps the shards connected until ctx ends, and then returns nil. It
// fails only on a fault that retrying cannot mend.
func Run(ctx context.Context, cfg Config) error {
	if err := dailyStarts(cfg.Info.SessionStartLimit).cover(len(cfg.ShardIDs)); err != nil {
		return err
	}
	pacer := newPacer(&cfg)
	group, ctx := errgroup.WithContext(ctx)
	for _, id := range cfg.ShardIDs {
		s := &shard{cfg: &cfg, id: id, pacer: pacer, log: cfg.Log.With("shard", id)}
		group.Go(func() error { return s.run(ctx) })
	}
	return group.Wait()
}
