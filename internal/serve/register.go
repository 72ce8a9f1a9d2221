package serve

import (
	"context"
	"errors"
	"time"

	"github.com/gridjudge/gridjudge/internal/discord"
)

const (
	lockWait      = 2 * time.Second
	retryOutage   = 3 * time.Second
	retryRefusals = 10 * time.Minute
)

// register sends Discord the commands until it takes them. A failure does not
// stop the bot, as the commands of its last run go on working.
func (s *service) register(ctx context.Context) {
	for {
		err := s.registerInTurn(ctx)
		if err == nil {
			s.registered.Store(true)
			s.log.Info("commands registered")
			return
		}
		if ctx.Err() != nil || errors.Is(err, discord.ErrTokenRejected) {
			return
		}
		wait := retryRefusals
		if errors.Is(err, discord.ErrUnavailable) {
			wait = retryOutage
		}
		s.log.Error("commands not registered", "error", err, "retry_in", wait.String())
		if !sleep(ctx, wait) {
			return
		}
	}
}

// registerInTurn keeps processes that start together from registering at once.
// They all send the same list, so without the database it goes ahead anyway.
func (s *service) registerInTurn(ctx context.Context) error {
	lockCtx, cancel := context.WithCancel(ctx)
	defer cancel()
	giveUp := time.AfterFunc(lockWait, cancel)
	locked := false
	err := s.store.Exclusively(lockCtx, "commands", func(context.Context) error {
		giveUp.Stop()
		locked = true
		return s.client.RegisterCommands(ctx, s.bot.Commands())
	})
	if locked {
		return err
	}
	return s.client.RegisterCommands(ctx, s.bot.Commands())
}
