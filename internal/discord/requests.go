package discord

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"net/url"

	"github.com/bwmarrin/discordgo"

	"github.com/gridjudge/gridjudge/internal/discord/internal/rest"
)

const maxNonce = 25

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

// nonce is never empty, as it is what makes a retry safe.
func (to Destination) nonce() string {
	key := cmp.Or(to.Nonce, rand.Text())
	if len(key) <= maxNonce {
		return key
	}
	sum := sha256.Sum256([]byte(key))
	return hex.EncodeToString(sum[:])[:maxNonce]
}

// inChannel returns a request about a channel, or about what is under it.
func inChannel(route, method, channelID, under string) rest.Request {
	return rest.Request{Route: route, Method: method, Path: "/channels/" + channelID + under, Resource: channelID}
}

// inGuild returns a request for what is under a server.
func inGuild(route, guildID, under string) rest.Request {
	return rest.Request{Route: route, Path: "/guilds/" + guildID + under, Resource: guildID}
}

// Send posts a message and returns it.
func (c *Client) Send(ctx context.Context, to Destination, r Reply) (*Message, error) {
	req := inChannel("send message", http.MethodPost, to.ChannelID, "/messages")
	p := r.payload()
	p.Nonce, p.EnforceNonce = to.nonce(), true
	if to.ReplyTo != "" {
		req.Route = "reply to message" // needs one more permission, so it pauses apart
		p.Reference = &discordgo.MessageReference{MessageID: to.ReplyTo, FailIfNotExists: new(false)}
	}
	req.Body = p.body()
	return c.fetchMessage(ctx, req)
}

// DirectChannel returns the channel of the bot's direct messages with a user.
// Sending there fails with [ErrForbidden] if they accept none.
func (c *Client) DirectChannel(ctx context.Context, userID string) (channelID string, err error) {
	dm, err := fetch[Channel](ctx, c, rest.Request{
		Route: "open direct messages", Method: http.MethodPost, Path: "/users/@me/channels",
		Body: rest.NewBody(map[string]string{"recipient_id": userID}),
	})
	return dm.ID, err
}

// Edit replaces one of the bot's messages.
func (c *Client) Edit(ctx context.Context, channelID, messageID string, r Reply) error {
	req := inChannel("edit message", http.MethodPatch, channelID, "/messages/"+messageID)
	req.Body = r.payload().body()
	return c.call(ctx, req)
}

// Delete deletes a message, giving reason to the server's audit log. It fails
// with [ErrGone] if the message was gone already.
func (c *Client) Delete(ctx context.Context, channelID, messageID, reason string) error {
	req := inChannel("delete message", http.MethodDelete, channelID, "/messages/"+messageID)
	req.Reason, req.DoneCode = reason, discordgo.ErrCodeUnknownMessage
	return c.call(ctx, req)
}

// React adds the bot's reaction, a Unicode emoji, to a message.
func (c *Client) React(ctx context.Context, channelID, messageID, emoji string) error {
	return c.call(ctx, inChannel("add reaction", http.MethodPut, channelID, ownReaction(messageID, emoji)))
}

// Unreact takes the bot's own reaction off a message.
func (c *Client) Unreact(ctx context.Context, channelID, messageID, emoji string) error {
	return c.call(ctx, inChannel("remove reaction", http.MethodDelete, channelID, ownReaction(messageID, emoji)))
}

func ownReaction(messageID, emoji string) string {
	return "/messages/" + messageID + "/reactions/" + url.PathEscape(emoji) + "/@me"
}
