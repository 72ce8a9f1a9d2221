package discord

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/gridjudge/gridjudge/internal/discord/internal/gateway"
)

var (
	errIncomplete = errors.New("a required field is missing")
	errUnused     = errors.New("the bot has no use for this event")
)

// handle acts on one event from the gateway. A malformed one costs only itself.
func (d *dispatcher) handle(e gateway.Event) {
	switch err := Guard(func() error { return d.route(e) }); {
	case err == nil:
		d.metrics.events.WithLabelValues(e.Type).Inc()
	case !errors.Is(err, errUnused):
		d.malformed(e.Type, err)
	}
}

func (d *dispatcher) malformed(event string, err error) {
	d.metrics.malformed.Inc()
	d.malformedLog.Do(func() { d.log.Warn("malformed event skipped", "event", event, "error", err) })
}

func (d *dispatcher) route(e gateway.Event) error {
	switch e.Type {
	case "INTERACTION_CREATE":
		return on(e, d.interactionCreated)
	case "MESSAGE_CREATE":
		return on(e, d.messageEvent(d.handler.MessageCreated))
	case "MESSAGE_UPDATE":
		return on(e, d.messageEvent(d.handler.MessageUpdated))
	case "MESSAGE_DELETE", "MESSAGE_DELETE_BULK":
		return on(e, d.messagesDeleted)
	case "CHANNEL_CREATE", "CHANNEL_UPDATE", "THREAD_CREATE", "THREAD_UPDATE":
		return on(e, d.channelChanged)
	case "CHANNEL_DELETE", "THREAD_DELETE":
		return on(e, d.channelDeleted)
	case "THREAD_LIST_SYNC":
		return on(e, d.threadsSynced)
	case "READY":
		return on(e, d.shardReady)
	case "GUILD_CREATE":
		return on(e, d.guildCreated)
	case "GUILD_DELETE":
		return on(e, d.guildDeleted)
	case "GUILD_ROLE_CREATE", "GUILD_ROLE_UPDATE", "GUILD_ROLE_DELETE":
		return on(e, d.roleChanged)
	case "GUILD_MEMBER_UPDATE":
		return on(e, d.memberChanged)
	}
	return errUnused
}

// on decodes an event into what act takes.
func on[T any](e gateway.Event, act func(*T, gateway.Event) error) error {
	var data T
	if err := json.Unmarshal(e.Data, &data); err != nil {
		return err
	}
	return act(&data, e)
}

func (d *dispatcher) messageEvent(handle func(context.Context, *Message) error) func(*Message, gateway.Event) error {
	return func(m *Message, e gateway.Event) error {
		if m.ID == "" || m.ChannelID == "" {
			return errIncomplete
		}
		if m.GuildID == "" {
			d.locate(m)
		}
		j := newJob(e, func(ctx context.Context) error { return handle(ctx, m) })
		j.bulky = m.isBulky()
		d.queueInChannel(m.ChannelID, j)
		return nil
	}
}

// wireDeletion is either kind of deletion: one has an id, the other a list.
type wireDeletion struct {
	GuildID   string   `json:"guild_id"`
	ChannelID string   `json:"channel_id"`
	ID        string   `json:"id"`
	IDs       []string `json:"ids"`
}

func (d *dispatcher) messagesDeleted(w *wireDeletion, e gateway.Event) error {
	deletion := Deletion{GuildID: w.GuildID, ChannelID: w.ChannelID, MessageIDs: w.IDs}
	if w.ID != "" {
		deletion.MessageIDs = []string{w.ID}
	}
	if w.ChannelID == "" || len(deletion.MessageIDs) == 0 {
		return errIncomplete
	}
	d.queueInChannel(w.ChannelID, newJob(e, func(ctx context.Context) error { return d.handler.MessagesDeleted(ctx, deletion) }))
	return nil
}

func (d *dispatcher) channelChanged(ch *wireChannel, _ gateway.Event) error {
	d.directory.putChannel(ch)
	return nil
}

func (d *dispatcher) channelDeleted(ch *Channel, e gateway.Event) error {
	if ch.ID == "" {
		return errIncomplete
	}
	d.directory.removeChannel(*ch)
	d.queueInChannel(ch.ID, newJob(e, func(ctx context.Context) error { return d.handler.ChannelDeleted(ctx, *ch) }))
	return nil
}

type wireThreadSync struct {
	GuildID    snowflake     `json:"guild_id"`
	ChannelIDs []snowflake   `json:"channel_ids"`
	Threads    []wireChannel `json:"threads"`
}

func (d *dispatcher) threadsSynced(w *wireThreadSync, _ gateway.Event) error {
	d.directory.syncThreads(w.GuildID, w.ChannelIDs, w.Threads)
	return nil
}
