package watch_test

import (
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gridjudge/gridjudge/internal/discordtest"
	"github.com/gridjudge/gridjudge/internal/storetest"
)

// A story is something that a member does, and what must come of it exactly once.
type story struct {
	name string
	// requests is how many the bot makes when nothing goes wrong.
	requests int
	onFail   string
	// tell sets the scene, arms the crash, and has the member act.
	tell  func(c *club, arm func()) message
	check func(c *club, post message)
}

var photo = discordtest.File{Name: "photo.png", Data: []byte("\x89PNG a photo")}

var stories = []story{
	{
		name: "removal", requests: 6, onFail: "remove",
		tell: func(c *club, arm func()) message { arm(); return c.ada.Post(c.help, clashing, photo) },
		check: func(c *club, post message) {
			c.expectRemoved(post)
			if dm := c.exactly(1, c.ada.DM()); c.file("post.txt", dm...) != clashing {
				c.t.Error("the author did not get their text")
			}
			c.exactly(0, c.help)
		},
	},
	{
		name: "removal without DMs", requests: 7, onFail: "remove",
		tell: func(c *club, arm func()) message {
			c.ada.CloseDMs()
			arm()
			return c.ada.Post(c.help, clashing, photo)
		},
		check: func(c *club, post message) { c.expectRemoved(post); c.exactly(1, c.help) },
	},
	{
		name: "reply", requests: 2, onFail: "reply",
		tell:  func(c *club, arm func()) message { arm(); return c.ada.Post(c.help, clashing) },
		check: func(c *club, post message) { c.expect(post, "", 1); c.exactly(1, c.log) },
	},
	{
		name: "edit", requests: 3, onFail: "reply",
		tell: func(c *club, arm func()) message {
			post := c.ada.Post(c.help, clashing)
			c.drain(c.help)
			arm()
			return post.Edit(sound)
		},
		check: func(c *club, post message) { c.expect(post, tick, 0); c.says(c.exactly(1, c.log)[0], "passed") },
	},
	{
		name: "deletion", requests: 1, onFail: "reply",
		tell: func(c *club, arm func()) message {
			post := c.ada.Post(c.help, clashing)
			c.drain(c.help)
			arm()
			post.Delete()
			return message{}
		},
		check: func(c *club, _ message) { c.exactly(0, c.help); c.says(c.puzzles("status"), "0 failed") },
	},
}

func (c *club) exactly(n int, in *channel) []message {
	c.t.Helper()
	messages := in.BotMessages()
	if len(messages) != n {
		c.t.Fatalf("#%s has %d messages from the bot, want %d; requests: %v", in.Name, len(messages), n, c.Requests())
	}
	return messages
}

func (c *club) expectRemoved(post message) {
	c.t.Helper()
	copies := c.exactly(1, c.log)
	if post.Exists() || c.file("post.txt", copies...) != clashing || c.file(photo.Name, copies...) != string(photo.Data) {
		c.t.Errorf("the post exists: %v; its copy has %v", post.Exists(), copies[0].Files)
	}
}

// waitSettled waits until the database shows nothing left to do.
func (c *club) waitSettled() {
	c.t.Helper()
	db := c.store()
	c.poll("the bot to finish", func() bool {
		pending, err := db.Pending(c.t.Context())
		c.must(err)
		return len(pending) == 0
	})
}

// The real binary is killed at each request of each story, both before and
// after Discord carries the request out. Between requests it only writes to the
// database, in transactions.
func TestKillingTheBotAnywhereLosesNothingAndRepeatsNothing(t *testing.T) {
	t.Parallel()
	discordtest.Binary(t)
	// These mostly wait for the restarted bot's turn to identify, so all run at once.
	var crashes sync.WaitGroup
	defer crashes.Wait()
	for _, s := range stories {
		for point := range 2 * s.requests {
			request, applied := point/2+1, point%2 == 1
			crashes.Go(func() {
				t.Run(fmt.Sprintf("%s/request %d/applied %v", s.name, request, applied), func(t *testing.T) {
					crash(newClub(t, storetest.SQLite(t)), s, request, applied)
				})
			})
		}
	}
	crashes.Go(func() {
		t.Run("on PostgreSQL", func(t *testing.T) { crash(newClub(t, storetest.Postgres(t)), stories[0], 4, true) })
	})
}

func crash(c *club, s story, request int, applied bool) {
	process := c.Serve("DATABASE_URL=" + c.database)
	c.WaitReady()
	c.setUp(opt("on-fail", s.onFail))

	var made atomic.Int32
	post := s.tell(c, func() {
		c.Intercept(func(r discordtest.Request) *discordtest.Fault {
			if strings.HasPrefix(r.Path, "/interactions") || made.Add(1) != int32(request) {
				return nil
			}
			return &discordtest.Fault{Applied: applied, Do: process.Kill, Status: discordtest.NoAnswer}
		})
	})
	process.WaitExit()
	if s.onFail == "remove" && !post.Exists() {
		c.expectRemoved(post)
	}

	c.ForgetNonces() // as after a long time down
	c.ExpireLinks()
	process.Restart()
	c.WaitReady()
	c.waitSettled()
	if post.ID != "" {
		post.Replay()
	}
	c.drain(c.help)
	s.check(c, post)
}

// During a rolling upgrade, the old and the new process get the same events.
func TestTwoProcessesThatSeeTheSamePostsActOnce(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, database string) {
		c := newClub(t, database)
		c.startBot()
		c.setUp(opt("on-fail", "remove"))
		c.startBot()
		c.Intercept(func(discordtest.Request) *discordtest.Fault { c.ForgetNonces(); return nil })

		const rounds = 5
		for seed := range uint64(rounds) {
			givens, _ := puzzle(seed)
			c.ada.Post(c.help, clashing)
			c.ada.Post(c.help, givens)
			c.grace.Post(c.help, givens)
		}
		c.drain(c.help)
		c.help.WaitBotMessages(rounds)
		c.waitSettled()
		c.Settle()
		c.exactly(rounds, c.help)
		c.exactly(rounds, c.ada.DM())
		c.exactly(2*rounds, c.log)
		if deletions, reactions := c.Requests(discordtest.DeleteMessage), c.Requests(discordtest.AddReaction); len(deletions) != rounds || len(reactions) != 2*rounds {
			t.Errorf("%d deletions and %d reactions", len(deletions), len(reactions))
		}
	})
}

// poll waits for something that Discord sees nothing of.
func (c *club) poll(what string, done func() bool) {
	c.t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			c.t.Fatalf("gave up waiting for %s", what)
		}
	}
}
