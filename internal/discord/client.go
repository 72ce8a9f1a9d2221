// Package discord is a discordgo session made safe to leave running: events
// come in to a [Handler], and requests go out through a [Client]. It knows
// nothing of puzzles.
package discord

import (
	"context"
	"errors"
	"log/slog"
	"time"
)

// Config is what a [Client] needs. Only Token is required.
type Config struct {
	// Token is the bot token, without "Bot " before it.
	Token string
	// APIURL replaces https://discord.com/api on every route.
	APIURL string
	// ShardCount is the number of shards in all processes together. Zero
	// means the number that Discord recommends.
	ShardCount int
	// ShardIDs are the shards that this process runs. Empty means all.
	ShardIDs []int
	// Pacer spaces identifies among processes that share the token.
	Pacer Pacer
	Log   *slog.Logger
}

// A Pacer hands out turns to identify.
type Pacer interface {
	// ReserveIdentify books the bucket's next turn, at least gap after the
	// last one, and returns how long it is until then.
	ReserveIdentify(ctx context.Context, bucket int, gap time.Duration) (wait time.Duration, err error)
}

// A Client is the bot's connection to Discord. It is safe for concurrent use.
// Every request has a deadline, keeps to the rate limits, and is retried a few
// times where that cannot post twice.
type Client struct{}

var errPending = errors.New("not written yet")

// New returns a client that is not yet connected. Requests work without Run.
func New(cfg Config) (*Client, error) { return &Client{}, nil }

// Run connects to the gateway and feeds h until ctx ends, then finishes the
// work in hand and returns nil. It reconnects by itself, and fails only on a
// fault that the operator must fix, with an error that says how.
func (c *Client) Run(ctx context.Context, h Handler) error { return errPending }

// Ready reports whether every shard of this process is connected.
func (c *Client) Ready() bool { return false }

// UserID returns the bot's own user id. It is known before any event arrives.
func (c *Client) UserID() string { return "" }

// ReadsContent reports whether the application has the Message Content switch
// on. While it is off the client checks every minute, so turning it on needs no restart.
func (c *Client) ReadsContent() bool { return false }

// RegisterCommands replaces the application's global commands.
func (c *Client) RegisterCommands(ctx context.Context, commands []Command) error { return errPending }

// A Destination says where a new message goes.
type Destination struct {
	ChannelID string
	// ReplyTo is the message to reply to. If that is gone, the new message is
	// sent without the reference.
	ReplyTo string
	// Nonce is a key of any length. Sending with the same one again within a
	// few minutes, even from another process, returns the first message.
	Nonce string
}

// Send posts a message and returns it.
func (c *Client) Send(ctx context.Context, to Destination, r Reply) (*Message, error) {
	return nil, errPending
}

// SendDM sends a user a direct message; see [Destination] for the nonce. It
// fails with [ErrForbidden] if they accept none.
func (c *Client) SendDM(ctx context.Context, userID, nonce string, r Reply) (*Message, error) {
	return nil, errPending
}

// Edit replaces one of the bot's messages.
func (c *Client) Edit(ctx context.Context, channelID, messageID string, r Reply) error {
	return errPending
}

// Delete deletes a message, giving reason to the server's audit log. It fails
// with [ErrGone] if the message was gone already.
func (c *Client) Delete(ctx context.Context, channelID, messageID, reason string) error {
	return errPending
}

// Message fetches a message as it is now.
func (c *Client) Message(ctx context.Context, channelID, messageID string) (*Message, error) {
	return nil, errPending
}

// History fetches up to limit messages, at most 100, newest first: those
// before the message beforeID or, if that is empty, the latest.
func (c *Client) History(ctx context.Context, channelID, beforeID string, limit int) ([]*Message, error) {
	return nil, errPending
}

// Threads fetches up to limit of a channel's threads: the active ones, newest
// first, then the public ones that were archived last.
func (c *Client) Threads(ctx context.Context, guildID, channelID string, limit int) ([]Channel, error) {
	return nil, errPending
}

// React adds the bot's reaction, a Unicode emoji, to a message.
func (c *Client) React(ctx context.Context, channelID, messageID, emoji string) error {
	return errPending
}

// Unreact takes the bot's own reaction off a message.
func (c *Client) Unreact(ctx context.Context, channelID, messageID, emoji string) error {
	return errPending
}

// Download fetches an attachment, or fails with [ErrTooLarge] if it has more
// than limit bytes.
func (c *Client) Download(ctx context.Context, a Attachment, limit int) ([]byte, error) {
	return nil, errPending
}

// Channel returns a channel or thread, from memory if the gateway has told of it.
func (c *Client) Channel(ctx context.Context, id string) (Channel, error) {
	return Channel{}, errPending
}

// BotPermissions returns what the bot may do in a channel or thread.
func (c *Client) BotPermissions(ctx context.Context, channelID string) (Permissions, error) {
	return 0, errPending
}

// EveryonePermissions returns what a member without roles may do in a channel or thread.
func (c *Client) EveryonePermissions(ctx context.Context, channelID string) (Permissions, error) {
	return 0, errPending
}

// Unpause lets requests that were paused in a server's channels be tried again.
func (c *Client) Unpause(guildID string) {}

type exchange struct{}

func (*exchange) progress(context.Context, Reply) error { return errPending }
