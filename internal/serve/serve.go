// Package serve runs the bot as a service: it reads the settings, wires the
// parts together, reports on their health and stops them in order.
package serve

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/sync/errgroup"

	"github.com/gridjudge/gridjudge/bot"
	"github.com/gridjudge/gridjudge/internal/discord"
	"github.com/gridjudge/gridjudge/internal/store"
)

// stopWithin keeps inside the ten seconds that supervisors allow before they
// kill. The client drains in less; this is for a database that hangs.
const stopWithin = 9 * time.Second

// watchPermissions is the least that watching a channel needs. Commands need
// none, and removing posts needs Manage Messages as well.
const watchPermissions = discordgo.PermissionViewChannel | discordgo.PermissionReadMessageHistory |
	discordgo.PermissionSendMessages | discordgo.PermissionSendMessagesInThreads |
	discordgo.PermissionEmbedLinks | discordgo.PermissionAttachFiles | discordgo.PermissionAddReactions

// A service is the running bot.
type service struct {
	log        *slog.Logger
	store      *store.Store
	client     *discord.Client
	bot        *bot.Bot
	registered atomic.Bool
}

// Run serves until ctx ends, then finishes the work in hand and returns nil.
// An error says what the operator must change.
func Run(ctx context.Context, settings Settings, version string, logTo io.Writer) error {
	s := &service{log: newLogger(logTo, slog.Level(settings.LogLevel))}
	var err error
	if s.store, err = store.Open(settings.DatabaseURL); err != nil {
		return err
	}
	monitor := newMonitor(version, s.store.Ping)
	s.client, err = discord.New(discord.Config{
		Token: string(settings.Token), APIURL: settings.APIURL,
		ShardCount: int(settings.ShardCount), ShardIDs: settings.ShardIDs, Pacer: s.store,
		Version: version, Log: s.log, Metrics: monitor.own,
	})
	if err != nil {
		return errors.Join(err, s.store.Close())
	}
	s.bot = bot.New(bot.Config{Client: s.client, Store: s.store, Log: s.log, Metrics: monitor.own})
	if settings.MetricsAddr != "" {
		server, err := monitor.listen(settings.MetricsAddr, s.ready)
		if err != nil {
			return errors.Join(err, s.store.Close())
		}
		defer server.Close()
		s.log.Info("serving metrics and health checks", "address", server.Addr)
	}
	s.log.Info("starting", "version", version)
	err = s.run(ctx)
	if errors.Is(err, discord.ErrTokenRejected) {
		return fmt.Errorf("%w: %s", err, tokenHelp)
	}
	return err
}

// run runs every part until ctx ends or one of them fails, and closes the store.
func (s *service) run(ctx context.Context) error {
	parts, partsCtx := errgroup.WithContext(ctx)
	parts.Go(func() error { return s.client.Run(partsCtx, s.bot) })
	parts.Go(func() error { s.register(partsCtx); return nil })
	parts.Go(func() error { return s.onceConnected(partsCtx) })
	parts.Go(func() error { releaseMemoryWhenQuiet(partsCtx); return nil })
	stopped := make(chan error, 1)
	go func() {
		err := parts.Wait()
		if err := s.store.Close(); err != nil {
			s.log.Warn("the database did not close cleanly", "error", err)
		}
		stopped <- err
	}()

	<-partsCtx.Done()
	s.log.Info("stopping")
	select {
	case err := <-stopped:
		return err
	case <-time.After(stopWithin):
		s.log.Warn("gave up waiting for work to stop")
		if ctx.Err() == nil {
			return context.Cause(partsCtx) // the failure that began the stop
		}
		return nil
	}
}

// onceConnected says how to invite the bot, and then runs its upkeep.
func (s *service) onceConnected(ctx context.Context) error {
	select {
	case <-s.client.Connected():
	case <-ctx.Done():
		return nil
	}
	app, err := s.client.Application(ctx)
	if err != nil {
		return err
	}
	s.log.Info("connected; open the invite link to add the bot to a server", "application", app.Name, "invite", app.InviteURL(watchPermissions))
	if !s.client.ReadsContent() {
		s.log.Info("commands work, but watching channels needs Message Content Intent: " +
			"turn it on under Bot at https://discord.com/developers/applications")
	}
	if err := s.bot.Run(ctx); ctx.Err() == nil {
		return err
	}
	return nil
}

// ready says what keeps the bot from serving. The database is not among those
// things, as commands work without it.
func (s *service) ready() error {
	switch {
	case !s.client.Ready():
		return errors.New("not every shard is connected")
	case !s.registered.Load():
		return errors.New("the commands are not registered yet")
	}
	return nil
}
