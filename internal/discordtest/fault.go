package discordtest

import (
	"cmp"
	"math"
	"net/http"
	"slices"
	"strconv"
	"sync/atomic"
	"time"
)

// A Fault is something that goes wrong with one request. Its parts happen in
// this order: the effect if Applied, then Do, Stall, and the answer.
type Fault struct {
	// Applied has Discord carry the request out first, so that the bot can't
	// tell from a failure whether it happened.
	Applied bool
	// Do runs while the bot waits for its answer: the place to kill it, or to
	// have a member act. It may call any method that doesn't wait.
	Do func()
	// Stall delays the answer. If the bot gives up first, a request that isn't
	// Applied never happens.
	Stall time.Duration
	// Status is the answer: an HTTP error, NoAnswer to cut the connection, or 0
	// to let the request succeed after all.
	Status int
	Code   int  // Discord's error code, such as 50013
	HTML   bool // a proxy's error page rather than JSON

	RetryAfter time.Duration // of a 429; zero leaves it out
	Global     bool          // of a 429
}

// Forever is a Stall that outlasts any deadline.
const Forever = 24 * time.Hour

type interceptor struct{ decide func(Request) *Fault }

// Intercept has decide see each request before it takes effect, and strike it
// by returning a fault. It is called concurrently, and may call any method that
// doesn't wait. The oldest interceptor to return a fault wins.
func (s *Server) Intercept(decide func(Request) *Fault) (stop func()) {
	defer s.change()()
	added := &interceptor{decide}
	s.interceptors = append(slices.Clip(s.interceptors), added)
	return func() {
		defer s.change()()
		s.interceptors = where(s.interceptors, func(i *interceptor) bool { return i != added })
	}
}

// Always is a number of times for [Server.Fail] that never runs out.
const Always = math.MaxInt32

// Fail strikes the next few requests on a route.
func (s *Server) Fail(route Route, times int, f Fault) (stop func()) {
	var struck atomic.Int64
	return s.Intercept(func(r Request) *Fault {
		if r.Route != route || struck.Add(1) > int64(times) {
			return nil
		}
		return &f
	})
}

func (s *Server) faultFor(r *Request) Fault {
	s.mu.Lock()
	interceptors := s.interceptors
	s.mu.Unlock()
	for _, i := range interceptors {
		if f := i.decide(*r); f != nil {
			s.markFaulted(r)
			return *f
		}
	}
	return Fault{}
}

func (s *Server) markFaulted(r *Request) {
	defer s.change()()
	r.Faulted = true
	if i := s.interactions[r.param("interaction_token")]; i != nil {
		i.mayRepeatAck = true
	}
}

// perform carries out a request, along with whatever fault strikes it.
func (s *Server) perform(r *Request, do endpoint, gone <-chan struct{}) response {
	f := s.faultFor(r)
	var result response
	if f.Applied {
		result = s.apply(r, do)
	}
	if f.Do != nil {
		f.Do()
	}
	switch {
	case !s.pause(f.Stall, gone):
		return response{status: NoAnswer}
	case f.Status != 0:
		return f.response()
	case !f.Applied:
		result = s.apply(r, do)
	}
	if !s.pause(result.delay, gone) {
		return response{status: NoAnswer}
	}
	return result
}

func (f Fault) response() response {
	switch {
	case f.HTML:
		return response{status: f.Status, contentType: "text/html", body: []byte("<html><h1>" + http.StatusText(f.Status) + "</h1></html>")}
	case f.Status == http.StatusTooManyRequests:
		return f.rateLimit()
	case f.Status == http.StatusForbidden:
		return refuse(f.Status, cmp.Or(f.Code, missingPermissions.code), "Forbidden")
	}
	return refuse(f.Status, f.Code, http.StatusText(f.Status))
}

func (f Fault) rateLimit() response {
	body := object{"message": "You are being rate limited.", "global": f.Global}
	header := map[string]string{"X-RateLimit-Scope": "user"}
	if f.Global {
		header["X-RateLimit-Scope"], header["X-RateLimit-Global"] = "global", "true"
	}
	if seconds := f.RetryAfter.Seconds(); seconds > 0 {
		body["retry_after"] = seconds
		header["Retry-After"] = strconv.Itoa(int(math.Ceil(seconds)))
		if !f.Global {
			header["X-RateLimit-Remaining"] = "0"
			header["X-RateLimit-Reset-After"] = strconv.FormatFloat(seconds, 'f', 3, 64)
		}
	}
	r := answer(body)
	r.status, r.header = f.Status, header
	return r
}
