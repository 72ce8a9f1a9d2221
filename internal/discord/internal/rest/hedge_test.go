package rest

import (
	"io"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gridjudge/gridjudge/internal/discord/internal/clock"
)

// A route is a connection over which a request takes some time to reach
// Discord, and its answer some more to return.
type route struct {
	there, back time.Duration
	answerBy    time.Time
	taken       *atomic.Bool
	sent        *atomic.Int32
}

func (r route) RoundTrip(req *http.Request) (*http.Response, error) {
	r.sent.Add(1)
	if err := clock.Sleep(req.Context(), r.there); err != nil {
		return nil, err
	}
	status, body := http.StatusNoContent, ""
	switch {
	case time.Now().After(r.answerBy):
		status, body = http.StatusNotFound, `{"code":10062}`
	case r.taken.Swap(true):
		status, body = http.StatusBadRequest, `{"code":40060}`
	}
	if err := clock.Sleep(req.Context(), r.back); err != nil {
		return nil, err
	}
	return &http.Response{StatusCode: status, Body: io.NopCloser(strings.NewReader(body))}, nil
}

func TestStalledFirstResponseIsSentAgainInTime(t *testing.T) {
	const ms, never = time.Millisecond, time.Hour
	for name, c := range map[string]struct {
		left          time.Duration
		first, second route
		sent          int32
	}{
		"slow but in time":     {3000 * ms, route{there: 2000 * ms}, route{}, 1},
		"answer stalls":        {3000 * ms, route{there: never}, route{there: 300 * ms}, 2},
		"deferral stalls":      {1000 * ms, route{there: never}, route{there: 300 * ms}, 2},
		"confirmation is lost": {3000 * ms, route{back: never}, route{}, 2},
		"second copy stalls":   {3000 * ms, route{there: 2900 * ms}, route{there: never}, 2},
		"copies cross":         {3000 * ms, route{there: 2900 * ms}, route{back: never}, 2},
	} {
		synctest.Test(t, func(t *testing.T) {
			var taken atomic.Bool
			var sent atomic.Int32
			r := Request{Method: http.MethodPost, Interaction: true, AnswerBy: time.Now().Add(c.left), DoneCode: 40060}
			for _, way := range []*route{&c.first, &c.second} {
				way.answerBy, way.taken, way.sent = r.AnswerBy, &taken, &sent
			}
			client := new(script).client()
			client.interactionTransport, client.botTransport = c.first, c.second
			if _, err := client.Do(t.Context(), r); err != nil || !taken.Load() || sent.Load() != c.sent {
				t.Errorf("%s: error %v, taken %t, sent %d times, want %d", name, err, taken.Load(), sent.Load(), c.sent)
			}
		})
	}
}
