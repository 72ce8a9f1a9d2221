package rest

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"strconv"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/gridjudge/gridjudge/internal/discord/internal/sweep"
)

// Discord allows a bot 50 requests in any second. A second's worth and one
// burst stay just under that.
const (
	globalRate  = 44
	globalBurst = 5
)

var errRateLimited = fmt.Errorf("%w: rate limited past the deadline", ErrUnavailable)

// limits holds requests back so that Discord need not refuse them.
type limits struct {
	global *rate.Limiter

	mu           sync.Mutex
	blockedUntil time.Time         // by a global 429
	bucketOf     map[string]string // by route; several routes may share a bucket
	buckets      sweep.Map[scope, bucket]
}

// A bucket is what is left of one rate limit's current window.
type bucket struct {
	remaining int
	reset     time.Time
}

func (b bucket) Stale(now time.Time) bool { return !now.Before(b.reset) }

func newLimits() *limits {
	return &limits{
		global:   rate.NewLimiter(globalRate, globalBurst),
		bucketOf: make(map[string]string),
	}
}

// wait returns when r may be sent, or at once if that is past ctx's deadline.
func (l *limits) wait(ctx context.Context, r *Request) error {
	if r.isFirstResponse() {
		return nil // the first request about its interaction: nothing is known
	}
	for {
		delay := l.take(r)
		if delay <= 0 {
			break
		}
		if !sleepWithin(ctx, delay) {
			return cmp.Or(ctx.Err(), errRateLimited)
		}
	}
	if r.Interaction {
		return nil
	}
	// A global 429 may come while the request waits for its turn.
	if l.global.Wait(ctx) != nil || !sleepWithin(ctx, l.globalBlock()) {
		return cmp.Or(ctx.Err(), errRateLimited)
	}
	return nil
}

// take counts r against its bucket, or returns how long it must wait.
func (l *limits) take(r *Request) time.Duration {
	if blocked := l.globalBlock(); blocked > 0 && !r.Interaction {
		return blocked
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	key := l.key(r)
	b, known := l.buckets.Get(key)
	if !known {
		return 0
	}
	if b.remaining <= 0 {
		return time.Until(b.reset)
	}
	b.remaining--
	l.buckets.Put(key, b)
	return 0
}

func (l *limits) globalBlock() time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	return time.Until(l.blockedUntil)
}

func (l *limits) key(r *Request) scope {
	return scope{cmp.Or(l.bucketOf[r.Route], r.Route), r.Resource}
}

// learn notes what an answer's headers say of r's bucket.
func (l *limits) learn(r *Request, h http.Header) {
	if r.isFirstResponse() {
		return
	}
	remaining, err := strconv.Atoi(h.Get("X-Ratelimit-Remaining"))
	if err != nil {
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if name := h.Get("X-Ratelimit-Bucket"); name != "" {
		l.bucketOf[r.Route] = name
	}
	key, now := l.key(r), time.Now()
	if b, known := l.buckets.Get(key); known && !b.Stale(now) {
		remaining = min(remaining, b.remaining) // others are on their way
	}
	l.buckets.Put(key, bucket{remaining, now.Add(headerSeconds(h, "X-Ratelimit-Reset-After"))})
}

// block holds back r's bucket, or every request under the global limit, for d.
func (l *limits) block(r *Request, d time.Duration, global bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	until := time.Now().Add(d)
	switch {
	case global && until.After(l.blockedUntil):
		l.blockedUntil = until
	case !global && !r.isFirstResponse():
		l.buckets.Put(l.key(r), bucket{reset: until})
	}
}

// headerSeconds reads a header of fractional seconds; 0 if there is none.
func headerSeconds(h http.Header, name string) time.Duration {
	s, _ := strconv.ParseFloat(h.Get(name), 64)
	return seconds(s)
}

func seconds(s float64) time.Duration {
	return max(0, time.Duration(s*float64(time.Second)))
}
