package discord

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/gridjudge/gridjudge/internal/discord/internal/gateway"
)

const (
	// answerWindow is how long Discord waits for a first response.
	answerWindow = 3 * time.Second
	// maxHandlerTime leaves a minute of the interaction token's life to answer in.
	maxHandlerTime = 14 * time.Minute
	// minPatience gives even a replayed interaction a chance of a direct answer.
	minPatience = 300 * time.Millisecond

	apologyNotice    = "Sorry, something went wrong on my side. Please try again."
	restartingNotice = "I'm restarting and had to stop. Please try again in a moment."
)

// wireInteraction keeps the token out of what handlers see, and might log.
type wireInteraction struct {
	Interaction
	Token string `json:"token"`
}

// interactionCreated starts work on an interaction, or turns it away.
func (d *dispatcher) interactionCreated(w *wireInteraction, e gateway.Event) error {
	in := &w.Interaction
	if in.ID == "" || w.Token == "" {
		return errIncomplete
	}
	switch in.Type {
	case discordgo.InteractionApplicationCommand, discordgo.InteractionMessageComponent, discordgo.InteractionModalSubmit:
	default:
		return nil
	}
	if d.admission.isReplay(in.ID) {
		d.metrics.countInteraction(outcomeReplayed)
		return nil
	}
	in.exchange = &exchange{
		rest: d.rest, id: in.ID, token: w.Token, button: in.Type == discordgo.InteractionMessageComponent,
		applicationID: cmp.Or(in.ApplicationID, d.application.Load().ID), answerBy: e.Arrived.Add(answerWindow),
	}
	if !d.complete(in) {
		d.refuse(in, &refusal{outcomeFailed, apologyNotice})
		return errIncomplete
	}
	if time.Since(e.Arrived) > d.tuning.maxLag {
		d.refuse(in, &refusal{outcomeBusy, busyNotice})
		return nil
	}
	m, refused := d.admission.admit(in.Invoker().ID, time.Now())
	if refused != nil {
		d.refuse(in, refused)
		return nil
	}
	d.workers.start(func() {
		defer d.admission.release(m)
		d.answer(in, m, e.Since)
	})
	return nil
}

// complete fills in what Discord leaves implied, and reports whether in has
// what handlers are promised.
func (d *dispatcher) complete(in *Interaction) bool {
	in.ChannelID = cmp.Or(in.ChannelID, in.Channel.ID)
	if record, known := d.directory.channel(in.ChannelID); known && in.Channel.Name == "" {
		in.Channel = record.channel(in.ChannelID)
	}
	in.Channel.ID, in.Channel.GuildID = in.ChannelID, in.GuildID
	d.directory.nameTags(&in.Channel)
	for _, m := range [...]*Message{in.Message, in.Target()} {
		if m != nil {
			m.GuildID, m.ChannelID = in.GuildID, cmp.Or(m.ChannelID, in.ChannelID)
		}
	}
	return in.Invoker().ID != "" && !slices.Contains(in.Data.Options, nil) && (in.Message != nil || !in.exchange.button)
}

// refuse tells the invoker why not, unless even that is more than there is room for.
func (d *dispatcher) refuse(in *Interaction, why *refusal) {
	select {
	case d.refusals <- struct{}{}:
	default:
		d.metrics.countInteraction(outcomeDropped)
		d.overloadLog.Do(func() { d.log.Warn("too busy even to say so; dropping interactions") })
		return
	}
	d.metrics.countInteraction(why.outcome)
	d.workers.start(func() {
		defer func() { <-d.refusals }()
		if _, err := in.exchange.answer(d.workers.ctx, Notice(why.notice)); err != nil {
			d.log.Debug("refusal not delivered", in.logAttr(), "error", err)
		}
	})
}

// answer is the one place where interactions are deferred and answered.
func (d *dispatcher) answer(in *Interaction, m *member, since time.Time) {
	// An answer is sent even when its handler has been cancelled.
	sendCtx := context.WithoutCancel(d.workers.ctx)
	patience := max(d.tuning.deferAfter-time.Since(since), minPatience)
	deferral := time.AfterFunc(patience, func() { in.exchange.deferReply(sendCtx) })
	response, handlerErr := d.interact(in, m)
	deferral.Stop()

	var late bool
	sendErr := guard(func() (err error) {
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
	err = guard(func() error {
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
