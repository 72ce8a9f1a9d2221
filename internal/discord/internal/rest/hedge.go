package rest

import (
	"context"
	"errors"
	"time"
)

const (
	// hedgeLead is how long before its deadline a stalled first response is sent again.
	hedgeLead = 600 * time.Millisecond
	// minStall is longer than an answer usually takes.
	minStall = 400 * time.Millisecond
)

var errOvertaken = errors.New("the second copy arrived")

// hedge sends a first response and, if that is still unanswered when time runs
// short, a second copy over another connection. Discord takes only one. The
// first is not given up, as it may be merely slow.
func (c *Client) hedge(ctx context.Context, r *Request) error {
	ctx, finish := context.WithCancelCause(ctx)
	defer finish(nil)
	second := time.AfterFunc(max(time.Until(r.AnswerBy)-hedgeLead, minStall), func() {
		if time.Now().After(r.AnswerBy) {
			return
		}
		if _, err := c.attempt(ctx, r, c.botTransport); err == nil || r.foundDone(err) {
			finish(errOvertaken)
		}
	})
	_, err := c.attempt(ctx, r, c.interactionTransport)
	if sentTwice := !second.Stop(); sentTwice && (r.foundDone(err) || errors.Is(context.Cause(ctx), errOvertaken)) {
		return nil
	}
	return err
}
