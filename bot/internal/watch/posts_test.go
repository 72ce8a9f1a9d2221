package watch_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/gridjudge/gridjudge/internal/discordtest"
)

func TestRequirementsDecideWhatFails(t *testing.T) {
	t.Parallel()
	type response struct {
		reaction string
		replies  int
	}
	pass, fail, unmarked := response{tick, 0}, response{"", 1}, response{}
	posts := []struct {
		text                    string
		valid, solvable, unique response
	}{
		{sound, pass, pass, pass},
		{ambiguous, pass, pass, fail},
		{dead, unmarked, fail, fail},
		{clashing, fail, fail, fail},
		{slipped, unmarked, unmarked, unmarked},
		{"53+4.7...." + lowerRows, pass, pass, pass},
		{"Anti-knight, by me: " + ambiguous, unmarked, unmarked, unmarked},
		{"Killer: " + clashing, fail, fail, fail},
		{"XO.\n.X.\n..O", pass, pass, pass},
		{"OO.\n.X.\n...", pass, pass, pass}, // O started
		{"XXX\nXX.\n..O", fail, fail, fail},
	}
	for i, require := range []string{"valid", "solvable", "unique"} {
		t.Run(require, func(t *testing.T) {
			c := watching(t, opt("require", require))
			for _, p := range posts {
				want := []response{p.valid, p.solvable, p.unique}[i]
				c.expect(c.ada.Post(c.help, p.text), want.reaction, want.replies)
			}
		})
	}
}

func TestAReplyShowsTheBoardAndWhatToFix(t *testing.T) {
	c := watching(t)
	post := c.ada.Post(c.help, "@everyone is this right?\n"+inRows(clashing)+"\n\nor this?\n"+inRows("55"+sound[2:]))
	answer := post.WaitReply()
	c.says(answer, "Invalid", "Fix the marked conflicts", "r1c1", "1 more board to fix", "Edit your post")
	if !strings.HasPrefix(c.file("board.png", answer), "\x89PNG") {
		t.Error("the reply has no picture")
	}
	c.expect(post, "", 1)
	c.says(c.log.WaitBotMessages(1)[0], "<@"+c.ada.ID+">", "failed", c.linkTo(post), "It got a reply", "r1c1")
	if why := c.grace.Press(answer, "Why?").Reply(); !why.Private {
		t.Error("the reply's button answered in public")
	}
}

func TestTheMilderResponses(t *testing.T) {
	c := watching(t, opt("on-fail", "log"))
	failing, original := c.ada.Post(c.help, clashing), c.ada.Post(c.help, sound)
	c.expectIgnored(failing, original, c.grace.Post(c.help, sound), c.ada.Post(c.help, inRows(sound)[1:]))
	entries := c.log.WaitBotMessages(3)
	c.says(entries[0], "failed", "trial run", c.linkTo(failing))
	c.says(entries[1], "repost", c.linkTo(original), "SE ")
	c.says(entries[2], "can't be read")

	c.watch(c.help, opt("on-fail", "react"))
	post := c.ada.Post(c.help, clashing)
	c.expect(post, cross, 0)
	c.expect(post.Edit(ambiguous), tick, 0)
}

func TestAnAcceptedSubmissionIsLoggedWithItsRating(t *testing.T) {
	c := watching(t, opt("require", "unique"))
	c.expect(c.ada.Post(c.help, sound), tick, 0)
	entry := c.log.WaitBotMessages(1)[0]
	c.says(entry, "passed", "SE ")
	c.hides(entry, solution)
}

func TestTheBotIsQuiet(t *testing.T) {
	c := watching(t, opt("on-fail", "remove"), opt("require", "unique"))
	staff := c.guild.Role("staff", 0)
	c.puzzles("exempt", opt("role", staff))
	c.expectIgnored(
		c.ada.Post(c.help, "xoxo, call me on 555 123 4567"),
		c.ada.Post(c.help, "", discordtest.File{Name: "screenshot.png", Data: []byte("\x89PNG")}),
		c.ada.Post(c.help, "https://sudokupad.app/abcd1234"),
		c.ada.Post(c.help, "https://f-puzzles.com/?load=N4Igzgl"),
		c.ada.Post(c.help, strings.Repeat(".", 81)),
		c.ada.Post(c.help, inRows(strings.Repeat("0", 81))),
		c.ada.Post(c.help, "", discordtest.TextFile("huge.txt", strings.Repeat(clashing+"\n", 13_000))),
		c.ada.Post(c.help, ambiguous, discordtest.File{Name: "rules.png", Data: []byte("\x89PNG")}),
		c.guild.OtherBot("daily").Post(c.help, clashing),
		c.guild.Webhook("feed").Post(c.help, clashing),
		c.guild.Member("setter", staff).Post(c.help, clashing),
	)
	elsewhere := c.ada.Post(c.guild.Text("chat"), clashing)
	c.mod.Post(c.help, clashing).WaitGone() // not even moderators are exempt by default
	c.Settle()
	if len(elsewhere.Replies()) > 0 || len(c.log.BotMessages()) != 1 {
		t.Errorf("an unwatched post has %d replies, and the log %d entries", len(elsewhere.Replies()), len(c.log.BotMessages()))
	}
}

func TestANearlyWholeGridGetsAGentleNoteAndStays(t *testing.T) {
	c := watching(t, opt("on-fail", "remove"))
	post := c.ada.Post(c.help, inRows(sound)[1:])
	c.says(post.WaitReply(), "can't be read", "ow 1")
	c.expect(post, "", 1)
	c.expect(post.Edit(inRows(sound)), tick, 0)
}

