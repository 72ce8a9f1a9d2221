package discord

import (
	"context"
	"math"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
)

// complaintEvery spaces out log lines about trouble that comes in floods.
const complaintEvery = 5 * time.Second

// A dispatcher takes events off the gateway and gives them to the handler. It
// never blocks the gateway: what it has no room for is refused or dropped.
type dispatcher struct {
	*Client
	handler Handler
	workers *workers

	admission            admission
	interactionGate      gate
	bulkyInteractionGate gate
	refusals             gate

	channelLanes     *lanes
	messageGate      gate
	bulkyMessageGate gate
	// guildLane has one lane and no limit: its events are few, and none may be lost.
	guildLane *lanes

	dropped                            atomic.Int64
	dropLog, overloadLog, malformedLog rate.Sometimes
}

func newDispatcher(ctx context.Context, c *Client, h Handler) *dispatcher {
	t := c.tuning
	d := &dispatcher{
		Client:               c,
		handler:              h,
		workers:              newWorkers(ctx),
		admission:            admission{capacity: t.maxInteractions},
		interactionGate:      make(gate, t.interactionTurns),
		refusals:             make(gate, t.maxRefusals),
		messageGate:          make(gate, t.messageTurns),
		bulkyInteractionGate: make(gate, t.bulkyTurns),
		bulkyMessageGate:     make(gate, t.bulkyTurns),
		dropLog:              rate.Sometimes{Interval: complaintEvery},
		overloadLog:          rate.Sometimes{Interval: complaintEvery},
		malformedLog:         rate.Sometimes{Interval: complaintEvery},
	}
	d.channelLanes = &lanes{
		workers: d.workers, run: d.runChannelJob, byKey: make(map[string]*lane),
		laneLimit: t.channelBacklog, totalLimit: t.totalBacklog, maxLanes: t.maxLanes,
	}
	d.guildLane = &lanes{
		workers: d.workers, run: d.runGuildJob, byKey: make(map[string]*lane),
		laneLimit: math.MaxInt, totalLimit: math.MaxInt, maxLanes: 1,
	}
	return d
}

func (d *dispatcher) queueInChannel(channelID string, j job) {
	if d.channelLanes.add(channelID, j) {
		d.metrics.backlog.Inc()
	} else {
		d.drop(channelID)
	}
}

func (d *dispatcher) runChannelJob(channelID string, j job) {
	if j.bulky {
		defer occupy(d.workers.ctx, d.bulkyMessageGate)()
	}
	d.metrics.backlog.Dec()
	err := Guard(func() error { return inTurn(d.workers.ctx, j.work, d.messageGate) })
	if err != nil && d.workers.ctx.Err() != nil {
		d.drop(channelID)
	} else if err != nil {
		d.metrics.failures.Inc()
		d.log.Error("event failed", "event", j.event, "channel", channelID, "error", err)
	}
}

func (d *dispatcher) drop(channelID string) {
	d.metrics.dropped.Inc()
	total := d.dropped.Add(1)
	d.dropLog.Do(func() { d.log.Warn("message events dropped", "channel", channelID, "dropped_so_far", total) })
}

func (d *dispatcher) queueForGuilds(event string, work func(context.Context) error) {
	d.guildLane.add("", job{event: event, work: work})
}

func (d *dispatcher) runGuildJob(_ string, j job) {
	if d.workers.ctx.Err() != nil {
		return // the next start's list of servers makes up for it
	}
	if err := Guard(func() error { return j.work(d.workers.ctx) }); err != nil {
		d.metrics.failures.Inc()
		d.log.Error("event failed", "event", j.event, "error", err)
	}
}

// drain finishes the work in hand, or as much as there is time for.
func (d *dispatcher) drain() {
	if !d.workers.drain(d.tuning.drainFor, d.tuning.abortFor) {
		d.log.Warn("stopped before all work was finished")
	}
	if total := d.dropped.Load(); total > 0 {
		d.log.Warn("message events were dropped during this run", "dropped", total)
	}
}
