package discordtest

import (
	"errors"
	"fmt"
	"strings"
	"time"
)

// A signal wakes all who wait for the next change. The server's lock guards it.
type signal struct{ next chan struct{} }

func (g *signal) fire() {
	if g.next != nil {
		close(g.next)
		g.next = nil
	}
}

func (s *Server) subscribe(g *signal) <-chan struct{} {
	defer s.read()()
	if g.next == nil {
		g.next = make(chan struct{})
	}
	return g.next
}

// await runs done, unlocked, after each change until it holds.
func (s *Server) await(g *signal, limit time.Duration, done func() bool) error {
	timeout := time.NewTimer(limit)
	defer timeout.Stop()
	for {
		next := s.subscribe(g)
		if done() {
			return nil
		}
		select {
		case <-next:
		case <-s.broken:
			return errors.New("the bot broke Discord's rules")
		case <-timeout.C:
			return fmt.Errorf("not within %v", limit)
		}
	}
}

// Wait returns once done holds, trying it whenever anything changes in this
// Discord. What names the thing awaited, for the failure message.
func (s *Server) Wait(what string, done func() bool) {
	s.t.Helper()
	if err := s.await(&s.changed, s.opts.Patience, done); err != nil {
		s.giveUp(what, err)
	}
}

func (s *Server) giveUp(what string, err error) {
	s.t.Helper()
	requests := s.Requests()
	latest := each(requests[max(0, len(requests)-12):], Request.String)
	s.t.Fatalf("waiting for %s: %v; latest requests:\n\t%s", what, err, strings.Join(latest, "\n\t"))
}

// WaitReady waits until every shard is connected and commands are registered.
func (s *Server) WaitReady() {
	s.t.Helper()
	s.WaitConnected()
	s.Wait("commands to be registered", func() bool { return len(s.Commands()) > 0 })
}

// WaitConnected waits until every shard has been sent READY or RESUMED on a live link.
func (s *Server) WaitConnected() {
	s.t.Helper()
	s.Wait("every shard to connect", s.Connected)
}

// WaitRequests waits until n requests on a route have been answered, and returns them all.
func (s *Server) WaitRequests(route Route, n int) []Request {
	s.t.Helper()
	var answered []Request
	s.Wait(fmt.Sprintf("%d × %s", n, route), func() bool {
		answered = where(s.Requests(route), func(r Request) bool { return r.Status != 0 })
		return len(answered) >= n
	})
	return answered
}

// Settle waits until the bot has made no request for a fifth of a second. It is
// the last resort for showing that nothing happens: a busy machine can fool it,
// so first wait for the answer to a later post in the same channel.
func (s *Server) Settle() {
	const lull = 200 * time.Millisecond
	for quiet := false; !quiet; {
		time.Sleep(lull)
		s.mu.Lock()
		quiet = s.inFlight == 0 && time.Since(s.lastRequest) >= lull
		s.mu.Unlock()
	}
}

// pause sleeps, unless the client hangs up or the test ends first.
func (s *Server) pause(d time.Duration, gone <-chan struct{}) (completed bool) {
	if d == 0 {
		return true
	}
	select {
	case <-time.After(d):
		return true
	case <-gone:
	case <-s.closed:
	}
	return false
}