func TestAWatchCoversThreadsForwardsAndFiles(t *testing.T) {
	c := watching(t, opt("require", "unique"))
	forum, news := c.guild.Forum("submissions", "Thermo"), c.guild.Announcement("daily")
	c.watch(forum, opt("require", "unique"))
	c.watch(news)
	for _, post := range []message{
		c.ada.Post(c.help.Thread("stuck"), clashing),
		c.ada.Post(c.help, "see the file", discordtest.TextFile("message.txt", clashing)),
		c.ada.Forward(c.help, c.grace.Post(c.guild.Text("chat"), clashing)),
		c.ada.Post(news, clashing),
		c.ada.OpenPost(forum, "My first", discordtest.Draft{Content: ambiguous}),
	} {
		c.expect(post, "", 1)
	}
	c.expectIgnored(
		c.ada.OpenPost(forum, "An anti-knight", discordtest.Draft{Content: ambiguous}),
		c.ada.OpenPost(forum, "Mine", discordtest.Draft{Content: ambiguous}, "Thermo"),
	)
}

func TestAnEditIsJudgedAgain(t *testing.T) {
	c := watching(t, opt("require", "unique"))
	post := c.ada.Post(c.help, clashing)
	first := post.WaitReply()

	c.expect(post.Edit(ambiguous), "", 1)
	if now := post.Replies()[0]; now.ID != first.ID || len(now.Files) != 1 {
		t.Errorf("the reply was replaced, or has %d files", len(now.Files))
	}
	c.says(post.Replies()[0], "several")
	c.expect(post.Edit(sound), tick, 0)
	c.expect(post.Edit(dead), "", 1)
	c.expect(post.Edit("never mind"), "", 0)
	if entries := c.log.BotMessages(); len(entries) != 1 {
		t.Fatalf("the log has %d entries on one post", len(entries))
	}
	c.says(c.log.BotMessages()[0], "no longer holds a board")
	c.expect(c.ada.Post(c.help, "one moment").Edit(clashing), "", 1)
}

func TestReplaysPinsAndPreviewsDoNothing(t *testing.T) {
	c := clubWithoutBot(t)
	old := c.ada.Send(c.help, discordtest.Draft{Content: sound, At: time.Now().Add(-time.Hour)}).Edit(clashing)
	time.Sleep(2 * time.Millisecond) // so that the edit is older than the watch
	c.startBot()
	c.setUp()
	passing, failing, deleted := c.ada.Post(c.help, sound), c.ada.Post(c.help, dead), c.ada.Post(c.help, clashing)
	edited := failing.Edit(clashing)
	deleted.Delete()
	c.drain(c.help)

	writes := []discordtest.Route{
		discordtest.CreateMessage, discordtest.EditMessage, discordtest.DeleteMessage, discordtest.AddReaction, discordtest.RemoveReaction,
	}
	before := len(c.Requests(writes...))
	for _, post := range []message{passing, failing, edited, deleted} {
		post.Replay()
	}
	for _, post := range []message{passing, edited, old} {
		post.Pin().Preview("https://example.com").PartialUpdate()
	}
	c.drain(c.help)
	if after := c.Requests(writes...); len(after) != before {
		t.Errorf("the bot went on to %v", after[before:])
	}
}

func TestAnEditThatComesWithoutItsTextIsFetched(t *testing.T) {
	c := watching(t)
	post := c.ada.Post(c.help, sound).WaitReaction(tick)
	c.SendEvent("MESSAGE_UPDATE", fmt.Sprintf(`{"id":%q,"channel_id":%q,"guild_id":%q,"author":{"id":%q},"edited_timestamp":%q}`,
		post.ID, c.help.ID, c.guild.ID, c.ada.ID, time.Now().Format(time.RFC3339Nano)))
	c.WaitRequests(discordtest.GetMessage, 1)
	c.expect(post, tick, 0)
}

func TestAFileOfTenThousandPuzzlesIsOnePost(t *testing.T) {
	c := watching(t, opt("require", "unique"))
	last, _ := puzzle(1)
	collection := c.ada.Post(c.help, "", discordtest.TextFile("all.txt", strings.Repeat(sound+"\n", 9_999)+last))
	c.says(c.grace.Post(c.help, last).WaitReply(), c.linkTo(collection))
	c.expect(collection, tick, 0)
}

func TestDeletingAPostTakesItsReplyAndForgetsIt(t *testing.T) {
	c := watching(t)
	one, two, original := c.ada.Post(c.help, clashing), c.ada.Post(c.help, clashing), c.ada.Post(c.help, sound)
	replies := []message{one.WaitReply(), two.WaitReply()}
	one.Delete()
	c.help.Purge(two, original)
	for _, reply := range replies {
		reply.WaitGone()
	}
	c.drain(c.help)
	c.says(c.puzzles("status"), "0 passed, 0 failed")
	c.expect(c.grace.Post(c.help, solution), tick, 0)
	c.expect(c.grace.Post(c.help, sound), tick, 0)
}

func TestAMemberWhoBlocksTheBotAffectsNobodyElse(t *testing.T) {
	c := watching(t)
	c.ada.BlockBot()
	c.expectIgnored(c.ada.Post(c.help, ambiguous))
	c.expect(c.grace.Post(c.help, ambiguous), tick, 0)
}

func TestAHiddenBoardStaysHiddenInTheReplyAndTheLog(t *testing.T) {
	c := watching(t)
	nearlyDone := "55" + solution[2:70] + "..........."
	for i, post := range []struct{ text, cells string }{{"||" + clashing + "||", clashing}, {nearlyDone, nearlyDone}} {
		for _, m := range []message{c.ada.Post(c.help, post.text).WaitReply(), c.log.WaitBotMessages(i + 1)[i]} {
			c.hides(m, post.cells[20:50])
			c.hides(m, "r1c1")
			c.hides(m, "\x89PNG")
		}
	}
}
