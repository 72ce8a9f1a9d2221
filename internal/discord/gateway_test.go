package discord_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gridjudge/gridjudge/internal/discord"
	"github.com/gridjudge/gridjudge/internal/discordtest"
)

func TestResumeLosesAndRepeatsNothing(t *testing.T) {
	t.Parallel()
	cutThen := func(h discordtest.Handshake) func(*rig) {
		return func(r *rig) { r.PlanHandshakes(h); r.Cut() }
	}
	for name, fault := range map[string]func(*rig){
		"cut link":               (*rig).Cut,
		"op 7":                   (*rig).Reconnect,
		"resumable op 9":         func(r *rig) { r.InvalidateSession(true) },
		"close 4000":             func(r *rig) { r.CloseGateway(4000) },
		"missed heartbeats":      (*rig).DropHeartbeatAcks,
		"op 7 before hello":      cutThen(discordtest.Handshake{ReconnectBeforeHello: true}),
		"op 7 in the handshake":  cutThen(discordtest.Handshake{Reconnect: true}),
		"op 11 in the handshake": cutThen(discordtest.Handshake{AckBeforeReady: true}),
		"silence before hello":   cutThen(discordtest.Handshake{Silent: true}),
		"silence after resuming": cutThen(discordtest.Handshake{NoReady: true}),
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, discordtest.Options{MessageContent: true, Heartbeat: time.Second}).start()
			before := r.ada.Post(r.help, "before")
			r.received(before)
			fault(r)
			during := r.ada.Post(r.help, "during")
			r.until("a resume", func() bool { return r.count("gateway_connections_total") >= 2 })
			after := r.ada.Post(r.help, "after")
			r.received(after)

			equal(t, "posts", fmt.Sprint(r.seen("created")), fmt.Sprintf("[created %s created %s created %s]", before.ID, during.ID, after.ID))
			equal(t, "identifies", len(r.Identifies()), 1)
			equal(t, "forfeited the session", slices.Contains(r.CloseCodes(), 1000), false)
			equal(t, "ready", r.client.Ready(), true)
		})
	}
}

func TestResumeGoesToTheResumeAddress(t *testing.T) {
	r := connected(t)
	r.Reconnect()
	equal(t, "reply", r.do(r.ada, "replayed").Reply().Content, "echo replayed")
	equal(t, "at the resume address", r.Resumes()[0].AtResumeURL, true)
}

func TestLostSessionIdentifiesAfresh(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]func(*rig){
		"op 9":       func(r *rig) { r.InvalidateSession(false) },
		"close 4007": func(r *rig) { r.CloseGateway(4007) },
		"close 4009": func(r *rig) { r.CloseGateway(4009) },
	} {
		t.Run(name, func(t *testing.T) {
			r := connected(t)
			fault(r)
			r.until("a new session", func() bool { return len(r.seen("joined")) == 2 })
			equal(t, "resumes", len(r.Resumes()), 0)
			equal(t, "reply", r.do(r.ada, "back").Reply().Content, "echo back")
		})
	}
}

func TestFatalCloseStopsTheBotAndSaysWhatToChange(t *testing.T) {
	t.Parallel()
	for code, advice := range map[int]string{
		4004: "token", 4010: "SHARD_IDS", 4011: "SHARD_COUNT", 4012: "upgrade", 4013: "upgrade", 4014: "Message Content",
	} {
		t.Run(fmt.Sprint(code, " at start"), func(t *testing.T) {
			r := newRig(t, discordtest.Options{})
			r.PlanHandshakes(discordtest.Handshake{Close: code})
			r.launch()
			contains(t, "error", fmt.Sprint(r.awaitExit()), advice)
			equal(t, "dials", r.Dials(), 1)
		})
		t.Run(fmt.Sprint(code, " while running"), func(t *testing.T) {
			r := connected(t)
			r.CloseGateway(code)
			contains(t, "error", fmt.Sprint(r.awaitExit()), advice)
			equal(t, "dials", r.Dials(), 1)
		})
	}
}

func TestRefusedIdentifiesBackOffAndDoNotHideAFatalCode(t *testing.T) {
	r := newRig(t, discordtest.Options{})
	refused := discordtest.Handshake{InvalidSession: true}
	r.PlanHandshakes(refused, refused, discordtest.Handshake{Close: 4014})
	r.launch()
	contains(t, "error", fmt.Sprint(r.awaitExit()), "4014")
	logins := r.Identifies()
	equal(t, "identifies", len(logins), 3)
	if gap := logins[2].At.Sub(logins[1].At); gap < 1500*time.Millisecond {
		t.Errorf("the third identify came only %v after the second", gap)
	}
}

