package main

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gridjudge/gridjudge/internal/discordtest"
)

// T ends a row on a wrong answer, and cleans up after it.
type T = discordtest.T

// A row is one feature through one interface.
type row struct {
	feature, via, input string
	// size is the usual number of items.
	size int
	// grows asks for a second measurement at ten times the size.
	grows bool
	// prepare makes n items, and returns our side followed by any peers'.
	prepare func(t T, n int) []side
}

func (r row) name() string { return r.feature + " | " + r.via + " | " + r.input }

// A side runs one round, and checks its answers.
type side struct {
	name  string
	round func() sample
}

func ours(round func() sample) []side { return []side{{round: round}} }

// A sample is the outcome of one round.
type sample struct {
	took time.Duration
	// done counts the items handled, and items the different ones among them.
	done, items int
	peakBytes   int
}

func (s sample) nanosEach() float64 { return float64(s.took) / float64(s.done) }

// measure returns the row's figures, a column each.
func (p plan) measure(t T, r row) []string {
	n := max(1, r.size/p.shrink)
	sides := r.prepare(t, n)
	if r.grows {
		sides = append(sides, r.prepare(t, 10*n)[0])
	}
	samples := interleave(sides, p.rounds)

	usual, growth, memory := samples[0], "", megabytes(samples[0].peakBytes)
	var ratios []string
	for i, s := range samples[1:] {
		ratio := twoDigits(s.nanosEach()/usual.nanosEach()) + "×"
		if name := sides[i+1].name; name != "" {
			ratios = append(ratios, name+" "+ratio)
		} else if growth = ratio; memory != "" {
			memory += " → " + megabytes(s.peakBytes)
		}
	}
	return []string{strconv.Itoa(usual.items), duration(usual.nanosEach()), growth, memory, strings.Join(ratios, ", ")}
}

// A round longer than this is steady enough to go unrepeated.
const longRound = 5 * time.Second

// interleave has the sides take turns, so that other load falls on all alike,
// and returns each one's median round.
func interleave(sides []side, rounds int) []sample {
	all, long := make([][]sample, len(sides)), make([]bool, len(sides))
	for range rounds {
		for i, s := range sides {
			if began := time.Now(); !long[i] {
				all[i] = append(all[i], s.round())
				long[i] = time.Since(began) > longRound
			}
		}
	}
	medians := make([]sample, len(sides))
	for i, samples := range all {
		slices.SortFunc(samples, func(a, b sample) int { return cmp.Compare(a.nanosEach(), b.nanosEach()) })
		medians[i] = samples[len(samples)/2]
	}
	return medians
}

// medianItem is a round that is judged by its middle item.
func medianItem(times []time.Duration) sample {
	return sample{took: slices.Sorted(slices.Values(times))[len(times)/2], done: 1, items: len(times)}
}

func duration(nanos float64) string {
	for _, unit := range []string{"ns", "µs", "ms"} {
		if nanos < 999.5 {
			return twoDigits(nanos) + " " + unit
		}
		nanos /= 1000
	}
	return twoDigits(nanos) + " s"
}

// twoDigits prints at least two significant digits, and no exponent.
func twoDigits(x float64) string {
	switch {
	case x < 0.995:
		return fmt.Sprintf("%.2f", x)
	case x < 9.95:
		return fmt.Sprintf("%.1f", x)
	default:
		return fmt.Sprintf("%.0f", x)
	}
}

func megabytes(bytes int) string {
	if bytes == 0 {
		return ""
	}
	return fmt.Sprintf("%.0f MB", float64(bytes)/1e6)
}
