package discord

import (
	"fmt"
	"math"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/gridjudge/gridjudge/internal/discord/internal/sweep"
)

// A member's allowance is above what a keen human does.
const (
	memberBurst = 20
	memberEvery = time.Minute / 30
)

// rememberedInteractions is how many of the latest, at least, are known again
// when replayed. At full speed that is still longer than their tokens wait.
const rememberedInteractions = 8192

const busyNotice = "I'm busy right now. Please try again in a few seconds."

// admission decides which interactions are worked on.
type admission struct {
	capacity int

	mu      sync.Mutex
	active  int
	members sweep.Map[string, *member]
	// Two generations of ids: when the newer is full, the older is forgotten.
	seen, seenBefore map[string]struct{}
}

// A member is one user's recent use of the bot.
type member struct {
	allowance *rate.Limiter
	// One of a member's handlers works at a time, and one holds large files.
	gate, bulkyGate gate
	active          int
}

func (m *member) Stale(now time.Time) bool {
	return m.active == 0 && m.allowance.TokensAt(now) >= memberBurst
}

// A refusal is why an interaction is not worked on.
type refusal struct{ outcome, notice string }

// isReplay reports whether an interaction has come before, and notes that it has now.
func (a *admission) isReplay(id string) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	_, seen := a.seen[id]
	_, seenBefore := a.seenBefore[id]
	if seen || seenBefore {
		return true
	}
	if a.seen == nil || len(a.seen) == rememberedInteractions {
		a.seen, a.seenBefore = make(map[string]struct{}), a.seen
	}
	a.seen[id] = struct{}{}
	return false
}

// admit counts an interaction against its user and the bot's capacity. Unless
// it is refused, the member must be released when the work is done.
func (a *admission) admit(userID string, now time.Time) (*member, *refusal) {
	a.mu.Lock()
	defer a.mu.Unlock()
	m, known := a.members.Get(userID)
	if !known {
		m = &member{allowance: rate.NewLimiter(rate.Every(memberEvery), memberBurst), gate: make(gate, 1), bulkyGate: make(gate, 1)}
		a.members.Put(userID, m)
	}
	if short := 1 - m.allowance.TokensAt(now); short > 0 {
		return nil, &refusal{outcomeLimited, slowDownNotice(short * memberEvery.Seconds())}
	}
	if a.active >= a.capacity || m.active >= memberBurst {
		return nil, &refusal{outcomeBusy, busyNotice}
	}
	m.allowance.AllowN(now, 1)
	m.active++
	a.active++
	return m, nil
}

func (a *admission) release(m *member) {
	a.mu.Lock()
	defer a.mu.Unlock()
	m.active--
	a.active--
}

func slowDownNotice(seconds float64) string {
	wait := "1 second"
	if seconds > 1 {
		wait = fmt.Sprintf("%.0f seconds", math.Ceil(seconds))
	}
	return "That's a lot of requests at once. Please try again in " + wait + "."
}
