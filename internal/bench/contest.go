package main

import (
	"regexp"
	"slices"
	"time"
)

// A contest is one job that we and some peers do on the same items.
type contest struct {
	feature, via string
	peers        peers
	// line writes an item for the peers, and right matches their answers.
	line  func(item) string
	right *regexp.Regexp
	// mayGiveUp lets a peer drop an item from the contest.
	mayGiveUp bool
	// ours returns the processor time that we take over the items.
	ours func(T, []item) time.Duration
}

func (c contest) prepare(t T, s set, n int) []side {
	if c.mayGiveUp {
		finished := c.finished(t, s.take(n))
		s, n = cycled(s.name, func() []item { return finished }), len(finished)
	}
	sides := ours(warm(s, n, func(warmUp, timed []item) time.Duration {
		return c.ours(t, slices.Concat(warmUp, timed)) - c.ours(t, warmUp)
	}))
	for _, p := range c.peers {
		sides = append(sides, side{p.name, warm(s, n, func(warmUp, timed []item) (took time.Duration) {
			replies, r := c.ask(t, p, slices.Concat(warmUp, timed))
			for _, reply := range replies[len(warmUp):] {
				took += reply.took
			}
			if took == 0 {
				_, alone := c.ask(t, p, warmUp)
				took = r.cpu - alone.cpu
			}
			return took
		})})
	}
	return sides
}

// medians compares the middle item of a second pass, with peers that time themselves.
func (c contest) medians(t T, items []item) []side {
	twice := slices.Concat(items, items)
	sides := ours(func() sample {
		var times []time.Duration
		for _, it := range twice {
			began := cpuTime()
			check(t, it, solves)
			times = append(times, cpuTime()-began)
		}
		return medianItem(times[len(items):])
	})
	for _, p := range c.peers {
		sides = append(sides, side{p.name, func() sample {
			replies, _ := c.ask(t, p, twice)
			var times []time.Duration
			for _, reply := range replies[len(items):] {
				if reply.took == 0 {
					t.Fatalf("%s must give the time of every input", p.name)
				}
				times = append(times, reply.took)
			}
			return medianItem(times)
		}})
	}
	return sides
}

// warm returns a round that leaves out a side's start-up and first pass over the
// n items. A fast side is given more passes, until it runs long enough to time.
func warm(s set, n int, timeAfter func(warmUp, timed []item) time.Duration) func() sample {
	const enough = 100 * time.Millisecond
	items := s.take(2 * n)
	return func() sample {
		for {
			took, done := timeAfter(items[:n], items[n:]), len(items)-n
			if took >= enough {
				return sample{took: took, done: done, items: n}
			}
			passes := done / n * int(1+3*enough/2/max(took, enough/10))
			items = s.take((1 + passes) * n)
		}
	}
}

// ask has a peer answer the items, and checks it.
func (c contest) ask(t T, p peer, items []item) ([]reply, run) {
	lines := make([]string, len(items))
	for i, it := range items {
		lines[i] = c.line(it)
	}
	replies, r := p.ask(t, lines)
	for i, reply := range replies {
		if !c.right.MatchString(reply.answer) && (!c.mayGiveUp || reply.answer != gaveUp) {
			t.Fatalf("%s answers %q for %.200s", p.name, reply.answer, items[i].text)
		}
	}
	return replies, r
}

// finished returns the items on which no peer gives up.
func (c contest) finished(t T, items []item) []item {
	for _, p := range c.peers {
		replies, _ := c.ask(t, p, items)
		var kept []item
		for i, reply := range replies {
			if reply.answer != gaveUp {
				kept = append(kept, items[i])
			}
		}
		if items = kept; len(items) == 0 {
			t.Fatalf("%s gave up on everything", p.name)
		}
	}
	return items
}
