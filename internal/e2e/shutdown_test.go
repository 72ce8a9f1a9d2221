//go:build unix

package e2e_test

import (
	"testing"
	"time"

	"github.com/gridjudge/gridjudge/internal/discordtest"
)

func expectCleanExit(t *testing.T, bot *discordtest.Process) {
	t.Helper()
	began := time.Now()
	bot.Terminate()
	if code, took := bot.WaitExit(), time.Since(began); code != 0 || took > 10*time.Second {
		t.Errorf("exit code %d after %v; want 0 within 10 s", code, took)
	}
}

func (c club) waitDownloads(n int) {
	c.t.Helper()
	c.d.Wait("downloads to begin", func() bool { return len(c.d.Requests(discordtest.Download)) >= n })
}

func TestSIGTERMFinishesTheWorkInHand(t *testing.T) {
	t.Parallel()
	c, bot := open(t, discordtest.Options{MessageContent: true})
	channel := c.watch("reply")
	command := c.ask(discordtest.Opt("file", slowFile(validGrid, 2500*time.Millisecond)))
	post := c.Member("member").Post(channel, "", slowFile(invalidGrid, time.Second))
	queued := c.post(channel, invalidGrid)
	c.expectServing() // so the queued post has arrived
	c.waitDownloads(2)

	expectCleanExit(t, bot)
	expectValid(t, command.Reply())
	if len(post.Replies()) != 1 || len(queued.Replies()) != 1 {
		t.Errorf("the posts in hand have %d and %d replies", len(post.Replies()), len(queued.Replies()))
	}
}

func TestSIGTERMDoesNotWaitForAStalledDiscord(t *testing.T) {
	t.Parallel()
	c, bot := open(t, discordtest.Options{MessageContent: true})
	channel := c.watch("reply")
	c.d.Intercept(func(discordtest.Request) *discordtest.Fault { return &discordtest.Fault{Stall: discordtest.Forever} })
	c.post(channel, invalidGrid)
	c.ask(discordtest.Opt("file", discordtest.TextFile("grid.txt", validGrid)))
	c.waitDownloads(1)
	expectCleanExit(t, bot)
}

func TestSIGTERMWhileConnecting(t *testing.T) {
	t.Parallel()
	d := discordtest.Start(t, discordtest.Options{})
	d.PlanHandshakes(discordtest.Handshake{Silent: true})
	bot := d.Serve()
	d.Wait("a dial", func() bool { return d.Dials() > 0 })
	expectCleanExit(t, bot)
}
