package discord

import "time"

// Hurry shortens the client's waits, which tests would otherwise sit out.
func (c *Client) Hurry(identifyGap, deferAfter time.Duration) {
	c.tuning.identifyGap, c.tuning.deferAfter = identifyGap, deferAfter
	c.tuning.contentCheck = 50 * time.Millisecond
}

// Lag makes every event seem to have waited too long.
func (c *Client) Lag() { c.tuning.maxLag = -1 }

// Shrink lowers the client's capacities, so that a test can reach them.
func (c *Client) Shrink(interactions, channelBacklog int, drainFor time.Duration) {
	c.tuning.maxInteractions, c.tuning.channelBacklog, c.tuning.drainFor = interactions, channelBacklog, drainFor
	c.tuning.messageTurns = 1
}
