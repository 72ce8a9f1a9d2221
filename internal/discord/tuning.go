package discord

import (
	"runtime"
	"time"
)

// tuning holds the times and capacities that keep the bot responsive.
type tuning struct {
	// deferAfter leaves one of Discord's three seconds for the network.
	deferAfter time.Duration
	// maxLag is how far the bot may fall behind the gateway before it catches
	// up by saying that it is busy, which is much less work than an answer.
	maxLag time.Duration
	// identifyGap is Discord's five seconds, and a margin for uneven delays.
	identifyGap time.Duration
	// contentCheck is how often to look whether Message Content was turned on.
	contentCheck time.Duration
	// On stopping, handlers get drainFor to finish, then abortFor to clean up.
	drainFor, abortFor time.Duration

	// maxInteractions may be under way at once. Past that, maxRefusals more
	// may be being told that the bot is busy.
	maxInteractions, maxRefusals int
	// interactionTurns is many to a core, so that quick commands overtake
	// slow ones, but few enough that deferrals are sent on time.
	interactionTurns int
	// messageTurns leaves a core for interactions.
	messageTurns int
	// bulkyTurns is how many interactions may work on large files at once,
	// and how many channels besides.
	bulkyTurns int
	// channelBacklog and totalBacklog bound the bytes of message events that
	// wait, and maxLanes the number of channels that they wait in.
	channelBacklog, totalBacklog, maxLanes int
}

func defaultTuning() tuning {
	cores := runtime.GOMAXPROCS(0)
	return tuning{
		deferAfter:       2 * time.Second,
		maxLag:           1200 * time.Millisecond,
		identifyGap:      5500 * time.Millisecond,
		contentCheck:     time.Minute,
		drainFor:         6500 * time.Millisecond,
		abortFor:         time.Second,
		maxInteractions:  1024,
		maxRefusals:      2048,
		interactionTurns: 12 * cores,
		messageTurns:     max(1, cores-1),
		bulkyTurns:       3,
		channelBacklog:   4 << 20,
		totalBacklog:     16 << 20,
		maxLanes:         2048,
	}
}
