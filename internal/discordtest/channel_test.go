package discordtest_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/gridjudge/gridjudge/internal/discordtest"
)

func TestContentNeedsItsIntent(t *testing.T) {
	for want, switchedOn := range map[string]bool{"53..7": true, "": false} {
		c, channel, member := start(t, discordtest.Options{MessageContent: switchedOn})
		post := member.Post(channel, "53..7")
		expect(t, "content", pick(c.event("MESSAGE_CREATE"), "d.content"), want)
		member.Forward(channel, post)
		expect(t, "forwarded content", pick(c.event("MESSAGE_CREATE"), "d.message_snapshots.0.message.content"), want)
	}
}

func TestOnlyAnEditSetsItsTimestamp(t *testing.T) {
	c, channel, member := start(t, discordtest.Options{MessageContent: true})
	post := member.Post(channel, "first")
	post.Preview("https://example.com")
	expect(t, "after a preview", pick(c.event("MESSAGE_UPDATE"), "d.edited_timestamp"), "null")
	post.Pin()
	expect(t, "after a pin", pick(c.event("MESSAGE_UPDATE"), "d.edited_timestamp"), "null")
	post.Edit("second")
	_, err := time.Parse(time.RFC3339, pick(c.event("MESSAGE_UPDATE"), "d.edited_timestamp"))
	c.must(err)
}

func TestThreadsTakeRightsFromTheirParent(t *testing.T) {
	c, channel, member := start(t, discordtest.Options{})
	thread, guild := channel.Thread("today"), channel.Guild
	code := func(where *discordtest.Channel) string { return pick(c.post(where, `"content":"x"`).body, "code") }
	channel.Deny(guild.Everyone, discordtest.SendInThreads)
	expect(t, "in the channel", code(channel), "")
	expect(t, "in its thread", code(thread), "50013")
	channel.Allow(guild.BotRole, discordtest.SendInThreads)
	expect(t, "once its role is allowed", code(thread), "")
	channel.Deny(c.d.Bot, discordtest.ViewChannel)
	expect(t, "once it can't see", code(thread), "50001")
	guild.BotRole.Set(discordtest.Administrator)
	expect(t, "as an administrator", code(thread), "")
	thread.Lock()
	expect(t, "once locked", code(thread), "160005")
	member.CloseDMs()
	expect(t, "in closed DMs", code(member.DM()), "50007")
}

func TestBotRepliesReactsAndDeletes(t *testing.T) {
	c, channel, member := start(t, discordtest.Options{})
	post := member.OpenPost(channel.Guild.Forum("puzzles", "Killer"), "Mine", discordtest.Draft{Content: "x"}, "Killer")
	expect(t, "the opening message's id", post.ID, post.Channel.ID)
	path := "/channels/" + post.Channel.ID + "/messages/" + post.ID
	reply := `"content":"no","message_reference":{"message_id":"` + post.ID + `"}`

	c.call("PUT "+path+"/reactions/%E2%9C%85/@me", "")
	post.WaitReaction("✅")
	c.post(post.Channel, reply+`,"nonce":"n","enforce_nonce":true`)
	c.post(post.Channel, reply+`,"nonce":"n","enforce_nonce":true`)
	expect(t, "replies under one nonce", len(post.Replies()), 1)

	c.call("DELETE "+path, "")
	post.WaitGone()
	expect(t, "deleting again", pick(c.call("DELETE "+path, "").body, "code"), "10008")
	expect(t, "replying to nothing", c.post(post.Channel, reply).status, http.StatusBadRequest)
}

func TestHistoryComesInPagesNewestFirst(t *testing.T) {
	c, channel, member := start(t, discordtest.Options{MessageContent: true})
	var posts []discordtest.Message
	for n := range 5 {
		posts = append(posts, member.Post(channel, fmt.Sprint(n+1)))
	}
	member.Send(channel, discordtest.Draft{Content: "0", At: time.Now().Add(-time.Hour)})
	for query, want := range map[string]string{
		"": "543", "&before=" + posts[1].ID: "10", "&after=" + posts[0].ID: "432", "&after=" + posts[4].ID: "",
	} {
		page := c.call("GET /channels/"+channel.ID+"/messages?limit=3"+query, "").body
		expect(t, "page"+query, pick(page, "0.content")+pick(page, "1.content")+pick(page, "2.content"), want)
	}
}

func TestAttachmentLinksAreSignedAndExpire(t *testing.T) {
	c, channel, member := start(t, discordtest.Options{MessageContent: true})
	post := member.Post(channel, "", discordtest.TextFile("my grid.txt", "53..7"))
	link := pick(c.event("MESSAGE_CREATE"), "d.attachments.0.url")
	unsigned, _, _ := strings.Cut(link, "?")
	expect(t, "signed", string(c.do("GET", link, nil, nil).body), "53..7")
	expect(t, "unsigned", c.do("GET", unsigned, nil, nil).status, http.StatusNotFound)
	c.d.ExpireLinks()
	expect(t, "expired", c.do("GET", link, nil, nil).status, http.StatusNotFound)

	fresh := pick(c.call("GET /channels/"+channel.ID+"/messages/"+post.ID, "").body, "attachments.0.url")
	expect(t, "fetched afresh", c.do("GET", fresh, nil, nil).status, http.StatusOK)
	post.RemoveFiles()
	expect(t, "removed", c.do("GET", fresh, nil, nil).status, http.StatusNotFound)
}

func TestFaultsStrikeBeforeOrAfterTheEffect(t *testing.T) {
	for _, test := range []struct {
		fault         discordtest.Fault
		status, posts int
	}{
		{discordtest.Fault{Status: 502}, 502, 0},
		{discordtest.Fault{Status: 502, Applied: true}, 502, 1},
		{discordtest.Fault{Status: discordtest.NoAnswer, Applied: true}, discordtest.NoAnswer, 1},
		{discordtest.Fault{Status: 429, RetryAfter: time.Second}, 429, 0},
		{discordtest.Fault{Stall: time.Millisecond}, 200, 1},
	} {
		c, channel, _ := start(t, discordtest.Options{})
		c.d.Fail(discordtest.CreateMessage, 1, test.fault)
		expect(t, "status", c.post(channel, `"content":"x"`).status, test.status)
		expect(t, "posts", len(channel.Messages()), test.posts)
		expect(t, "status of the next request", c.post(channel, `"content":"x"`).status, 200)
		expect(t, "logged status", c.d.Requests(discordtest.CreateMessage)[0].Status, test.status)
	}
}
