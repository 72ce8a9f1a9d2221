package discord

import (
	"cmp"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/gridjudge/gridjudge/internal/discord/internal/gateway"
)

// answerWindow is how long Discord waits for a first response.
const answerWindow = 3 * time.Second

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
