package e2e_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/gridjudge/gridjudge/internal/discordtest"
)

// expectBackInTime holds the bot to its promise of ten seconds after any one fault.
func expectBackInTime(t *testing.T, d *discordtest.Server) {
	t.Helper()
	began := time.Now()
	d.WaitConnected()
	if took := time.Since(began); took > 10*time.Second {
		t.Errorf("the bot was away for %v", took)
	}
}

func closing(code int) func(*discordtest.Server) {
	return func(d *discordtest.Server) { d.CloseGateway(code) }
}

func cuttingThen(next discordtest.Handshake) func(*discordtest.Server) {
	return func(d *discordtest.Server) {
		d.PlanHandshakes(next)
		d.Cut()
	}
}

// resumableFaults leave the session alive, so no event need be missed.
var resumableFaults = map[string]func(*discordtest.Server){
	"cut link":          (*discordtest.Server).Cut,
	"op 7":              (*discordtest.Server).Reconnect,
	"resumable op 9":    func(d *discordtest.Server) { d.InvalidateSession(true) },
	"missed heartbeats": (*discordtest.Server).DropHeartbeatAcks,
	"close 4000":        closing(4000),
	"close 4008":        closing(4008),
	"op 7 before Hello": cuttingThen(discordtest.Handshake{ReconnectBeforeHello: true}),
	"op 7 after Resume": cuttingThen(discordtest.Handshake{Reconnect: true}),
	"early op 11":       cuttingThen(discordtest.Handshake{AckBeforeReady: true}),
	"silent handshake":  cuttingThen(discordtest.Handshake{Silent: true}),
}

var sessionEndingFaults = map[string]func(*discordtest.Server){
	"op 9":       func(d *discordtest.Server) { d.InvalidateSession(false) },
	"close 4007": closing(4007),
	"close 4009": closing(4009),
}

func TestResumesAndMissesNothing(t *testing.T) {
	t.Parallel()
	for name, strike := range resumableFaults {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c, _ := open(t, discordtest.Options{MessageContent: true, Heartbeat: 2 * time.Second})
			channel := c.watch("reply")
			strike(c.d)
			meanwhile := c.post(channel, invalidGrid)
			expectBackInTime(t, c.d)
			c.catchUp(channel)
			c.expectServing()

			if n := len(meanwhile.Replies()); n != 1 {
				t.Errorf("a post made during the fault has %d replies", n)
			}
			if n := len(c.d.Identifies()); n != 1 {
				t.Errorf("the bot identified %d times; want it to resume", n)
			}
		})
	}
}

func TestIdentifiesAfreshAndPaced(t *testing.T) {
	t.Parallel()
	for name, strike := range sessionEndingFaults {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c, _ := open(t, discordtest.Options{PaceIdentifies: true})
			strike(c.d)
			expectBackInTime(t, c.d)
			c.expectServing()
			if len(c.d.Identifies()) != 2 || len(c.d.Resumes()) != 0 {
				t.Errorf("identifies %+v and resumes %+v; want one more identify", c.d.Identifies(), c.d.Resumes())
			}
		})
	}
}

func TestBackOffResetsOnceConnected(t *testing.T) {
	t.Parallel()
	c, _ := open(t, discordtest.Options{})
	for range 6 {
		c.d.Cut()
		expectBackInTime(t, c.d)
		c.expectServing()
	}
	for _, resume := range c.d.Resumes() {
		if !resume.AtResumeURL {
			t.Error("a resume ignored READY's resume URL")
		}
	}
}

func TestFatalCloseCodesStopARunningBot(t *testing.T) {
	t.Parallel()
	for code, advice := range map[int]string{
		4004: "DISCORD_TOKEN", 4010: "SHARD_IDS", 4011: "SHARD_COUNT", 4012: "upgrade", 4013: "upgrade", 4014: "Message Content",
	} {
		t.Run(fmt.Sprint(code), func(t *testing.T) {
			c, bot := open(t, discordtest.Options{})
			c.d.CloseGateway(code)
			expectFailure(t, bot, advice)
			if n := c.d.Dials(); n != 1 {
				t.Errorf("the bot connected %d times", n)
			}
		})
	}
}

func TestInvalidSessionDoesNotHideAFatalCode(t *testing.T) {
	t.Parallel()
	c, bot := open(t, discordtest.Options{})
	c.d.PlanHandshakes(discordtest.Handshake{Close: 4014})
	c.d.InvalidateSession(false)
	expectFailure(t, bot, "Message Content")
}

func sendMalformedEvents(d *discordtest.Server) {
	for _, frame := range []string{`{"op":0,"t":"MESSAGE_CREATE","d":{`, `null`, `[]`, `{"op":99}`, `{"op":0}`} {
		d.SendFrame(frame)
	}
	for _, name := range []string{"INTERACTION_CREATE", "MESSAGE_CREATE", "MESSAGE_UPDATE", "GUILD_CREATE", "THREAD_LIST_SYNC", "NEW_KIND"} {
		for _, data := range []string{`null`, `7`, `{}`, `{"id":[],"author":3}`, `{"channels":[null],"threads":[null],"roles":[null],"embeds":[null]}`} {
			d.SendEvent(name, data)
		}
	}
}

func TestMalformedEventsCostOnlyThemselves(t *testing.T) {
	t.Parallel()
	c, _ := open(t, discordtest.Options{MessageContent: true})
	channel := c.watch("reply")
	sendMalformedEvents(c.d)
	c.expectServing()
	c.post(channel, invalidGrid).WaitReply()
	if n := c.d.Dials(); n != 1 {
		t.Errorf("the bot connected %d times", n)
	}
}

func TestShardsAsDiscordRecommends(t *testing.T) {
	t.Parallel()
	d := discordtest.Start(t, discordtest.Options{Shards: 4, MaxConcurrency: 2, PaceIdentifies: true})
	clubs := []club{newClub(t, d), newClub(t, d), newClub(t, d), newClub(t, d)}
	d.Serve()
	d.WaitReady()
	for _, c := range clubs {
		c.expectServing()
	}
	if logins := d.Identifies(); len(logins) != 4 {
		t.Errorf("four shards identified as %+v", logins)
	}
}
