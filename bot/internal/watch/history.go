package watch

import (
	"context"

	"github.com/gridjudge/gridjudge/internal/discord"
)

// history returns up to limit of a place's last messages, newest first. After
// each page it asks whether to go on.
func (w *Watcher) history(ctx context.Context, place string, limit int, more func([]*discord.Message) bool) (messages []*discord.Message, err error) {
	for before := ""; len(messages) < limit; before = messages[len(messages)-1].ID {
		page, err := w.client.History(ctx, place, before, discord.PageSize)
		if err != nil {
			return nil, classify(ctx, err)
		}
		messages = append(messages, page...)
		if len(page) == 0 || !more(page) || len(page) < discord.PageSize {
			break
		}
	}
	return messages, nil
}

// threadsOf picks up to limit of a channel's threads from a server's.
func threadsOf(channel string, all []discord.Channel, limit int) (threads []discord.Channel) {
	for _, thread := range all {
		if thread.ParentID == channel && len(threads) < limit {
			threads = append(threads, thread)
		}
	}
	return threads
}