func TestRejectedTokenStopsTheBot(t *testing.T) {
	t.Parallel()
	t.Run("at start", func(t *testing.T) {
		r := newRig(t, discordtest.Options{})
		r.RevokeToken()
		r.launch()
		is(t, r.awaitExit(), discord.ErrTokenRejected)
		equal(t, "requests", len(r.Requests()), 1)
	})
	t.Run("while running", func(t *testing.T) {
		r := connected(t)
		r.RevokeToken()
		for range 3 {
			_, err := r.client.History(t.Context(), r.help.ID, "", 1)
			is(t, err, discord.ErrTokenRejected)
		}
		is(t, r.awaitExit(), discord.ErrTokenRejected)
		equal(t, "requests", len(r.Requests(discordtest.ListMessages)), 1)
	})
}

func TestStartOutwaitsAnOutage(t *testing.T) {
	r := newRig(t, discordtest.Options{})
	r.Fail(discordtest.GetGatewayBot, 5, discordtest.Fault{Status: http.StatusServiceUnavailable, HTML: true})
	r.start()
	contains(t, "log", r.logged(), "cannot reach Discord")
}

func TestStartIsRefusedWhenSessionStartsRunOut(t *testing.T) {
	r := newRig(t, discordtest.Options{IdentifiesUsed: 995})
	r.launch()
	contains(t, "error", fmt.Sprint(r.awaitExit()), "only 5 of")
	equal(t, "dials", r.Dials(), 0)
}

func TestScarceSessionStartsAreRationed(t *testing.T) {
	r := newRig(t, discordtest.Options{IdentifiesUsed: 950}).start()
	r.InvalidateSession(false)
	r.until("a lone fault to be mended", func() bool { return len(r.seen("joined")) == 2 })
	r.InvalidateSession(false)
	r.until("rationing", func() bool { return r.hasLogged("few session starts") })
	equal(t, "identifies", len(r.Identifies()), 2)
}

func TestMessageContentIsAskedForOnlyOnceAllowed(t *testing.T) {
	t.Parallel()
	for allowed, intents := range map[bool]int{false: 513, true: 33281} {
		t.Run(fmt.Sprint(allowed), func(t *testing.T) {
			r := newRig(t, discordtest.Options{MessageContent: allowed}).start()
			equal(t, "intents", r.Identifies()[0].Intents, intents)
			equal(t, "reads content", r.client.ReadsContent(), allowed)
		})
	}
}

func TestTurningMessageContentOnNeedsNoRestart(t *testing.T) {
	var switchedOn atomic.Bool
	r := newRig(t, discordtest.Options{MessageContent: true}, func(cfg *discord.Config) {
		api, err := url.Parse(cfg.APIURL)
		is(t, err, nil)
		portal := httptest.NewServer(&httputil.ReverseProxy{
			Rewrite: func(req *httputil.ProxyRequest) { req.SetURL(api) },
			ModifyResponse: func(resp *http.Response) error {
				if strings.HasSuffix(resp.Request.URL.Path, "/applications/@me") && !switchedOn.Load() {
					body, err := io.ReadAll(resp.Body)
					resp.Body = io.NopCloser(bytes.NewReader(bytes.ReplaceAll(body, []byte(`"flags"`), []byte(`"other"`))))
					return err
				}
				return nil
			},
		})
		t.Cleanup(portal.Close)
		cfg.APIURL = portal.URL
	}).start()
	equal(t, "text before", r.received(r.ada.Post(r.help, "grid")).Content, "")
	switchedOn.Store(true)
	r.until("a new session", func() bool { return len(r.seen("joined")) == 2 })
	equal(t, "text after", r.received(r.ada.Post(r.help, "grid")).Content, "grid")
	equal(t, "identifies", len(r.Identifies()), 2)
}

type pacerFunc func(gap time.Duration) (time.Duration, error)

func (f pacerFunc) ReserveIdentify(_ context.Context, _ int, gap time.Duration) (time.Duration, error) {
	return f(gap)
}

