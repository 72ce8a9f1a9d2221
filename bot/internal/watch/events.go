package watch

import (
	"context"
	"errors"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/gridjudge/gridjudge/bot/internal/post"
	"github.com/gridjudge/gridjudge/internal/discord"
	"github.com/gridjudge/gridjudge/parse"
)

// An event is a reason to look at a post. It holds no text: one that has to
// wait fetches its post again.
type event struct {
	server, place, post string
	// created is set if the event announced a new post.
	created bool
	// refetched is set if the post has been fetched anew since.
	refetched bool
	// roles are the author's, or nil if the event did not say.
	roles []string
	at    time.Time
}

func eventOf(m *discord.Message, created bool) event {
	return event{server: m.GuildID, place: m.ChannelID, post: m.ID, created: created, roles: m.Member.Roles, at: time.Now()}
}

// MessageCreated judges a new post.
func (w *Watcher) MessageCreated(ctx context.Context, m *discord.Message) error {
	return w.consider(ctx, eventOf(m, true), m)
}

// MessageUpdated judges a post again if it has been edited.
func (w *Watcher) MessageUpdated(ctx context.Context, m *discord.Message) error {
	// A bot that was "thinking" fills in its message without editing it.
	if m.EditedTimestamp.IsZero() && !post.Automated(m) {
		return nil
	}
	return w.consider(ctx, eventOf(m, false), m)
}

func (w *Watcher) consider(ctx context.Context, e event, m *discord.Message) error {
	if e.server == "" || !w.isPost(m) || !w.client.ReadsContent() {
		return nil
	}
	place, watched, err := w.watchedPlace(ctx, e.server, e.place)
	switch {
	case err != nil && (e.created || errors.Is(err, errNotLoaded)) && isChat(m):
		return nil
	case watched && !e.created && isPartial(m):
		w.backlog.add(e, 0)
	case watched:
		err = w.review(ctx, e, m, place)
	}
	w.retryLater(e, err)
	return nil
}

// MessagesDeleted takes back the bot's replies to deleted posts, and forgets them.
func (w *Watcher) MessagesDeleted(ctx context.Context, d discord.Deletion) error {
	_, watched, lookup := w.watchedPlace(ctx, d.GuildID, d.ChannelID)
	if errors.Is(lookup, errNotLoaded) {
		return nil // catching up will find any reply that is left behind
	}
	for _, id := range d.MessageIDs {
		e, err := event{server: d.GuildID, place: d.ChannelID, post: id, at: time.Now()}, lookup
		if watched {
			w.deleted.add(id)
			err = w.clearUpAfter(ctx, e)
		}
		w.retryLater(e, err)
	}
	return nil
}

// ChannelDeleted forgets a channel's or a thread's posts.
func (w *Watcher) ChannelDeleted(ctx context.Context, ch discord.Channel) error {
	if !w.index.mayWatch(ch.GuildID) {
		return nil // anything that is stored will expire
	}
	defer discord.Waiting(ctx)()
	if ch.IsThread() {
		return w.store.ForgetThread(ctx, ch.GuildID, ch.ID)
	}
	return w.store.ForgetChannel(ctx, ch.GuildID, ch.ID)
}

// isPost reports whether someone other than the bot, or Discord itself, wrote m.
func (w *Watcher) isPost(m *discord.Message) bool {
	switch m.Type {
	case discordgo.MessageTypeDefault, discordgo.MessageTypeReply,
		discordgo.MessageTypeChatInputCommand, discordgo.MessageTypeContextMenuCommand:
		return m.Author.ID != w.client.UserID()
	default:
		return false
	}
}

// isPartial reports whether an update leaves out some of its message.
func isPartial(m *discord.Message) bool {
	empty := m.Text() == "" && len(m.Attachments) == 0 && !post.Automated(m)
	return empty || m.Author.ID == "" || m.Attachments == nil || m.Timestamp.IsZero()
}

// isChat reports whether m plainly holds no board, without downloading anything.
func isChat(m *discord.Message) bool {
	return len(m.Attachments)+len(m.Snapshots)+len(m.Embeds) == 0 && len(parse.Text(m.Text(), parse.AnyGame)) == 0
}
