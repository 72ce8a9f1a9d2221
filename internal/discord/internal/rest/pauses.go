package rest

import (
	"sync"
	"time"

	"github.com/gridjudge/gridjudge/internal/discord/internal/sweep"
)

const pauseLength = 5 * time.Minute

// pauses remembers which kinds of request were forbidden in which channels.
// Discord bans an address that collects too many refusals.
type pauses struct {
	mu   sync.Mutex
	ends sweep.Map[scope, pauseEnd]
}

// A scope is a kind of request about one resource.
type scope struct{ kind, resource string }

type pauseEnd time.Time

func (end pauseEnd) Stale(now time.Time) bool { return !now.Before(time.Time(end)) }

func (p *pauses) start(r *Request) {
	if r.Resource == "" {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.ends.Put(scope{r.Route, r.Resource}, pauseEnd(time.Now().Add(pauseLength)))
}

func (p *pauses) holds(r *Request) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	end, paused := p.ends.Get(scope{r.Route, r.Resource})
	return paused && !end.Stale(time.Now())
}

func (p *pauses) lift(match func(resource string) bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.ends.DeleteFunc(func(s scope) bool { return match(s.resource) })
}
