// Package watch moderates watched channels and serves /puzzles. Package
// moderate decides what a post calls for; this one records that decision and
// then carries it out, so that a crash or a replay never does anything twice.
package watch

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/sync/semaphore"

	"github.com/gridjudge/gridjudge/internal/discord"
	"github.com/gridjudge/gridjudge/internal/store"
)

const (
	// refreshEvery is how soon this process learns what another one has changed.
	refreshEvery = 30 * time.Second
	expireEvery  = time.Hour
	// outagePoll is how often a database that is down is tried again.
	outagePoll = time.Second
)

// A Watcher is the part of the bot that follows messages and servers.
type Watcher struct {
	client *discord.Client
	store  *store.Store
	log    *slog.Logger

	index   index
	roster  roster
	deleted recentDeletions
	backlog *backlog
	gaps    gaps
	audits  audits
	// copyRoom shares maxCopyBytes among the posts that are being copied.
	copyRoom *semaphore.Weighted
}

// Config is what a Watcher needs. Metrics may be nil.
type Config struct {
	Client  *discord.Client
	Store   *store.Store
	Log     *slog.Logger
	Metrics prometheus.Registerer
}

// New returns a Watcher, which must also be Run.
func New(cfg Config) *Watcher {
	return &Watcher{
		client: cfg.Client, store: cfg.Store, log: cfg.Log,
		roster:   roster{changed: newSignal()},
		backlog:  newBacklog(cfg.Log, cfg.Metrics),
		gaps:     gaps{added: newSignal()},
		copyRoom: semaphore.NewWeighted(maxCopyBytes),
	}
}

// Run does the upkeep until ctx ends: it loads the watched channels, makes up
// for what a crash or an outage left undone, and erases data that has expired. It
// outlasts any outage, and returns nil.
func (w *Watcher) Run(ctx context.Context) error {
	var workers sync.WaitGroup
	defer workers.Wait()
	workers.Go(func() { w.workOffBacklog(ctx) })
	workers.Go(func() { w.closeGaps(ctx) })

	var expired time.Time
	for healthy := true; ; {
		err := w.refresh(ctx)
		if err == nil && time.Since(expired) > expireEvery {
			if err = w.store.Expire(ctx, time.Now()); err == nil {
				expired = time.Now()
			}
		}
		pause := refreshEvery
		switch {
		case ctx.Err() != nil:
			return nil
		case err != nil && healthy:
			w.log.Error("watched channels wait for the database", "error", err)
		case err == nil && !healthy:
			w.log.Info("the database is back")
		}
		if healthy = err == nil; !healthy {
			pause = outagePoll
		}
		w.roster.changed.wait(ctx, pause)
	}
}

func (w *Watcher) refresh(ctx context.Context) error {
	if err := w.index.load(ctx, w.store); err != nil {
		return err
	}
	pending, err := w.store.Pending(ctx)
	for _, post := range pending {
		if w.roster.holds(post.Server) {
			w.backlog.add(event{server: post.Server, place: post.Place, post: post.ID, at: time.Now()}, 0)
		}
	}
	return errors.Join(err, w.followRoster(ctx))
}

// awaitStore waits until the database can be used, and reports false if ctx
// ends first. Until then there is no point in asking Discord anything.
func (w *Watcher) awaitStore(ctx context.Context) bool {
	for ctx.Err() == nil {
		if w.store.Ping(ctx) == nil && w.index.ensure(ctx, w.store) == nil {
			return true
		}
		signal(nil).wait(ctx, outagePoll)
	}
	return false
}

// A signal wakes one waiting goroutine. Raising it never blocks.
type signal chan struct{}

func newSignal() signal { return make(signal, 1) }

func (s signal) raise() {
	select {
	case s <- struct{}{}:
	default:
	}
}

// wait returns when the signal is raised, ctx ends or the limit has passed.
func (s signal) wait(ctx context.Context, limit time.Duration) {
	select {
	case <-s:
	case <-ctx.Done():
	case <-time.After(limit):
	}
}
