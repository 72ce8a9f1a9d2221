package e2e_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/gridjudge/gridjudge/internal/discordtest"
)

// eventually polls for what changes only inside the bot, where Discord can't see it.
func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !holds(); time.Sleep(25 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

func (m monitor) waitStatus(t *testing.T, path string, want int) {
	t.Helper()
	eventually(t, path+" to be "+http.StatusText(want), func() bool {
		status, _ := m.get(path)
		return status == want
	})
}

func TestReadinessFollowsTheGatewayAndHealthDoesNot(t *testing.T) {
	t.Parallel()
	m := newMonitor(t)
	c, _ := open(t, discordtest.Options{}, m.setting())
	m.waitStatus(t, "/readyz", http.StatusOK)

	c.d.PlanHandshakes(discordtest.Handshake{Silent: true})
	c.d.Cut()
	m.waitStatus(t, "/readyz", http.StatusServiceUnavailable)
	if status, _ := m.get("/healthz"); status != http.StatusOK {
		t.Errorf("/healthz is %d while reconnecting", status)
	}
	m.waitStatus(t, "/readyz", http.StatusOK)
}

func TestMetricsCountWhatHappened(t *testing.T) {
	t.Parallel()
	m := newMonitor(t)
	c, _ := open(t, discordtest.Options{}, m.setting())
	c.d.SendFrame("{")
	c.expectServing()
	c.expectServing()
	for series, want := range map[string]float64{
		`gridjudge_interactions_total{outcome="answered"}`: 2,
		`gridjudge_malformed_events_total`:                 1,
		`gridjudge_shards_connected`:                       1,
	} {
		eventually(t, series, func() bool { return m.value(series) == want })
	}
}

func TestNoSecretReachesTheLogOrTheMetrics(t *testing.T) {
	t.Parallel()
	const words, password = "words-for-members-only", "database-password"
	m := newMonitor(t)
	c, bot := open(t, discordtest.Options{MessageContent: true}, "LOG_LEVEL=debug", m.setting())
	c.log()
	channel := c.watch("remove")
	secrets := []string{c.d.Token, words, invalidGrid, password, "hm="}

	// Errors are where URLs and bodies get printed, so have every kind of request fail.
	for _, fault := range []discordtest.Fault{{Status: discordtest.NoAnswer}, {Status: http.StatusBadRequest}} {
		before := len(c.d.Requests(discordtest.Callback))
		stop := c.d.Intercept(func(discordtest.Request) *discordtest.Fault { return &fault })
		c.post(channel, words+"\n"+invalidGrid)
		c.Member("member").Post(channel, words, discordtest.TextFile(words+".txt", invalidGrid))
		secrets = append(secrets,
			c.ask(discordtest.Opt("grid", words+invalidGrid)).Token,
			c.ask(discordtest.Opt("file", discordtest.TextFile(words+".txt", invalidGrid))).Token)
		c.d.WaitRequests(discordtest.Callback, before+2)
		stop()
	}
	c.d.SendFrame(`{"op":0,"d":"` + words)
	c.d.SendEvent("MESSAGE_CREATE", `{"id":7,"timestamp":"soon","content":"`+words+`"}`)
	c.d.SendEvent("NEW_KIND", `{"content":"`+words+`"}`)
	c.d.Cut()
	c.catchUp(channel)
	_, metrics := m.get("/metrics")
	c.d.CloseGateway(4004)
	bot.WaitExit()

	misconfigured := c.d.Serve("LOG_LEVEL=debug", "DATABASE_URL=postgres://gridjudge:"+password+"@127.0.0.1:port/gridjudge")
	misconfigured.WaitExit()
	for line := range strings.Lines(bot.Log() + misconfigured.Log() + metrics) {
		for _, secret := range secrets {
			if strings.Contains(line, secret) {
				t.Errorf("%q is in %q", secret, line)
			}
		}
	}
}
