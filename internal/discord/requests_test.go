package discord_test

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gridjudge/gridjudge/internal/discord"
	"github.com/gridjudge/gridjudge/internal/discordtest"
)

func (r *rig) send(ch *discordtest.Channel) error {
	_, err := r.client.Send(r.t.Context(), discord.Destination{ChannelID: ch.ID}, discord.Reply{Content: "hello"})
	return err
}

func TestMessageLifeCycle(t *testing.T) {
	r := connected(t)
	ctx, post := t.Context(), r.club.OtherBot("daily").Send(r.help, discordtest.Draft{Content: "grid", V2: true})
	to := discord.Destination{ChannelID: r.help.ID, ReplyTo: post.ID, Nonce: strings.Repeat("a long key ", 5)}
	sent, err := r.client.Send(ctx, to, card("@everyone", "kept", "a"))
	r.must(err)
	again, err := r.client.Send(ctx, to, card("@everyone", "kept", "a"))
	r.must(err)
	equal(t, "id for the same nonce", again.ID, sent.ID)

	r.must(r.client.Edit(ctx, r.help.ID, sent.ID, discord.Reply{Content: "@here", Keep: sent.Attachments}))
	edited := post.Replies()[0]
	equal(t, "edited", fmt.Sprintln(edited.Content, edited.Pings, edited.Labels(), len(edited.Files)), "@here [] [] 1\n")

	r.must(r.client.React(ctx, r.help.ID, post.ID, "✅"))
	r.must(r.client.React(ctx, r.help.ID, post.ID, "#️⃣"))
	r.must(r.client.Unreact(ctx, r.help.ID, post.ID, "✅"))
	fetched, err := r.client.Message(ctx, r.help.ID, post.ID)
	r.must(err)
	equal(t, "fetched", fmt.Sprintln(fetched.GuildID, len(fetched.Reactions), fetched.Reactions[0].Emoji.Name), r.club.ID+" 1 #️⃣\n")

	r.must(r.client.Delete(ctx, r.help.ID, post.ID, "no solution — removed"))
	is(t, r.client.Delete(ctx, r.help.ID, post.ID, ""), discord.ErrGone)
	_, err = r.client.Send(ctx, discord.Destination{ChannelID: r.help.ID, ReplyTo: post.ID}, discord.Reply{Content: "too late"})
	r.must(err)
}

func TestFaultsAreRetriedWithoutPostingTwice(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]discordtest.Fault{
		"500":                 {Status: http.StatusInternalServerError},
		"502 after it took":   {Status: http.StatusBadGateway, Applied: true, HTML: true},
		"cut after it took":   {Status: discordtest.NoAnswer, Applied: true},
		"stall after it took": {Stall: discordtest.Forever, Applied: true},
		"429":                 {Status: http.StatusTooManyRequests, RetryAfter: 250 * time.Millisecond},
		"429 without a time":  {Status: http.StatusTooManyRequests},
		"429 from a proxy":    {Status: http.StatusTooManyRequests, HTML: true},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, discordtest.Options{})
			r.Fail(discordtest.CreateMessage, 1, fault)
			r.must(r.send(r.help))
			equal(t, "messages", len(r.help.BotMessages()), 1)
			tries := r.Requests(discordtest.CreateMessage)
			if gap := tries[1].At.Sub(tries[0].At); gap < max(fault.RetryAfter, 100*time.Millisecond) {
				t.Errorf("retried after only %v", gap)
			}
		})
	}
}

func TestDeleteWhoseAnswerWasLostSucceeds(t *testing.T) {
	r := newRig(t, discordtest.Options{})
	r.Fail(discordtest.DeleteMessage, 1, discordtest.Fault{Status: http.StatusBadGateway, Applied: true})
	r.must(r.client.Delete(t.Context(), r.help.ID, r.ada.Post(r.help, "x").ID, ""))
}

func TestRetriesAreBounded(t *testing.T) {
	r := newRig(t, discordtest.Options{})
	stop := r.Fail(discordtest.CreateMessage, discordtest.Always, discordtest.Fault{Status: http.StatusServiceUnavailable})
	is(t, r.send(r.help), discord.ErrUnavailable)
	equal(t, "attempts", len(r.Requests()), 5)
	stop()

	r.Fail(discordtest.CreateMessage, 1, discordtest.Fault{Status: http.StatusTooManyRequests, RetryAfter: time.Hour})
	is(t, r.send(r.help), discord.ErrUnavailable)
	is(t, r.send(r.help), discord.ErrUnavailable)
	equal(t, "attempts after a long 429", len(r.Requests()), 6)
}

func TestGlobalLimitPausesEveryRouteButInteractions(t *testing.T) {
	r := connected(t)
	r.Fail(discordtest.CreateMessage, 1, discordtest.Fault{Status: http.StatusTooManyRequests, RetryAfter: time.Hour, Global: true})
	is(t, r.send(r.help), discord.ErrUnavailable)
	_, err := r.client.History(t.Context(), r.club.Text("other").ID, "", 1)
	is(t, err, discord.ErrUnavailable)
	equal(t, "requests", len(r.Requests(discordtest.ListMessages)), 0)
	equal(t, "reply", r.do(r.ada, "x").Reply().Content, "echo x")
}

func TestRequestsKeepUnderFiftyASecond(t *testing.T) {
	r := newRig(t, discordtest.Options{})
	began := time.Now()
	var senders sync.WaitGroup
	for i := range 51 {
		ch := r.club.Text(fmt.Sprint("channel", i))
		senders.Go(func() { is(t, r.send(ch), nil) })
	}
	senders.Wait()
	equal(t, "took over a second", time.Since(began) > time.Second, true)
}

