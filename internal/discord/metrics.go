package discord

import (
	"strconv"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

// Outcomes of an interaction, as counted.
const (
	outcomeAnswered = "answered"
	outcomeDeferred = "deferred"
	outcomeFailed   = "failed"
	outcomeLimited  = "limited"
	outcomeBusy     = "busy"
	outcomeDropped  = "dropped"
	outcomeReplayed = "replayed"
)

type metrics struct {
	interactions    *prometheus.CounterVec
	interactionTime prometheus.Histogram
	events          *prometheus.CounterVec
	dropped         prometheus.Counter
	backlog         prometheus.Gauge
	malformed       prometheus.Counter
	failures        prometheus.Counter
	requests        *prometheus.CounterVec
	shardsUp        prometheus.Gauge
	connections     prometheus.Counter
}

// newMetrics registers the client's metrics with registry, unless it is nil.
func newMetrics(registry prometheus.Registerer) *metrics {
	factory := promauto.With(registry)
	counter := func(name, help string) prometheus.Counter {
		return factory.NewCounter(prometheus.CounterOpts{Name: name, Help: help})
	}
	counters := func(name, help string, labels ...string) *prometheus.CounterVec {
		return factory.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, labels)
	}
	gauge := func(name, help string) prometheus.Gauge {
		return factory.NewGauge(prometheus.GaugeOpts{Name: name, Help: help})
	}
	m := &metrics{
		interactions: counters("interactions_total", "Interactions, by outcome.", "outcome"),
		interactionTime: factory.NewHistogram(prometheus.HistogramOpts{
			Name: "interaction_duration_seconds", Help: "Time from an interaction's arrival to its full reply.",
		}),
		events:      counters("gateway_events_total", "Gateway events acted on, by type.", "type"),
		dropped:     counter("messages_dropped_total", "Message events dropped for lack of room, or of time at shutdown."),
		backlog:     gauge("messages_waiting", "Message events waiting to be handled."),
		malformed:   counter("malformed_events_total", "Gateway events that could not be read."),
		failures:    counter("handler_failures_total", "Events whose handling ended in an error or a panic."),
		requests:    counters("discord_requests_total", "Requests to Discord, by route and status; 0 is no answer.", "route", "status"),
		shardsUp:    gauge("shards_connected", "Shards of this process that are connected."),
		connections: counter("gateway_connections_total", "Gateway sessions started or resumed."),
	}
	// A series must exist at zero for its first rise to show.
	for _, outcome := range []string{outcomeAnswered, outcomeDeferred, outcomeFailed, outcomeLimited, outcomeBusy, outcomeDropped, outcomeReplayed} {
		m.interactions.WithLabelValues(outcome)
	}
	return m
}

func (m *metrics) countRequest(route string, status int) {
	m.requests.WithLabelValues(route, strconv.Itoa(status)).Inc()
}

func (m *metrics) countInteraction(outcome string) {
	m.interactions.WithLabelValues(outcome).Inc()
}
