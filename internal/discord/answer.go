package discord

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/bwmarrin/discordgo"
)

const (
	// maxHandlerTime leaves a minute of the interaction token's life to answer in.
	maxHandlerTime = 14 * time.Minute
	// minPatience gives even a replayed interaction a chance of a direct answer.
	minPatience = 300 * time.Millisecond

	apologyNotice    = "Sorry, something went wrong on my side. Please try again."
	restartingNotice = "I'm restarting and had to stop. Please try again in a moment."
)

// answer is the one place where interactions are deferred and answered.
func (d *dispatcher) answer(in *Interaction, m *member, since time.Time) {
	// An answer is sent even when its handler has been cancelled.
	sendCtx := context.WithoutCancel(d.workers.ctx)
	patience := max(d.tuning.deferAfter-time.Since(since), minPatience)
	deferral := time.AfterFunc(patience, func() { in.exchange.deferReply(sendCtx) })
	response, handlerErr := d.interact(in, m)
	deferral.Stop()

	var late bool
	sendErr := Guard(func() (err error) {
		late, err = in.exchange.answer(sendCtx, response)
		return err
	})
	if mayApologise(sendErr) {
		_, err := in.exchange.answer(sendCtx, Notice(apologyNotice))
		sendErr = errors.Join(sendErr, err)
	}

	outcome := outcomeAnswered
	if err := errors.Join(handlerErr, sendErr); err != nil {
		outcome = outcomeFailed
		d.metrics.failures.Inc()
		d.log.Error("interaction failed", in.logAttr(), "error", err)
	} else if late {
		outcome = outcomeDeferred
	}
	took := time.Since(since)
	d.metrics.countInteraction(outcome)
	d.metrics.interactionTime.Observe(took.Seconds())
	if d.log.Enabled(sendCtx, slog.LevelDebug) {
		d.log.Debug("interaction", in.logAttr(), "outcome", outcome, "ms", took.Milliseconds())
	}
}

// interact runs the handler. If that fails, the response says so.
func (d *dispatcher) interact(in *Interaction, m *member) (response Response, err error) {
	ctx, cancel := context.WithTimeout(d.workers.ctx, maxHandlerTime)
	defer cancel()
	if in.isBulky() {
		defer occupy(ctx, m.bulkyGate, d.bulkyInteractionGate)()
	}
	err = Guard(func() error {
		return inTurn(ctx, func(ctx context.Context) (err error) {
			response, err = d.handler.Interact(ctx, in)
			return err
		}, m.gate, d.interactionGate)
	})
	switch {
	case err == nil:
		return response, nil
	case d.workers.ctx.Err() != nil:
		return Notice(restartingNotice), err
	}
	return Notice(apologyNotice), err
}

// mayApologise reports whether err shows that a response was not delivered,
// though another still could be.
func mayApologise(err error) bool {
	return err != nil && !errors.Is(err, ErrUnavailable) && !errors.Is(err, ErrGone) &&
		Code(err) != discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged
}

// logAttr names an interaction without anything that its invoker typed. A
// custom id is left out, as it may hold a board.
func (in *Interaction) logAttr() slog.Attr {
	return slog.Group("interaction", "id", in.ID, "type", in.Type.String(), "command", in.Data.Name, "guild", in.GuildID)
}