func TestExhaustedBucketIsWaitedOut(t *testing.T) {
	t.Parallel()
	api := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("X-Ratelimit-Bucket", "reactions")
		w.Header().Set("X-Ratelimit-Remaining", "0")
		w.Header().Set("X-Ratelimit-Reset-After", "30.5")
		w.WriteHeader(http.StatusNoContent)
	}))
	defer api.Close()
	client, err := discord.New(discord.Config{Token: "token", APIURL: api.URL})
	is(t, err, nil)
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Second)
	defer cancel()
	is(t, client.React(ctx, "1", "2", "✅"), nil)
	is(t, client.React(ctx, "1", "3", "✅"), discord.ErrUnavailable)
	is(t, client.React(ctx, "4", "5", "✅"), nil)
}

func TestMissingPermissionPausesOneKindOfRequestInOneChannel(t *testing.T) {
	r := connected(t)
	elsewhere := r.Guild("elsewhere")
	r.help.Deny(r.Bot, discordtest.SendMessages)
	r.catchUp()
	is(t, r.send(r.help), discord.ErrForbidden)
	r.help.Allow(r.Bot, discordtest.SendMessages)
	is(t, r.send(r.help), discord.ErrPaused)
	equal(t, "attempts", len(r.Requests(discordtest.CreateMessage)), 1)

	r.must(r.send(r.club.Text("other")))
	r.must(r.client.React(t.Context(), r.help.ID, r.ada.Post(r.help, "x").ID, "✅"))
	r.client.Unpause(elsewhere.ID)
	is(t, r.send(r.help), discord.ErrPaused)
	r.client.Unpause(r.club.ID)
	r.must(r.send(r.help))
}

func TestRefusalAboutOneMemberPausesNothing(t *testing.T) {
	r := newRig(t, discordtest.Options{})
	r.ada.BlockBot()
	err := r.client.React(t.Context(), r.help.ID, r.ada.Post(r.help, "x").ID, "✅")
	is(t, err, discord.ErrForbidden)
	equal(t, "code", discord.Code(err), 90001)
	r.must(r.client.React(t.Context(), r.help.ID, r.club.Member("bo").Post(r.help, "x").ID, "✅"))

	dm, err := r.client.DirectChannel(t.Context(), r.ada.ID)
	r.must(err)
	equal(t, "direct channel", dm, r.ada.DM().ID)
	equal(t, "code", discord.Code(r.send(r.ada.DM())), 50007)
}

func TestHistoryAndThreadsArePaged(t *testing.T) {
	r := newRig(t, discordtest.Options{MessageContent: true})
	for i := range 120 {
		r.ada.Post(r.help, fmt.Sprint(i))
		if thread := r.help.Thread(fmt.Sprint(i)); i < 118 {
			thread.Archive()
		}
	}
	r.club.Text("other").Thread("not ours")
	newest, err := r.client.History(t.Context(), r.help.ID, "", 500)
	r.must(err)
	oldest, err := r.client.History(t.Context(), r.help.ID, newest[99].ID, 100)
	r.must(err)
	equal(t, "history", fmt.Sprintln(newest[0].Content, oldest[0].Content, len(oldest)), "119 19 20\n")

	threads, err := r.client.Threads(t.Context(), r.club.ID, r.help.ID, 110)
	r.must(err)
	equal(t, "threads", fmt.Sprintln(len(threads), threads[0].Name, threads[2].Name, threads[109].Name), "110 119 117 10\n")

	r.Fail(discordtest.ListArchivedThreads, 1, discordtest.Fault{Status: http.StatusForbidden})
	threads, err = r.client.Threads(t.Context(), r.club.ID, r.help.ID, 110)
	is(t, err, discord.ErrForbidden)
	equal(t, "active threads", len(threads), 2)
}

func TestDownloadIsCappedRetriedAndTokenless(t *testing.T) {
	r := connected(t)
	file := r.received(r.ada.Post(r.help, "", discordtest.TextFile("a.txt", "0123456789"))).Attachments[0]
	r.Fail(discordtest.Download, 1, discordtest.Fault{Status: http.StatusBadGateway})
	data, err := r.client.Download(t.Context(), file, 10)
	r.must(err)
	equal(t, "data", string(data), "0123456789")
	equal(t, "token sent", r.Requests(discordtest.Download)[0].Header.Get("Authorization"), "")

	_, err = r.client.Download(t.Context(), file, 9)
	is(t, err, discord.ErrTooLarge)
	equal(t, "requests", len(r.Requests(discordtest.Download)), 2)
	file.Size = 1
	_, err = r.client.Download(t.Context(), file, 9)
	is(t, err, discord.ErrTooLarge)

	r.ExpireLinks()
	_, err = r.client.Download(t.Context(), file, 10)
	is(t, err, discord.ErrGone)
}

func TestDownloadFromAnotherLocalPortNeedsALocalAPI(t *testing.T) {
	t.Parallel()
	var hits atomic.Int32
	files := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { hits.Add(1) }))
	defer files.Close()
	var file discord.Attachment
	file.URL = files.URL + "/a.txt"
	// Downloading makes no request to the API, so neither address is dialled.
	for api, allowed := range map[string]bool{"https://proxy.invalid": false, "http://localhost:1": true} {
		client, err := discord.New(discord.Config{Token: "token", APIURL: api})
		is(t, err, nil)
		_, err = client.Download(t.Context(), file, 10)
		equal(t, "allowed with "+api, err == nil, allowed)
	}
	equal(t, "requests", hits.Load(), 1)
}
