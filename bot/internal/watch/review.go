package watch

import (
	"context"
	"errors"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/gridjudge/gridjudge/bot/internal/post"
	"github.com/gridjudge/gridjudge/internal/discord"
	"github.com/gridjudge/gridjudge/internal/judge"
	"github.com/gridjudge/gridjudge/internal/moderate"
)

const (
	// freshEdit is how old an edit may be and still be what an update is about.
	freshEdit = time.Hour
	// maxStaleOriginals bounds the requests spent on one post's repost check.
	maxStaleOriginals = 5
)

// review judges a post in a watched channel, records the decision and carries it out.
func (w *Watcher) review(ctx context.Context, e event, m *discord.Message, place discord.Channel) error {
	found, err := w.read(ctx, m, place)
	if e.refetched && errors.Is(err, errRefused) {
		// Not even a fresh link gave the file. The rest is still worth judging.
		found.Options.Unseen, err = append(found.Options.Unseen, "a file that could not be read"), nil
	}
	if err != nil || len(found.Pastes) == 0 && m.EditedTimestamp.IsZero() {
		return err
	}
	settings, known, err := w.lookUp(ctx, e)
	if err != nil {
		return err
	}
	watch, watched := settings.Watch(place.HomeID())
	if !watched {
		return w.abandon(ctx, e)
	}
	if known != nil && known.Removal.Done() && revision(m).After(known.Revision) {
		return w.ifRecorded(ctx, e, func(ctx context.Context, k *docket) error { return k.copyLateEdit(ctx, m) })
	}
	if !isNews(e, m, watch, known) || known == nil && len(found.Pastes) == 0 {
		return nil
	}
	exempt, err := w.isExempt(ctx, e, m, settings, known)
	if err != nil {
		return err
	}
	if exempt || settings.LogChannel == "" {
		found.Options.UpTo = judge.UpToSolutions // only the log shows a rating
	}
	p := newPost(e.server, m, place, found)
	p.Exempt = exempt

	err = w.withDocket(ctx, e.server, e.post, func(ctx context.Context, k *docket) error {
		if w.deleted.holds(e.post) || !isNews(e, m, watch, k.record) {
			return nil
		}
		return k.rule(ctx, moderate.Policy{Watch: watch, LogChannel: settings.LogChannel}, p, m)
	})
	// A deletion that came meanwhile may have found no record to act on.
	if err == nil && w.deleted.holds(e.post) {
		return w.clearUpAfter(ctx, e)
	}
	return err
}

// read finds the pastes of a message that may draw a response.
func (w *Watcher) read(ctx context.Context, m *discord.Message, place discord.Channel) (judge.Post, error) {
	found, err := post.Read(ctx, w.client, m, place)
	found.Pastes = moderate.Notable(found.Pastes)
	return found, classify(ctx, err)
}

func (w *Watcher) lookUp(ctx context.Context, e event) (moderate.Settings, *moderate.Record, error) {
	defer discord.Waiting(ctx)()
	settings, err := w.store.Settings(ctx, e.server)
	if err != nil {
		return settings, nil, err
	}
	known, err := w.store.Post(ctx, e.server, e.post)
	return settings, known, err
}

// isExempt goes by the author's roles or, if Discord won't tell them, by the
// post's last revision.
func (w *Watcher) isExempt(ctx context.Context, e event, m *discord.Message, settings moderate.Settings, known *moderate.Record) (bool, error) {
	if post.Automated(m) || e.roles != nil || len(settings.ExemptRoles) == 0 {
		return post.Automated(m) || settings.Exempts(e.roles), nil
	}
	roles, err := w.client.MemberRoles(ctx, e.server, m.Author.ID)
	switch err = classify(ctx, err); {
	case isGone(err):
		return false, nil // the author has left
	case errors.Is(err, errRefused) && known != nil && known.Verdict != moderate.Audited:
		return known.Verdict == moderate.Exempt, nil
	default:
		return settings.Exempts(roles), err
	}
}

// isNews tells a new post or an edit from a replay, a pin or a link preview.
func isNews(e event, m *discord.Message, watch moderate.Watch, known *moderate.Record) bool {
	if known != nil {
		overtaken := known.Verdict == moderate.Audited && e.created && !watch.BeganAfter(m.Timestamp)
		return overtaken || !known.Covers(revision(m))
	}
	if e.created || post.Automated(m) {
		return true
	}
	// A pin brings along the time of the post's last edit, however long ago.
	return !watch.BeganAfter(revision(m)) && e.at.Sub(revision(m)) < freshEdit
}

// revision is the time of m's last edit, as finely as it is stored.
func revision(m *discord.Message) time.Time { return m.EditedTimestamp.Truncate(time.Millisecond) }

func newPost(server string, m *discord.Message, place discord.Channel, found judge.Post) *moderate.Post {
	return &moderate.Post{
		Ref:         moderate.Ref{Server: server, Channel: place.HomeID(), Place: place.ID, ID: m.ID},
		Author:      m.Author.ID,
		Created:     m.Timestamp.Truncate(time.Millisecond),
		Edited:      revision(m),
		Boards:      moderate.Judge(found),
		OpensThread: opensThread(m),
	}
}

func opensThread(m *discord.Message) bool {
	return m.ID == m.ChannelID || m.Thread != nil || m.Flags&discordgo.MessageFlagsHasThread != 0
}

// rule decides, records, and only then acts.
func (k *docket) rule(ctx context.Context, policy moderate.Policy, p *moderate.Post, m *discord.Message) error {
	// If a deletion was tried, m may be a replay from before it.
	if gone, err := k.resumeRemoval(ctx); gone || err != nil {
		return err
	}
	p.Previous = k.record
	d, err := k.decide(ctx, policy, p)
	if err != nil {
		return err
	}
	record := p.Record(d.Verdict)
	record.PendingSince = time.Now()
	if err := k.store.Record(ctx, record, p.Puzzles()); err != nil {
		return err
	}
	k.record = record
	k.log.Debug("post judged", "channel", p.Place, "post", p.ID, "verdict", d.Verdict)
	return k.carryOut(ctx, ruling{Decision: d, policy: policy, post: p, message: m})
}

// decide makes sure that a repost's original is still there: it may have been
// deleted while the bot was away.
func (k *docket) decide(ctx context.Context, policy moderate.Policy, p *moderate.Post) (moderate.Decision, error) {
	for stale := 0; ; stale++ {
		history, err := k.store.History(ctx, p, time.Now())
		if err != nil {
			return moderate.Decision{}, err
		}
		policy.Reposts = policy.Reposts && stale < maxStaleOriginals
		d := moderate.Decide(policy, p, history)
		if d.Verdict != moderate.Repost {
			return d, nil
		}
		if _, err := k.client.Message(ctx, d.Original.Place, d.Original.ID); !isGone(err) {
			return d, nil
		}
		if err := k.clearUpAfter(ctx, event{server: p.Server, post: d.Original.ID}); err != nil {
			return d, err
		}
	}
}
