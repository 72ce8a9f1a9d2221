package discord

import (
	"context"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"github.com/gridjudge/gridjudge/internal/discord/internal/rest"
)

// PageSize is the most that Discord lists at once.
const PageSize = 100

// Message fetches a message as it is now.
func (c *Client) Message(ctx context.Context, channelID, messageID string) (*Message, error) {
	return c.fetchMessage(ctx, inChannel("get message", http.MethodGet, channelID, "/messages/"+messageID))
}

func (c *Client) fetchMessage(ctx context.Context, r rest.Request) (*Message, error) {
	m, err := fetch[Message](ctx, c, r)
	if err != nil {
		return nil, err
	}
	c.locate(&m)
	return &m, nil
}

// locate fills in a fetched message's server, which only the gateway names.
func (c *Client) locate(m *Message) {
	if ch, known := c.directory.channel(m.ChannelID); known {
		m.GuildID = ch.guild.String()
	}
}

// History fetches up to limit messages, at most 100, newest first: those
// before the message beforeID or, if that is empty, the latest.
func (c *Client) History(ctx context.Context, channelID, beforeID string, limit int) ([]*Message, error) {
	messages, err := fetch[[]*Message](ctx, c, inChannel("list messages", http.MethodGet, channelID, "/messages"+page(beforeID, limit)))
	if err != nil {
		return nil, err
	}
	messages = slices.DeleteFunc(messages, func(m *Message) bool { return m == nil })
	for _, m := range messages {
		c.locate(m)
	}
	return messages, nil
}

func page(before string, limit int) string {
	query := url.Values{"limit": {strconv.Itoa(min(limit, PageSize))}}
	if before != "" {
		query.Set("before", before)
	}
	return "?" + query.Encode()
}
