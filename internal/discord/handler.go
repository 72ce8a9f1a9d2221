package discord

import "context"

// A Handler is the bot: it is given every event, and answers interactions by
// returning a [Response]. An error or a panic is logged and costs that one
// event; the member who started an interaction then gets a private apology.
//
// Handlers take turns at the processor, one per member and a few among all
// channels, and only a few at a time are given events with large files. Calls
// to the [Client] give up the turn while they wait, so pass them the handler's
// context. That context outlives a request to stop by a few seconds, so that
// work in hand can finish.
type Handler interface {
	InteractionHandler
	MessageHandler
	GuildHandler
}

// An InteractionHandler answers commands, modals and buttons.
type InteractionHandler interface {
	// Interact may run for up to fourteen minutes. If it has not returned two
	// seconds after the interaction arrived, the interaction is deferred and
	// the response is delivered late: see [Response.IfDeferred].
	Interact(ctx context.Context, in *Interaction) (Response, error)
}

// A MessageHandler follows the messages of every server channel that the bot
// can see, bots' messages and its own included. The events of one channel or
// thread are handled one at a time, in order. Any of them may come twice.
type MessageHandler interface {
	MessageCreated(ctx context.Context, m *Message) error
	// MessageUpdated also reports pins and link previews, and then m may hold
	// little more than its ids.
	MessageUpdated(ctx context.Context, m *Message) error
	MessagesDeleted(ctx context.Context, d Deletion) error
	// ChannelDeleted reports a deleted channel or thread. Its messages went
	// with it and get no events of their own.
	ChannelDeleted(ctx context.Context, ch Channel) error
}

// A GuildHandler follows which servers the bot is in. Its events are handled
// one at a time, in order. An outage is not a removal, and is not reported.
type GuildHandler interface {
	// ShardReady lists all of a shard's servers, unavailable ones included,
	// whenever it starts a session. A server that the shard owns and that is
	// not listed removed the bot while it was away.
	ShardReady(ctx context.Context, shard Shard, guildIDs []string) error
	// GuildJoined reports a server that is new, or is available again.
	GuildJoined(ctx context.Context, guildID string) error
	GuildRemoved(ctx context.Context, guildID string) error
}

// A Deletion names the messages that one deletion, single or bulk, removed.
type Deletion struct {
	GuildID    string
	ChannelID  string
	MessageIDs []string
}
