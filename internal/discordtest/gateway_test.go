package discordtest_test

import (
	"errors"
	"testing"

	"github.com/gorilla/websocket"

	"github.com/gridjudge/gridjudge/internal/discordtest"
)

func connect(t *testing.T, opts discordtest.Options) *client {
	c := &client{t: t, d: discordtest.Start(t, opts)}
	c.dial()
	return c
}

func (c *client) resume(ready []byte, sequence int) {
	c.dial()
	c.send(`{"op":6,"d":{"token":%q,"session_id":%q,"seq":%d}}`, c.d.Token, pick(ready, "d.session_id"), sequence)
}

func (c *client) closeCode() int {
	for {
		var closed *websocket.CloseError
		if _, err := c.frame(); errors.As(err, &closed) {
			return closed.Code
		} else if err != nil {
			c.must(err)
		}
	}
}

func TestResumeBringsMissedEvents(t *testing.T) {
	c := connect(t, discordtest.Options{})
	c.identify(1, 0, 1)
	ready := c.event("READY")
	c.d.Cut()
	expect(t, "connected after a cut", c.d.Connected(), false)
	guild := c.d.Guild("missed")
	c.resume(ready, 1)
	expect(t, "missed guild", pick(c.event("GUILD_CREATE"), "d.id"), guild.ID)
	expect(t, "sequence", pick(c.event("RESUMED"), "s"), "3")
	expect(t, "connected after a resume", c.d.Connected(), true)
}

func TestNormalCloseForfeitsTheResume(t *testing.T) {
	c := connect(t, discordtest.Options{})
	c.identify(1, 0, 1)
	ready := c.event("READY")
	c.d.Reconnect()
	c.until("op", "7")
	c.must(c.conn.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(1000, "")))
	c.d.Wait("the close", func() bool { return len(c.d.CloseCodes()) == 1 })
	c.resume(ready, 1)
	expect(t, "resumable", pick(c.until("op", "9"), "d"), "false")
}

func TestBadIdentifiesAreClosed(t *testing.T) {
	c := connect(t, discordtest.Options{})
	c.identify(33281, 0, 1)
	expect(t, "a privileged intent", c.closeCode(), 4014)
	c.dial()
	c.identify(1, 2, 2)
	expect(t, "a shard out of range", c.closeCode(), 4010)
	c.dial()
	c.d.RevokeToken()
	c.identify(1, 0, 1)
	expect(t, "a revoked token", c.closeCode(), 4004)
	expect(t, "REST with it", c.call("GET /gateway/bot", "").status, 401)
}

func TestShardsSplitGuildsAndArePaced(t *testing.T) {
	c := connect(t, discordtest.Options{Shards: 2, PaceIdentifies: true})
	_, second := c.d.Guild("first"), c.d.Guild("second")
	c.identify(1, 1, 2)
	ready := c.event("READY")
	expect(t, "shard 1's guilds", pick(ready, "d.guilds.0.id")+pick(ready, "d.guilds.1.id"), second.ID)
	expect(t, "connected with one shard of two", c.d.Connected(), false)
	c.dial()
	c.identify(1, 0, 2)
	c.until("op", "9")
	expect(t, "the hasty identify accepted", c.d.Identifies()[1].Accepted, false)
}

func TestPlannedHandshakesHappenInOrder(t *testing.T) {
	c := &client{t: t, d: discordtest.Start(t, discordtest.Options{})}
	c.d.PlanHandshakes(discordtest.Handshake{ReconnectBeforeHello: true}, discordtest.Handshake{Close: 4011})
	c.dial()
	first, err := c.frame()
	c.must(err)
	expect(t, "first op", pick(first, "op"), "7")
	c.dial()
	c.identify(1, 0, 1)
	expect(t, "close code", c.closeCode(), 4011)
	c.dial()
	c.send(`{"op":1,"d":null}`)
	c.until("op", "11")
}
