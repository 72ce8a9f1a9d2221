package watch

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/time/rate"

	"github.com/gridjudge/gridjudge/internal/discord"
	"github.com/gridjudge/gridjudge/internal/moderate"
)

const (
	// catchUpSpan is how far back a missed post is still worth a response.
	catchUpSpan     = time.Hour
	catchUpMessages = 500
	catchUpThreads  = 50
	// catchUpRate, in channels a second, leaves most of the rate limit to new posts.
	catchUpRate = 10
)

// gaps are the servers in which events may have been missed: Discord replays
// nothing after a restart, a lost session or an outage.
type gaps struct {
	added signal

	mu sync.Mutex
	// ended is when each server's last gap did.
	ended map[string]time.Time
}

type gap struct {
	server string
	ended  time.Time
}

func (g *gaps) add(server string) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.ended == nil {
		g.ended = map[string]time.Time{}
	}
	g.ended[server] = time.Now()
	g.added.raise()
}

func (g *gaps) take() (taken map[string]time.Time) {
	g.mu.Lock()
	defer g.mu.Unlock()
	taken, g.ended = g.ended, nil
	return taken
}

func (w *Watcher) closeGaps(ctx context.Context) {
	pace := rate.NewLimiter(catchUpRate, catchUpThreads)
	for ; w.awaitStore(ctx); w.gaps.added.wait(ctx, giveUpAfter) {
		for server, ended := range w.gaps.take() {
			g := gap{server, ended}
			if !w.index.mayWatch(g.server) || !w.client.ReadsContent() {
				continue
			}
			if err := discord.Guard(func() error { return w.catchUp(ctx, g, pace) }); err != nil && ctx.Err() == nil {
				w.log.Warn("posts made while the bot was away may have been missed", "server", g.server, "error", err)
			}
		}
	}
}

// catchUp queues what was posted, edited or deleted in a server's watched
// channels, and their active threads, without the bot's knowing.
func (w *Watcher) catchUp(ctx context.Context, g gap, pace *rate.Limiter) error {
	settings, err := w.store.Settings(ctx, g.server)
	if err != nil {
		return err
	}
	watches := slices.DeleteFunc(settings.Watches, func(watch moderate.Watch) bool { return watch.BeganAfter(g.ended) })
	if len(watches) == 0 {
		return nil
	}
	threads, err := w.client.ActiveThreads(ctx, g.server)
	failures := []error{err}
	for _, watch := range watches {
		var places []string
		switch ch, err := w.client.Channel(ctx, watch.Channel); {
		case discord.Code(err) == discordgo.ErrCodeUnknownChannel:
			failures = append(failures, w.store.ForgetChannel(ctx, g.server, watch.Channel))
		case err == nil && !ch.IsForum():
			places = append(places, ch.ID)
		}
		for _, thread := range threadsOf(watch.Channel, threads, catchUpThreads) {
			places = append(places, thread.ID)
		}
		for _, place := range places {
			if err := pace.Wait(ctx); err != nil {
				return err
			}
			failures = append(failures, w.queueMissed(ctx, g, watch, place))
		}
	}
	return errors.Join(failures...)
}

func (w *Watcher) queueMissed(ctx context.Context, g gap, watch moderate.Watch, place string) error {
	since := g.ended.Add(-catchUpSpan)
	messages, err := w.history(ctx, place, catchUpMessages, func(page []*discord.Message) bool {
		return page[len(page)-1].Timestamp.After(since)
	})
	if err != nil {
		return err
	}
	present := map[string]bool{}
	for _, m := range slices.Backward(messages) {
		present[m.ID] = true
		e := event{server: g.server, place: place, post: m.ID, at: g.ended}
		missed := false
		if m.Author.ID == w.client.UserID() && m.Reference != nil {
			// A reply of the bot's, to a post that may be gone.
			e.post = m.Reference.MessageID
			missed = !present[e.post] && m.Timestamp.After(since)
		} else if missed, err = w.wasMissed(ctx, &e, m, watch, since); err != nil {
			return err
		}
		if missed {
			w.backlog.add(e, 0)
		}
	}
	return nil
}

// wasMissed reports whether a post or its last edit has yet to be judged.
func (w *Watcher) wasMissed(ctx context.Context, e *event, m *discord.Message, watch moderate.Watch, since time.Time) (bool, error) {
	isNew := m.Timestamp.After(since) && !watch.BeganAfter(m.Timestamp) && !isChat(m)
	if !w.isPost(m) || !isNew && !m.EditedTimestamp.After(since) {
		return false, nil
	}
	known, err := w.store.Post(ctx, e.server, e.post)
	e.created = isNew && known == nil
	return isNews(*e, m, watch, known), err
}
