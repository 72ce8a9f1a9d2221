package rest

import (
	"errors"
	"io"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// A script answers requests in memory, so that these tests run on a fake clock.
type script struct {
	status int
	header http.Header
	body   string
	sent   []time.Time
}

func (s *script) RoundTrip(req *http.Request) (*http.Response, error) {
	s.sent = append(s.sent, time.Now())
	if s.status == 0 {
		<-req.Context().Done()
		return nil, req.Context().Err()
	}
	return &http.Response{StatusCode: s.status, Header: s.header, Body: io.NopCloser(strings.NewReader(s.body))}, nil
}

func (s *script) client() *Client {
	c := New(Config{BaseURL: "http://discord.invalid", Token: "secret", Observe: func(string, int) {}})
	c.botTransport, c.interactionTransport = s, s
	return c
}

var post = Request{Route: "post", Method: http.MethodPost, Path: "/secret", Resource: "1"}

func TestPauseEndsAfterFiveMinutes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := &script{status: http.StatusForbidden, body: `{"code":50013}`}
		c := s.client()
		for _, step := range []struct {
			after  time.Duration
			paused bool
		}{{0, false}, {5*time.Minute - time.Second, true}, {time.Second, false}} {
			time.Sleep(step.after)
			if _, err := c.Do(t.Context(), post); !errors.Is(err, ErrForbidden) || errors.Is(err, ErrPaused) != step.paused {
				t.Errorf("%v later: %v; want paused = %t", step.after, err, step.paused)
			}
		}
	})
}

func TestSilenceEndsInAnErrorWithoutTokens(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		began := time.Now()
		_, err := new(script).client().Do(t.Context(), post)
		if !errors.Is(err, ErrUnavailable) || strings.Contains(err.Error(), "secret") || time.Since(began) > time.Minute {
			t.Errorf("after %v: %v", time.Since(began), err)
		}
	})
}

func TestUnrepeatableRequestIsRetriedOnlyIfItDidNothing(t *testing.T) {
	for status, want := range map[int]int{http.StatusBadGateway: 1, 0: 1, http.StatusTooManyRequests: maxAttempts} {
		synctest.Test(t, func(t *testing.T) {
			s, followUp := &script{status: status}, post
			followUp.Unrepeatable = true
			if _, err := s.client().Do(t.Context(), followUp); !errors.Is(err, ErrUnavailable) || len(s.sent) != want {
				t.Errorf("status %d: sent %d times, want %d; error %v", status, len(s.sent), want, err)
			}
		})
	}
}

func TestRoutesThatShareABucketWaitForItsReset(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := &script{status: http.StatusOK, header: http.Header{
			"X-Ratelimit-Bucket": {"shared"}, "X-Ratelimit-Remaining": {"0"}, "X-Ratelimit-Reset-After": {"1.5"},
		}}
		c, other := s.client(), post
		other.Route = "other"
		for _, r := range []Request{post, other, post, other} {
			if _, err := c.Do(t.Context(), r); err != nil {
				t.Fatal(err)
			}
		}
		if took := s.sent[3].Sub(s.sent[0]); took != 3*time.Second {
			t.Errorf("four requests took %v, want 3s: the last two wait", took)
		}
	})
}

func TestProcessKeepsToItsShareOfTheGlobalLimit(t *testing.T) {
	for part, limit := range map[float64]int{1: 50, 0.5: 25} {
		synctest.Test(t, func(t *testing.T) {
			s := &script{status: http.StatusOK}
			c := s.client()
			c.Share(part)
			for i := range 200 {
				if _, err := c.Do(t.Context(), post); err != nil {
					t.Fatal(err)
				}
				if i >= limit && s.sent[i].Sub(s.sent[i-limit]) <= time.Second {
					t.Fatalf("more than %d requests in a second", limit)
				}
			}
		})
	}
}
