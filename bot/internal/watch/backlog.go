package watch

import (
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"golang.org/x/time/rate"

	"github.com/gridjudge/gridjudge/internal/moderate"
)

const (
	maxBacklog   = 10_000
	firstRetry   = time.Second
	slowestRetry = 5 * time.Minute
	giveUpAfter  = 24 * time.Hour
	// dropLogEvery keeps a flood of posts from becoming a flood of warnings.
	dropLogEvery = 5 * time.Second
)

// A backlog holds the posts that Discord or the database was not there for.
type backlog struct {
	added   signal
	log     *slog.Logger
	dropLog rate.Sometimes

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

func newBacklog(log *slog.Logger, registry prometheus.Registerer) *backlog {
	b := &backlog{added: newSignal(), log: log, dropLog: rate.Sometimes{Interval: dropLogEvery}, posts: map[string]*retry{}}
	metrics := promauto.With(registry)
	metrics.NewGaugeFunc(prometheus.GaugeOpts{Name: "posts_postponed", Help: "Watched posts waiting to be tried again."},
		b.measure(func() int { return len(b.posts) }))
	metrics.NewCounterFunc(prometheus.CounterOpts{Name: "posts_dropped_total", Help: "Postponed posts that were given up."},
		b.measure(func() int { return b.dropped }))
	return b
}

func (b *backlog) measure(count func() int) func() float64 {
	return func() float64 {
		b.mu.Lock()
		defer b.mu.Unlock()
		return float64(count())
	}
}

// add books an attempt at an event's post, unless one is booked already.
func (b *backlog) add(e event, wait time.Duration) {
	b.mu.Lock()
	defer b.mu.Unlock()
	switch waiting := b.posts[e.post]; {
	case waiting != nil:
		waiting.again = true
	case len(b.posts) == maxBacklog:
		b.drop(e, "too many are waiting")
	default:
		b.posts[e.post] = &retry{event: e, due: time.Now().Add(wait), wait: wait}
		b.added.raise()
	}
}

func (b *backlog) drop(e event, why string) {
	b.dropped++
	b.dropLog.Do(func() {
		b.log.Warn("watched posts dropped", "why", why, "channel", e.place, "post", e.post, "dropped_so_far", b.dropped)
	})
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
	switch r := b.posts[e.post]; {
	case settled && !r.again:
		delete(b.posts, e.post)
	case !settled && time.Since(e.at) > giveUpAfter:
		delete(b.posts, e.post)
		b.drop(e, "a day has passed")
	default:
		r.wait = min(max(2*r.wait, firstRetry), slowestRetry)
		r.due = time.Now().Add(r.wait)
	}
}
