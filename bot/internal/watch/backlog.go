package watch

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/gridjudge/gridjudge/internal/discord"
	"github.com/gridjudge/gridjudge/internal/moderate"
)

const (
	maxBacklog   = 10_000
	firstRetry   = time.Second
	slowestRetry = 5 * time.Minute
	giveUpAfter  = 24 * time.Hour
	// retryWorkers keeps one slow post from holding up the rest.
	retryWorkers = 4
)

// A backlog holds the posts that Discord or the database was not there for.
type backlog struct {
	added signal

	mu      sync.Mutex
	posts   map[string]*retry
	dropped int
}

type retry struct {
	event
	due  time.Time
	wait time.Duration
	// again is set when a new event came during the present attempt.
	again bool
}

// retryLater postpones an event if handling it failed.
func (w *Watcher) retryLater(e event, err error) {
	if err == nil {
		return
	}
	if !errors.Is(err, errChanged) && !errors.Is(err, errNotLoaded) {
		w.log.Warn("a post will be tried again", "channel", e.place, "post", e.post, "error", err)
	}
	w.postpone(e, firstRetry)
}

func (w *Watcher) postpone(e event, wait time.Duration) {
	b := &w.backlog
	b.mu.Lock()
	defer b.mu.Unlock()
	switch waiting := b.posts[e.post]; {
	case waiting != nil:
		waiting.again = true
	case len(b.posts) == maxBacklog:
		b.dropped++
		w.log.Warn("a watched post was dropped: too many are waiting", "channel", e.place, "post", e.post, "dropped_so_far", b.dropped)
	default:
		if b.posts == nil {
			b.posts = map[string]*retry{}
		}
		b.posts[e.post] = &retry{event: e, due: time.Now().Add(wait), wait: wait}
		b.added.raise()
	}
}

// take returns the events that are due, oldest post first, and the time until the next.
func (b *backlog) take() (due []event, next time.Duration) {
	b.mu.Lock()
	defer b.mu.Unlock()
	next = giveUpAfter
	for _, post := range slices.SortedFunc(maps.Keys(b.posts), moderate.CompareIDs) {
		r := b.posts[post]
		if wait := time.Until(r.due); wait > 0 {
			next = min(next, wait)
		} else {
			due, r.again = append(due, r.event), false
		}
	}
	return due, next
}

// finish ends an attempt, and books the next one unless the post is settled.
func (b *backlog) finish(e event, settled bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	r := b.posts[e.post]
	if settled && !r.again {
		delete(b.posts, e.post)
		return
	}
	r.wait = min(max(2*r.wait, firstRetry), slowestRetry)
	r.due = time.Now().Add(r.wait)
}

func (w *Watcher) workOffBacklog(ctx context.Context) {
	for ctx.Err() == nil {
		if due, next := w.backlog.take(); len(due) == 0 {
			w.backlog.added.wait(ctx, next)
		} else if w.awaitStore(ctx) {
			w.retryAll(ctx, due)
		}
	}
}

// retryAll keeps each channel's posts in order, which decides what is a repost.
func (w *Watcher) retryAll(ctx context.Context, due []event) {
	byPlace := map[string][]event{}
	for _, e := range due {
		byPlace[e.place] = append(byPlace[e.place], e)
	}
	var workers errgroup.Group
	workers.SetLimit(retryWorkers)
	for _, events := range byPlace {
		workers.Go(func() error {
			for _, e := range events {
				err := guard(func() error { return w.revisit(ctx, e) })
				if err != nil && ctx.Err() == nil {
					w.log.Warn("a post is still unfinished", "channel", e.place, "post", e.post, "error", err)
				}
				w.backlog.finish(e, err == nil || time.Since(e.at) > giveUpAfter)
			}
			return nil
		})
	}
	_ = workers.Wait() // they return no error
}

// revisit deals with a post as it is now, whatever happened to it meanwhile.
func (w *Watcher) revisit(ctx context.Context, e event) error {
	place, watched, err := w.watchedPlace(ctx, e.server, e.place)
	if watched {
		var m *discord.Message
		m, err = w.client.Message(ctx, e.place, e.post)
		if errors.Is(err, discord.ErrGone) {
			return w.mourn(ctx, e)
		}
		if err = classify(ctx, err); err == nil && w.isPost(m) {
			err = w.review(ctx, e, m, place)
		}
	}
	if errors.Is(err, errRefused) || err == nil && !watched {
		return w.abandon(ctx, e)
	}
	return err
}
