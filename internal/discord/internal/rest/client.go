// Package rest sends requests to Discord's HTTP API, within its rate limits,
// with deadlines and bounded retries.
//
// It stands in for discordgo's request layer, which repeats posts on a 502,
// sleeps past deadlines, keeps a bucket for every interaction for ever, and
// puts tokens in its errors.
package rest

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/gridjudge/gridjudge/internal/discord/internal/clock"
)

const (
	maxAttempts  = 5
	firstBackoff = 200 * time.Millisecond
	maxBackoff   = 2 * time.Second
)

// Config is what a [Client] needs.
type Config struct {
	// BaseURL is the API's address, without its version.
	BaseURL   string
	Token     string
	UserAgent string
	// Observe is told of each attempt. A status of 0 means no answer.
	Observe func(route string, status int)
}

// A Client is safe for concurrent use.
type Client struct {
	cfg Config
	// Interactions have their own connections, which stalled channels cannot use up.
	botTransport, interactionTransport http.RoundTripper

	limits   *limits
	pauses   pauses
	rejected chan struct{}
	reject   func()
}

// New returns a client.
func New(cfg Config) *Client {
	rejected := make(chan struct{})
	return &Client{
		cfg:                  cfg,
		botTransport:         NewTransport(),
		interactionTransport: NewTransport(),
		limits:               newLimits(),
		rejected:             rejected,
		reject:               sync.OnceFunc(func() { close(rejected) }),
	}
}

// Rejected is closed once Discord has rejected the bot token. No request that
// needs the token is sent after that.
func (c *Client) Rejected() <-chan struct{} { return c.rejected }

// Share keeps the client to a part, up to 1, of the bot's global rate limit,
// leaving the rest to other processes.
func (c *Client) Share(part float64) {
	c.limits.global.SetLimit(rate.Limit(globalRate * part))
	c.limits.global.SetBurst(max(1, int(globalBurst*part)))
}

// Unpause lifts the pauses in the channels that match.
func (c *Client) Unpause(match func(channelID string) bool) { c.pauses.lift(match) }

// Do makes a request and returns the body of its answer.
func (c *Client) Do(ctx context.Context, r Request) ([]byte, error) {
	_, total := r.timeouts()
	ctx, cancel := context.WithTimeout(ctx, total)
	defer cancel()
	body, err := c.retry(ctx, &r)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", r.Route, err)
	}
	return body, nil
}

func (c *Client) retry(ctx context.Context, r *Request) ([]byte, error) {
	maybeDone := false
	for attempt := 1; ; attempt++ {
		if err := c.admit(ctx, r); err != nil {
			return nil, err
		}
		body, err := c.send(ctx, r)
		switch {
		case maybeDone && r.foundDone(err):
			return nil, nil
		case !errors.Is(err, ErrUnavailable):
			return body, err
		}
		wait := clock.Backoff(attempt, firstBackoff, maxBackoff)
		if refusal, refused := errors.AsType[*Error](err); refused && refusal.Status == http.StatusTooManyRequests {
			wait = refusal.retryAfter
		} else if !neverConnected(err) {
			maybeDone = true
		}
		if attempt == maxAttempts || (maybeDone && r.Unrepeatable) || !sleepWithin(ctx, wait) {
			return nil, err
		}
	}
}

func (c *Client) send(ctx context.Context, r *Request) ([]byte, error) {
	switch {
	case r.isFirstResponse():
		return nil, c.hedge(ctx, r)
	case r.Interaction:
		return c.attempt(ctx, r, c.interactionTransport)
	}
	return c.attempt(ctx, r, c.botTransport)
}

// admit waits until r may be sent, or says why it may not.
func (c *Client) admit(ctx context.Context, r *Request) error {
	if r.Body.err != nil {
		return r.Body.err
	}
	if !r.Interaction {
		select {
		case <-c.rejected:
			return ErrTokenRejected
		default:
		}
		if c.pauses.holds(r) {
			return ErrPaused
		}
	}
	return c.limits.wait(ctx, r)
}

func neverConnected(err error) bool {
	op, ok := errors.AsType[*net.OpError](err)
	return ok && op.Op == "dial"
}

// sleepWithin waits for d. It gives up at once if ctx would end first.
func sleepWithin(ctx context.Context, d time.Duration) bool {
	if deadline, ok := ctx.Deadline(); ok && time.Until(deadline) < d {
		return false
	}
	return clock.Sleep(ctx, d) == nil
}
