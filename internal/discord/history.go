package discord

import (
	"cmp"
	"context"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"time"

	"github.com/gridjudge/gridjudge/internal/discord/internal/rest"
)

// pageSize is the most that Discord lists at once.
const pageSize = 100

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
	query := url.Values{"limit": {strconv.Itoa(min(limit, pageSize))}}
	if before != "" {
		query.Set("before", before)
	}
	return "?" + query.Encode()
}

type threadList struct {
	Threads []Channel `json:"threads"`
	HasMore bool      `json:"has_more"`
}

func (c *Client) fetchThreads(ctx context.Context, r rest.Request) (threadList, error) {
	list, err := fetch[threadList](ctx, c, r)
	for i := range list.Threads {
		c.directory.nameTags(&list.Threads[i])
	}
	return list, err
}

// ActiveThreads fetches all of a server's threads that are not archived, newest first.
func (c *Client) ActiveThreads(ctx context.Context, guildID string) ([]Channel, error) {
	active, err := c.fetchThreads(ctx, inGuild("list active threads", guildID, "/threads/active"))
	slices.SortFunc(active.Threads, func(a, b Channel) int { return cmp.Compare(parseSnowflake(b.ID), parseSnowflake(a.ID)) })
	return active.Threads, err
}

// Threads fetches up to limit of a channel's threads: the active ones, newest
// first, then the public ones that were archived last. If it fails, it also
// returns those that it had found by then.
func (c *Client) Threads(ctx context.Context, guildID, channelID string, limit int) ([]Channel, error) {
	active, err := c.ActiveThreads(ctx, guildID)
	if err != nil {
		return nil, err
	}
	threads := slices.DeleteFunc(active, func(t Channel) bool { return t.ParentID != channelID })
	for before := ""; len(threads) < limit; {
		archived, err := c.fetchThreads(ctx,
			inChannel("list archived threads", http.MethodGet, channelID, "/threads/archived/public"+page(before, pageSize)))
		if err != nil {
			return threads, err
		}
		threads = append(threads, archived.Threads...)
		if !archived.HasMore || len(archived.Threads) == 0 || threads[len(threads)-1].Thread == nil {
			break
		}
		before = threads[len(threads)-1].Thread.ArchiveTimestamp.Format(time.RFC3339Nano)
	}
	return threads[:min(limit, len(threads))], nil
}

func inGuild(route, guildID, under string) rest.Request {
	return rest.Request{Route: route, Path: "/guilds/" + guildID + under, Resource: guildID}
}
