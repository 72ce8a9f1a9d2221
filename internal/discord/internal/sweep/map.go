// Package sweep keeps short-lived state per channel or member from piling up.
package sweep

import (
	"maps"
	"time"
)

// minSize is the size below which sweeping is not worth its while.
const minSize = 256

// An Entry can tell when forgetting it would change nothing.
type Entry interface {
	Stale(now time.Time) bool
}

// A Map drops its stale entries each time it has doubled, so it holds at most
// twice what was live, at a constant cost per insertion and with no goroutine.
// The zero Map is ready for use. It is not safe for concurrent use.
type Map[K comparable, V Entry] struct {
	entries map[K]V
	sweepAt int
}

// Get returns the entry under key, which may be stale.
func (m *Map[K, V]) Get(key K) (V, bool) {
	v, ok := m.entries[key]
	return v, ok
}

// Put stores v under key.
func (m *Map[K, V]) Put(key K, v V) {
	if len(m.entries) >= m.sweepAt {
		m.sweep(time.Now())
	}
	m.entries[key] = v
}

// DeleteFunc removes the entries whose keys match.
func (m *Map[K, V]) DeleteFunc(match func(K) bool) {
	maps.DeleteFunc(m.entries, func(key K, _ V) bool { return match(key) })
}

// sweep copies what is live, as a Go map never gives its memory back.
func (m *Map[K, V]) sweep(now time.Time) {
	live := make(map[K]V)
	for key, v := range m.entries {
		if !v.Stale(now) {
			live[key] = v
		}
	}
	m.entries, m.sweepAt = live, max(minSize, 2*len(live))
}
