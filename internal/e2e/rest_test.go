package e2e_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/gridjudge/gridjudge/internal/discordtest"
)

// passingFaults are those that one retry overcomes.
var passingFaults = map[string]discordtest.Fault{
	"429":                {Status: http.StatusTooManyRequests, RetryAfter: 300 * time.Millisecond},
	"global 429":         {Status: http.StatusTooManyRequests, RetryAfter: 300 * time.Millisecond, Global: true},
	"429 with no wait":   {Status: http.StatusTooManyRequests},
	"429 from a proxy":   {Status: http.StatusTooManyRequests, HTML: true},
	"500":                {Status: http.StatusInternalServerError},
	"502 after the fact": {Status: http.StatusBadGateway, HTML: true, Applied: true},
	"lost request":       {Status: discordtest.NoAnswer},
	"lost answer":        {Status: discordtest.NoAnswer, Applied: true},
}

func TestRetriesPostOnce(t *testing.T) {
	t.Parallel()
	c, _ := open(t, discordtest.Options{MessageContent: true})
	channel := c.watch("reply")
	for name, fault := range passingFaults {
		c.d.Fail(discordtest.CreateMessage, 1, fault)
		post := c.post(channel, invalidGrid)
		c.catchUp(channel)
		if n := len(post.Replies()); n != 1 {
			t.Errorf("%s: the post has %d replies", name, n)
		}
	}
}

func TestRetriesAreBounded(t *testing.T) {
	t.Parallel()
	c, _ := open(t, discordtest.Options{MessageContent: true})
	channel := c.watch("reply")
	c.d.Fail(discordtest.CreateMessage, discordtest.Always, discordtest.Fault{Status: http.StatusServiceUnavailable})
	c.post(channel, invalidGrid)
	c.catchUp(channel)
	if n := len(c.d.Requests(discordtest.CreateMessage)); n < 2 || n > 10 {
		t.Errorf("the reply was tried %d times", n)
	}
}

func TestAStalledCallIsGivenUpAndPostsOnce(t *testing.T) {
	t.Parallel()
	c, _ := open(t, discordtest.Options{MessageContent: true, Patience: time.Minute})
	channel := c.watch("reply")
	c.d.Fail(discordtest.CreateMessage, 1, discordtest.Fault{Applied: true, Stall: discordtest.Forever})
	post := c.post(channel, invalidGrid)
	c.catchUp(channel)
	if n := len(post.Replies()); n != 1 {
		t.Errorf("the post has %d replies", n)
	}
}

func TestRevokedTokenStopsTheBot(t *testing.T) {
	t.Parallel()
	c, bot := open(t, discordtest.Options{MessageContent: true})
	channel := c.watch("reply")
	c.d.RevokeToken()
	c.post(channel, invalidGrid)
	expectFailure(t, bot, "DISCORD_TOKEN")
}

func TestForbiddenPausesOneKindOfRequestInOneChannel(t *testing.T) {
	t.Parallel()
	c, _ := open(t, discordtest.Options{MessageContent: true})
	forbidden, other := c.watch("reply"), c.watch("reply")
	c.d.Fail(discordtest.CreateMessage, 1, discordtest.Fault{Status: http.StatusForbidden})
	for range 5 {
		c.post(forbidden, invalidGrid)
	}
	c.catchUp(forbidden)
	if n := len(c.d.Requests(discordtest.CreateMessage)); n != 1 {
		t.Errorf("the bot tried to reply %d times", n)
	}
	c.post(other, invalidGrid).WaitReply()

	c.moderator.Run(c.help, "puzzles status").Reply()
	c.post(forbidden, invalidGrid).WaitReply()
}

func TestOneMembersBlockAffectsNobodyElse(t *testing.T) {
	t.Parallel()
	c, _ := open(t, discordtest.Options{MessageContent: true})
	channel, blocker := c.watch("reply"), c.Member("blocker")
	blocker.BlockBot()
	blocker.Post(channel, validGrid)
	c.catchUp(channel)
	if first := c.d.Requests(discordtest.AddReaction)[0]; first.Status != http.StatusForbidden {
		t.Errorf("the first reaction was %v; want it refused", first)
	}
}
