package watch

import (
	"context"
	"errors"

	"golang.org/x/sync/errgroup"

	"github.com/gridjudge/gridjudge/internal/discord"
)

// retryWorkers keeps one slow post from holding up the rest.
const retryWorkers = 4

// retryLater postpones an event if handling it failed.
func (w *Watcher) retryLater(e event, err error) {
	if err == nil {
		return
	}
	if !errors.Is(err, errChanged) && !errors.Is(err, errNotLoaded) {
		w.log.Warn("a post will be tried again", "channel", e.place, "post", e.post, "error", err)
	}
	w.backlog.add(e, firstRetry)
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
				err := discord.Guard(func() error { return w.revisit(ctx, e) })
				if err != nil && ctx.Err() == nil {
					w.log.Warn("a post is still unfinished", "channel", e.place, "post", e.post, "error", err)
				}
				w.backlog.finish(e, err == nil)
			}
			return nil
		})
	}
	_ = workers.Wait() // they return no error
}

// revisit deals with a post as it is now, whatever happened to it meanwhile.
func (w *Watcher) revisit(ctx context.Context, e event) error {
	if w.deleted.holds(e.post) {
		return w.clearUpAfter(ctx, e)
	}
	place, watched, err := w.watchedPlace(ctx, e.server, e.place)
	if watched {
		err = w.refetch(ctx, e, place)
	}
	if errors.Is(err, errRefused) || err == nil && !watched {
		return w.abandon(ctx, e)
	}
	return err
}

func (w *Watcher) refetch(ctx context.Context, e event, place discord.Channel) error {
	switch m, err := w.client.Message(ctx, e.place, e.post); {
	case isGone(err):
		return w.clearUpAfter(ctx, e)
	case err != nil || !w.isPost(m):
		return classify(ctx, err)
	default:
		e.refetched = true
		return w.review(ctx, e, m, place)
	}
}
