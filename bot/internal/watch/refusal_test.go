package watch_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/gridjudge/gridjudge/internal/discordtest"
)

// noRoute is what a proxy answers for a route that it does not pass on.
var noRoute = discordtest.Fault{Status: http.StatusNotFound}

func TestABare404IsNotADeletedPost(t *testing.T) {
	c := removing(t)
	c.Fail(discordtest.GetMessage, discordtest.Always, noRoute)
	original := c.ada.Post(c.help, sound)
	c.says(c.grace.Post(c.help, sound).WaitReply(), c.linkTo(original))

	c.expect(c.ada.Post(c.help, clashing), "", 1)
	for _, entry := range c.log.BotMessages()[1:] {
		c.says(entry, "not removed", "may not delete")
	}
}

func TestABare404IsNotARemoval(t *testing.T) {
	c := removing(t)
	c.Fail(discordtest.DeleteMessage, discordtest.Always, noRoute)
	c.expect(c.ada.Post(c.help, clashing), "", 1)
	c.exactly(0, c.ada.DM())
	c.omits(c.puzzles("status"), "removed")
}

func TestACopyIsRepostedFromALogThatTheBotMayNotRead(t *testing.T) {
	c := removing(t)
	c.log.Deny(c.guild.BotRole, discordtest.ReadHistory)
	c.ada.Post(c.help, clashing, photo)
	c.ada.DM().WaitBotMessages(1)
	c.drain(c.help)
	c.says(c.mod.Press(c.exactly(1, c.log)[0], "Repost").Reply(), "Reposted")
	repost := c.exactly(1, c.help)[0]
	if c.says(repost, clashing); c.file(photo.Name, repost) != string(photo.Data) {
		t.Error("the photo was changed")
	}
}

func TestDiscordDecidesWhenTheBotsRolesAreNotKnown(t *testing.T) {
	c := removing(t)
	c.SendEvent("GUILD_CREATE", fmt.Sprintf(
		`{"id":%[1]q,"roles":[{"id":%[1]q}],"members":[{"user":{"id":%[2]q},"roles":[]}],"channels":[{"id":%[3]q,"type":0}]}`,
		c.guild.ID, c.Bot.ID, c.help.ID))
	post := c.ada.Post(c.help, clashing, photo)
	post.WaitGone()
	c.expectRemoved(post)
}

func TestAnEditIsJudgedWhenItsAuthorsRolesCannotBeFetched(t *testing.T) {
	c := watching(t)
	staff := c.guild.Role("staff", 0)
	c.puzzles("exempt", opt("role", staff))
	exempt, ordinary := c.guild.Member("setter", staff).Post(c.help, ambiguous), c.ada.Post(c.help, ambiguous)
	c.drain(c.help)
	c.bot.Stop()
	exempt.Edit(clashing)
	ordinary.Edit(clashing)
	c.Fail(discordtest.GetMember, discordtest.Always, noRoute)
	c.startBot()
	ordinary.WaitReply()
	c.expectIgnored(exempt)
}

func TestAFileThatIsRefusedDoesNotHideTheText(t *testing.T) {
	c := removing(t)
	c.Intercept(func(r discordtest.Request) *discordtest.Fault {
		if strings.HasSuffix(r.Path, "notes.txt") {
			return &discordtest.Fault{Status: http.StatusForbidden}
		}
		return nil
	})
	post := c.ada.Post(c.help, clashing, discordtest.TextFile("notes.txt", sound))
	c.says(post.WaitReply(), "Invalid", "a file that could not be read")
	c.expect(post, "", 1)
}

func TestAnAuditReadsActiveThreadsThoughArchivedOnesFail(t *testing.T) {
	c := openClub(t)
	forum := c.guild.Forum("submissions")
	post := c.ada.OpenPost(forum, "Mine", discordtest.Draft{Content: sound})
	c.Fail(discordtest.ListArchivedThreads, discordtest.Always, noRoute)
	answer, rows := c.audit(forum)
	if c.says(answer, "could not be read: 1"); len(rows) != 1 || rows[0]["post"] != c.linkTo(post) {
		t.Errorf("the rows are %v", rows)
	}
}

func TestAnAuditSaysWhenHistoryIsRefused(t *testing.T) {
	c := openClub(t)
	c.Fail(discordtest.ListMessages, discordtest.Always, discordtest.Fault{Status: http.StatusForbidden})
	c.mod.Run(c.help, "puzzles audit", opt("channel", c.help)).ReplyWhere("the refusal", func(m message) bool {
		return strings.Contains(m.Content, "can't be audited")
	})
}

func TestUnwatchingDoesNotDisownAnUnconfirmedRemoval(t *testing.T) {
	c := removing(t)
	c.Fail(discordtest.DeleteMessage, discordtest.Always, discordtest.Fault{Applied: true, Status: http.StatusBadGateway})
	post := c.ada.Post(c.help, clashing, photo)
	post.WaitGone()
	c.puzzles("unwatch", opt("channel", c.help))
	c.waitSettled()
	c.expectRemoved(post)
	c.exactly(1, c.ada.DM())
	c.says(c.mod.Press(c.log.BotMessages()[0], "Repost").Reply(), "Reposted")
}

func TestAReplyThatAModeratorDeletedStaysDeleted(t *testing.T) {
	c := watching(t)
	post := c.ada.Post(c.help, clashing)
	post.WaitReply().Delete()
	c.expect(post.Edit("still "+clashing), "", 0)
	c.says(c.exactly(1, c.log)[0], "An edited post", "It got a reply")
}

func TestAPuzzleIsLearnedFromAnEmbedWithoutAType(t *testing.T) {
	c := watching(t)
	c.SendEvent("MESSAGE_CREATE", fmt.Sprintf(
		`{"id":"77","channel_id":%q,"guild_id":%q,"author":{"id":"78","bot":true},"timestamp":%q,"embeds":[{"description":%q}]}`,
		c.help.ID, c.guild.ID, time.Now().Format(time.RFC3339Nano), sound))
	c.says(c.ada.Post(c.help, solution).WaitReply(), "spoiler bars")
}
