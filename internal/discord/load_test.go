package discord_test

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gridjudge/gridjudge/internal/discord"
	"github.com/gridjudge/gridjudge/internal/discordtest"
)

// A hold keeps handlers busy, as hard work would, when they are given the text "hold".
type hold struct {
	entered atomic.Int32
	release chan struct{}
}

func holding(r *rig) *hold {
	h := &hold{release: make(chan struct{})}
	wait := func(ctx context.Context, text string) error {
		if text != "hold" {
			return nil
		}
		h.entered.Add(1)
		select {
		case <-h.release:
			return nil
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	r.interact = func(ctx context.Context, in *discord.Interaction) (discord.Response, error) {
		text, _ := in.StringOption("text")
		return say(text), wait(ctx, text)
	}
	r.onMessage = func(ctx context.Context, m *discord.Message) error { return wait(ctx, m.Content) }
	return h
}

func (h *hold) await(r *rig, n int32) {
	r.t.Helper()
	r.until("held handlers", func() bool { return h.entered.Load() >= n })
}

func TestMemberOverTheLimitIsToldWhenToRetry(t *testing.T) {
	r := connected(t)
	var sent []*discordtest.Interaction
	for range 25 {
		sent = append(sent, r.do(r.ada, "x"))
	}
	for _, allowed := range sent[:20] {
		equal(t, "reply", allowed.Reply().Content, "echo x")
	}
	note := sent[24].Reply()
	contains(t, "note", note.Content, "Please try again in")
	equal(t, "private", note.Private, true)
	equal(t, "another's reply", r.do(r.club.Member("bo"), "x").Reply().Content, "echo x")
}

func TestSlowMemberAndFloodedChannelsDelayNobodyElse(t *testing.T) {
	r := newRig(t, discordtest.Options{MessageContent: true})
	r.client.Shrink(100, 1<<20, time.Second)
	h := holding(r)
	r.start()
	defer close(h.release)
	for i := range 15 {
		r.do(r.ada, "hold")
		r.ada.Post(r.club.Text(fmt.Sprint("flood", i)), "hold")
	}
	h.await(r, 2)
	equal(t, "reply", r.do(r.club.Member("bo"), "quick").Reply().Content, "quick")
	equal(t, "handlers at work", h.entered.Load(), 2)
}

func largeFile() discordtest.File {
	return discordtest.TextFile("large.txt", strings.Repeat(".", 100<<10))
}

func TestOnlyAFewLargeFilesAreInHandAtOnce(t *testing.T) {
	const each, atOnce = 30, 3
	r := newRig(t, discordtest.Options{MessageContent: true})
	var inHand atomic.Int32
	release := make(chan struct{})
	read := func(ctx context.Context, text string) {
		if text == "large" {
			inHand.Add(1)
			defer discord.Waiting(ctx)() // as for a download
			<-release
		}
	}
	r.interact = func(ctx context.Context, in *discord.Interaction) (discord.Response, error) {
		text, _ := in.StringOption("text")
		read(ctx, text)
		return say(text), nil
	}
	r.onMessage = func(ctx context.Context, m *discord.Message) error { read(ctx, m.Content); return nil }
	r.start()
	letGo := sync.OnceFunc(func() { close(release) })
	defer letGo()
	send := func(u *discordtest.User, text string, file discordtest.File) *discordtest.Interaction {
		return u.Run(r.help, "do", discordtest.Opt("text", text), discordtest.Opt("file", file))
	}

	var commands []*discordtest.Interaction
	for range 2 * atOnce {
		commands = append(commands, send(r.ada, "large", largeFile()))
	}
	equal(t, "beside one member's files", send(r.club.Member("bo"), "mine", largeFile()).Reply().Content, "mine")
	for i := range each {
		commands = append(commands, send(r.club.Member(fmt.Sprint(i)), "large", largeFile()))
		r.ada.Post(r.club.Text(fmt.Sprint(i)), "large", largeFile())
	}
	commands[len(commands)-1].Ack()
	equal(t, "beside everyone's", send(r.ada, "small", discordtest.TextFile("a.txt", "a")).Reply().Content, "small")
	r.catchUp()
	equal(t, "files in hand", inHand.Load(), 2*atOnce)

	letGo()
	for _, command := range commands {
		equal(t, "reply", command.Reply().Content, "large")
	}
	r.until("every post", func() bool { return int(inHand.Load()) == len(commands)+each })
}

func TestPastCapacityTheBotSaysItIsBusy(t *testing.T) {
	r := newRig(t, discordtest.Options{})
	r.client.Shrink(1, 1<<20, time.Second)
	h := holding(r)
	r.start()
	held := r.do(r.club.Member("bo"), "hold")
	note := r.do(r.ada, "x").Reply()
	contains(t, "note", note.Content, "busy")
	equal(t, "private", note.Private, true)
	close(h.release)
	held.Reply()
	r.until("room", func() bool { return r.do(r.ada, "x").Reply().Content == "x" })
}

func TestBotThatHasFallenBehindSaysItIsBusyButKeepsPosts(t *testing.T) {
	r := newRig(t, discordtest.Options{})
	r.client.Lag()
	r.start()
	contains(t, "note", r.do(r.ada, "x").Reply().Content, "busy")
	r.received(r.ada.Post(r.help, "kept"))
}

func TestRateLimitedChannelHoldsUpNoOther(t *testing.T) {
	r := newRig(t, discordtest.Options{MessageContent: true})
	r.client.Shrink(1, 1<<20, 0)
	r.onMessage = func(ctx context.Context, m *discord.Message) error {
		return r.client.React(ctx, m.ChannelID, m.ID, "✅")
	}
	r.start()
	r.Fail(discordtest.AddReaction, 1, discordtest.Fault{Status: http.StatusTooManyRequests, RetryAfter: 50 * time.Second})
	r.ada.Post(r.help, "limited")
	r.WaitRequests(discordtest.AddReaction, 1)
	r.ada.Post(r.club.Text("other"), "free").WaitReaction("✅")
	equal(t, "requests", len(r.Requests(discordtest.AddReaction)), 2)
}

func TestFloodKeepsItsOrderAndItsOverflowIsCounted(t *testing.T) {
	const posts = 200
	r := newRig(t, discordtest.Options{MessageContent: true})
	r.client.Shrink(1, 32<<10, time.Second)
	h := holding(r)
	r.start()
	var want []string
	for range posts {
		want = append(want, "created "+r.ada.Post(r.help, "hold").ID)
	}
	quiet := r.ada.Post(r.club.Text("quiet"), "hello")
	r.ada.Run(r.ada.DM(), "do", discordtest.Opt("text", "x")).Reply() // once this is answered, every post is queued or dropped
	dropped := r.count("messages_dropped_total")
	if dropped == 0 || dropped > posts-10 || !r.hasLogged("message events dropped") {
		t.Fatalf("%d of %d dropped; want some, and a log line", dropped, posts)
	}
	close(h.release)
	r.received(quiet)
	r.until("the backlog", func() bool { return len(r.seen("created")) == posts-dropped+1 })
	got := strings.Replace(strings.Join(r.seen("created"), ""), "created "+quiet.ID, "", 1)
	equal(t, "order", got, strings.Join(want[:posts-dropped], ""))
}

func TestStopFinishesTheWorkInHand(t *testing.T) {
	r := newRig(t, discordtest.Options{MessageContent: true})
	h := holding(r)
	r.start()
	r.ada.Post(r.help, "hold")
	queued := r.ada.Post(r.help, "queued")
	command := r.do(r.ada, "hold")
	h.await(r, 2)
	r.stop()
	r.Wait("the goodbye", func() bool { return len(r.CloseCodes()) > 0 })
	close(h.release)
	r.must(r.awaitExit())
	equal(t, "close code", r.CloseCodes()[0], 1000)
	equal(t, "reply", command.Reply().Content, "hold")
	r.received(queued)
}

func TestStopCutsEndlessWorkShortAndSaysSo(t *testing.T) {
	r := newRig(t, discordtest.Options{MessageContent: true})
	r.client.Shrink(1, 1<<20, 50*time.Millisecond)
	h := holding(r)
	r.start()
	r.ada.Post(r.help, "hold")
	r.ada.Post(r.help, "queued")
	command := r.do(r.ada, "hold")
	h.await(r, 2)
	r.stop()
	r.must(r.awaitExit())
	contains(t, "reply", command.Reply().Content, "restarting")
	equal(t, "dropped", r.count("messages_dropped_total"), 2)
}
