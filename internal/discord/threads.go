package discord

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"time"

	"github.com/gridjudge/gridjudge/internal/discord/internal/rest"
)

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
			inChannel("list archived threads", http.MethodGet, channelID, "/threads/archived/public"+page(before, PageSize)))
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
