package discord

import (
	"container/list"
	"context"
	"sync"

	"github.com/gridjudge/gridjudge/internal/discord/internal/gateway"
)

// A job is an event that waits for its handler.
type job struct {
	event string
	// size is the event's length as sent: about what it takes to keep.
	size  int
	bulky bool
	work  func(context.Context) error
}

func newJob(e gateway.Event, work func(context.Context) error) job {
	return job{event: e.Type, size: len(e.Data), work: work}
}

// lanes queues jobs by key. A lane's jobs run one at a time, in order, on a
// goroutine that lasts while it has any, so a stalled lane holds up no other.
type lanes struct {
	workers *workers
	run     func(key string, j job)
	// The limits are in bytes, but for maxLanes.
	laneLimit, totalLimit, maxLanes int

	mu    sync.Mutex
	byKey map[string]*lane
	total int
}

type lane struct {
	jobs list.List
	size int
}

// add queues j and reports whether there was room. An idle lane is let in past
// the total, so that floods in some channels do not shut out the rest.
func (ls *lanes) add(key string, j job) bool {
	ls.mu.Lock()
	defer ls.mu.Unlock()
	l := ls.byKey[key]
	switch {
	case l == nil && len(ls.byKey) < ls.maxLanes:
		l = &lane{}
		ls.byKey[key] = l
		ls.workers.start(func() { ls.serve(key, l) })
	case l == nil, l.size+j.size > ls.laneLimit, ls.total+j.size > ls.totalLimit:
		return false
	}
	l.jobs.PushBack(j)
	l.size += j.size
	ls.total += j.size
	return true
}

func (ls *lanes) serve(key string, l *lane) {
	for j, ok := ls.next(key, l); ok; j, ok = ls.next(key, l) {
		ls.run(key, j)
	}
}

// next takes a lane's first job, or closes the lane if it has none.
func (ls *lanes) next(key string, l *lane) (job, bool) {
	ls.mu.Lock()
	defer ls.mu.Unlock()
	if l.jobs.Len() == 0 {
		delete(ls.byKey, key)
		return job{}, false
	}
	j := l.jobs.Remove(l.jobs.Front()).(job)
	l.size -= j.size
	ls.total -= j.size
	return j, true
}