func TestShardsIdentifyInTurnEvenWithoutTheSharedPacer(t *testing.T) {
	var asked atomic.Int32
	r := newRig(t, discordtest.Options{Shards: 3}, func(cfg *discord.Config) {
		cfg.Pacer = pacerFunc(func(time.Duration) (time.Duration, error) { asked.Add(1); return 0, errors.New("database down") })
	})
	second := r.Guild("second")
	began := time.Now()
	r.start()
	r.until("every shard", r.client.Ready)
	r.awaitEvent("joined " + second.ID)
	equal(t, "turns asked for", asked.Load(), 3)
	if took := r.Identifies()[2].At.Sub(began); took < 2*testIdentifyGap {
		t.Errorf("three shards identified within %v", took)
	}
}

func TestProcessRunsOnlyItsShardsAndWaitsItsSharedTurn(t *testing.T) {
	const wait = 500 * time.Millisecond
	r := newRig(t, discordtest.Options{Shards: 2}, func(cfg *discord.Config) {
		cfg.ShardCount, cfg.ShardIDs = 2, []int{1}
		cfg.Pacer = pacerFunc(func(time.Duration) (time.Duration, error) { return wait, nil })
	})
	ours := r.Guild("second")
	if (discord.Shard{ID: 1, Count: 2}).Owns(r.club.ID) {
		ours = r.club
	}
	began := time.Now()
	r.launch()
	r.awaitEvent(fmt.Sprintf("ready 1/2 [%s]", ours.ID))
	equal(t, "identifies", len(r.Identifies()), 1)
	equal(t, "waited", r.Identifies()[0].At.Sub(began) >= wait, true)
}

func TestStopWhileWaitingToIdentifyLeavesNoTurnBooked(t *testing.T) {
	var asked, booked atomic.Int64
	r := newRig(t, discordtest.Options{Shards: 3}, func(cfg *discord.Config) {
		cfg.Pacer = pacerFunc(func(gap time.Duration) (time.Duration, error) {
			booked.Add(int64(gap))
			asked.Add(1)
			return time.Hour, nil
		})
	})
	r.launch()
	r.until("a shard to wait", func() bool { return asked.Load() > 0 })
	r.stop()
	r.must(r.awaitExit())
	equal(t, "time booked", booked.Load(), 0)
}

func TestShardOutOfRangeIsNamed(t *testing.T) {
	r := newRig(t, discordtest.Options{Shards: 2}, func(cfg *discord.Config) { cfg.ShardIDs = []int{2} })
	r.launch()
	contains(t, "error", fmt.Sprint(r.awaitExit()), "SHARD_IDS must be from 0 to 1")
}

func TestMalformedFramesAndEventsCostOnlyThemselves(t *testing.T) {
	r := connected(t)
	for _, frame := range []string{"", "null", "[]", `{"op":`, `{"op":0}`, `{"op":"x"}`, `{"op":99}`, `{"op":10,"d":{"heartbeat_interval":0}}`} {
		r.SendFrame(frame)
	}
	for _, event := range []string{
		"GUILD_CREATE", "GUILD_UPDATE", "GUILD_DELETE", "GUILD_ROLE_UPDATE", "GUILD_MEMBER_UPDATE", "CHANNEL_UPDATE", "THREAD_DELETE",
		"THREAD_LIST_SYNC", "MESSAGE_CREATE", "MESSAGE_UPDATE", "MESSAGE_DELETE_BULK", "INTERACTION_CREATE", "READY", "NOT_YET_INVENTED",
	} {
		for _, data := range []string{"null", "{}", "7", `{"id":[]}`, `{"channels":[null],"guilds":[null],"components":[null],"threads":[null]}`} {
			r.SendEvent(event, data)
		}
	}
	equal(t, "reply", r.do(r.ada, "alive").Reply().Content, "echo alive")
	equal(t, "dials", r.Dials(), 1)
	equal(t, "counted", r.count("malformed_events_total") > 40, true)
	equal(t, "server lists", len(r.seen("ready")), 1)
	equal(t, "user id", r.client.UserID(), r.Bot.ID)
	r.Cut()
	equal(t, "reply after resuming", r.do(r.ada, "again").Reply().Content, "echo again")
}

func TestStopDuringAReconnectStaysStopped(t *testing.T) {
	r := connected(t)
	r.PlanHandshakes(discordtest.Handshake{Silent: true})
	r.Cut()
	r.Wait("a second dial", func() bool { return r.Dials() == 2 })
	equal(t, "ready", r.client.Ready(), false)
	r.stop()
	r.must(r.awaitExit())
	r.Settle()
	equal(t, "dials", r.Dials(), 2)
}
