package discord

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/sync/errgroup"

	"github.com/gridjudge/gridjudge/internal/discord/internal/clock"
	"github.com/gridjudge/gridjudge/internal/discord/internal/gateway"
	"github.com/gridjudge/gridjudge/internal/discord/internal/rest"
)

// Run connects to the gateway and feeds h until ctx ends, then finishes the
// work in hand and returns nil. It reconnects by itself, and fails only on a
// fault that the operator must fix, with an error that says how.
func (c *Client) Run(ctx context.Context, h Handler) error {
	cfg, err := c.gatewayConfig(ctx)
	if err != nil {
		if errors.Is(ctx.Err(), context.Canceled) {
			return nil
		}
		return err
	}
	d := newDispatcher(ctx, c, h)
	defer d.drain()
	contentAllowed := make(chan struct{})
	cfg.Handle, cfg.IntentsChanged = d.handle, contentAllowed
	cfg.Malformed = func() { d.malformed("", errors.New("not a gateway frame")) }
	c.shards.Store(int64(len(cfg.ShardIDs)))
	c.rest.Share(float64(len(cfg.ShardIDs)) / float64(cfg.ShardCount))

	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return gateway.Run(ctx, cfg) })
	if !c.ReadsContent() {
		group.Go(func() error { c.awaitContent(ctx, contentAllowed); return nil })
	}
	group.Go(func() error {
		select {
		case <-c.rest.Rejected():
			return ErrTokenRejected
		case <-ctx.Done():
			return nil
		}
	})
	return group.Wait()
}

func (c *Client) gatewayConfig(ctx context.Context) (gateway.Config, error) {
	info, err := c.awaitDiscord(ctx)
	if err != nil {
		return gateway.Config{}, err
	}
	count := cmp.Or(c.cfg.ShardCount, max(1, info.Shards))
	ids := c.cfg.ShardIDs
	if len(ids) == 0 {
		for id := range count {
			ids = append(ids, id)
		}
	}
	if slices.Min(ids) < 0 || slices.Max(ids) >= count {
		return gateway.Config{}, fmt.Errorf("SHARD_IDS must be from 0 to %d, as there are %d shards: change them or SHARD_COUNT", count-1, count)
	}
	cfg := gateway.Config{
		Token: c.cfg.Token, Info: info, Refresh: c.gatewayInfo, ShardCount: count, ShardIDs: ids,
		Intents: c.intents, IdentifyGap: c.tuning.identifyGap, Connected: c.shardChanged, Log: c.log,
	}
	if c.cfg.Pacer != nil {
		cfg.Reserve = c.cfg.Pacer.ReserveIdentify
	}
	return cfg, nil
}

// awaitDiscord fetches what is needed to connect, outwaiting any outage.
func (c *Client) awaitDiscord(ctx context.Context) (info discordgo.GatewayBotResponse, err error) {
	for {
		if _, err = c.Application(ctx); err == nil {
			info, err = c.gatewayInfo(ctx)
		}
		switch {
		case err == nil, errors.Is(err, ErrTokenRejected), ctx.Err() != nil:
			return info, err
		case !errors.Is(err, ErrUnavailable):
			return info, fmt.Errorf("%w: check DISCORD_API_URL, if set, and that nothing on the network blocks Discord", err)
		}
		c.log.Warn("cannot reach Discord; still trying", "error", err)
		if err := clock.Sleep(ctx, 2*time.Second); err != nil {
			return info, err
		}
	}
}

func (c *Client) gatewayInfo(ctx context.Context) (discordgo.GatewayBotResponse, error) {
	return fetch[discordgo.GatewayBotResponse](ctx, c, rest.Request{Route: "get gateway", Path: "/gateway/bot"})
}

// intents leaves out Message Content unless it is allowed, as asking for it
// then would keep the bot from connecting at all.
func (c *Client) intents() discordgo.Intent {
	intents := discordgo.IntentGuilds | discordgo.IntentGuildMessages
	if c.ReadsContent() {
		intents |= discordgo.IntentMessageContent
	}
	return intents
}

// awaitContent closes allowed once the Message Content switch is on.
func (c *Client) awaitContent(ctx context.Context, allowed chan<- struct{}) {
	for clock.Sleep(ctx, c.tuning.contentCheck) == nil {
		if _, err := c.fetchApplication(ctx); err == nil && c.ReadsContent() {
			c.log.Info("Message Content has been turned on; reconnecting to use it")
			close(allowed)
			return
		}
	}
}

func (c *Client) shardChanged(up bool) {
	change := int64(-1)
	if up {
		change = 1
		c.metrics.connections.Inc()
	}
	c.shardsUp.Add(change)
	c.metrics.shardsUp.Add(float64(change))
}
