package watch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/gridjudge/gridjudge/internal/discord"
	"github.com/gridjudge/gridjudge/internal/moderate"
)

// How much history is recent.
const (
	auditMessages       = 1000
	auditThreads        = 100
	auditThreadMessages = 100

	// maxAudits may run at once in a process, so that commands keep a core.
	maxAudits = 2
)

// An entry is a message from a channel's history that may hold a board.
type entry struct {
	message *discord.Message
	place   discord.Channel
}

// gather reads the recent history of a channel and its threads, oldest first.
func (a *auditor) gather(ctx context.Context, ch discord.Channel) (entries []entry, err error) {
	if !ch.IsForum() {
		if entries, err = a.recent(ctx, ch, auditMessages); err != nil {
			return nil, err
		}
	}
	threads, err := a.client.Threads(ctx, ch.GuildID, ch.ID, auditThreads)
	if err := a.skip(classify(ctx, err)); err != nil {
		return nil, err
	}
	for _, thread := range threads {
		more, err := a.recent(ctx, thread, auditThreadMessages)
		// A forum post's puzzle is its first message, however long the talk.
		if err == nil && ch.IsForum() && !slices.ContainsFunc(more, func(e entry) bool { return e.message.ID == thread.ID }) {
			if opening, err := a.client.Message(ctx, thread.ID, thread.ID); err == nil && a.isPost(opening) {
				more = append(more, entry{opening, thread})
			}
		}
		if err := a.skip(err); err != nil {
			return nil, err
		}
		entries = append(entries, more...)
	}
	slices.SortFunc(entries, func(x, y entry) int {
		return cmp.Or(x.message.Timestamp.Compare(y.message.Timestamp), moderate.CompareIDs(x.message.ID, y.message.ID))
	})
	return entries, nil
}

// skip counts and drops a failure of Discord's, which costs one thread or post.
func (a *auditor) skip(err error) error {
	if errors.Is(err, errRefused) || errors.Is(err, discord.ErrUnavailable) {
		a.skipped++
		return nil
	}
	return err
}

// recent returns those of a place's last messages that are not plainly chat.
func (a *auditor) recent(ctx context.Context, place discord.Channel, limit int) (entries []entry, err error) {
	messages, err := a.history(ctx, place.ID, limit, func(page []*discord.Message) bool {
		a.scanned += len(page)
		a.report(ctx, fmt.Sprintf("read %d messages", a.scanned))
		return true
	})
	for _, m := range messages {
		if a.isPost(m) && !isChat(m) {
			entries = append(entries, entry{m, place})
		}
	}
	return entries, err
}

// audits are the servers in which an audit is running.
type audits struct {
	mu      sync.Mutex
	servers []string
}

func (a *audits) begin(server string) error {
	a.mu.Lock()
	defer a.mu.Unlock()
	switch {
	case slices.Contains(a.servers, server):
		return objection("An audit is running in this server already. Wait for it to finish.")
	case len(a.servers) == maxAudits:
		return objection("The bot is busy with other audits. Try again in a few minutes.")
	}
	a.servers = append(a.servers, server)
	return nil
}

func (a *audits) end(server string) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.servers = slices.DeleteFunc(a.servers, func(s string) bool { return s == server })
}
