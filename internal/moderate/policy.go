// Package moderate decides what to do about a post in a watched channel. It is
// pure: a policy, the post's judged boards and their history go in, and a
// Decision comes out.
package moderate

import (
	"cmp"
	"slices"
	"time"

	"github.com/gridjudge/gridjudge/internal/judge"
)

// SpoilerWindow is how long a posted puzzle's solution is guarded.
const SpoilerWindow = 7 * 24 * time.Hour

// OnFail is what happens to a failing post. Its value is the word that
// moderators give for it, and is stored.
type OnFail string

// The responses, from the mildest.
const (
	Log    OnFail = "log" // a trial run: members see nothing, not even ticks
	React  OnFail = "react"
	Reply  OnFail = "reply"
	Remove OnFail = "remove"
)

// Responses lists every OnFail.
var Responses = []OnFail{Log, React, Reply, Remove}

// A Watch is one channel's settings. They cover its threads too.
type Watch struct {
	Channel string
	// Since is when the watch began, in whole milliseconds.
	Since    time.Time
	Require  judge.Requirement
	OnFail   OnFail
	Reposts  bool
	Spoilers bool
}

// NewWatch returns the default settings.
func NewWatch(channel string, since time.Time) Watch {
	return Watch{Channel: channel, Since: since, Require: judge.RequireValid, OnFail: Reply, Reposts: true, Spoilers: true}
}

// BeganAfter reports whether a post, or an edit, made at a time is older than
// the watch. A time without a fraction may stand for any part of its second.
func (w Watch) BeganAfter(at time.Time) bool {
	if at.Nanosecond() == 0 {
		return w.Since.Truncate(time.Second).After(at)
	}
	return w.Since.After(at)
}

// CompareIDs orders Discord's ids as numbers, which is oldest first.
func CompareIDs(a, b string) int { return cmp.Or(len(a)-len(b), cmp.Compare(a, b)) }

// Settings are a server's.
type Settings struct {
	// LogChannel is empty if there is none.
	LogChannel  string
	ExemptRoles []string
	Watches     []Watch
}

// Watch returns a channel's settings, if it is watched.
func (s Settings) Watch(channel string) (Watch, bool) {
	for _, w := range s.Watches {
		if w.Channel == channel {
			return w, true
		}
	}
	return Watch{}, false
}

// Exempts reports whether any of a member's roles is exempt.
func (s Settings) Exempts(roles []string) bool {
	return slices.ContainsFunc(roles, func(role string) bool { return slices.Contains(s.ExemptRoles, role) })
}

// A Policy is all the settings that bear on one channel.
type Policy struct {
	Watch
	LogChannel string
}
