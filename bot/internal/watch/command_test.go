package watch_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/gridjudge/gridjudge/internal/discordtest"
	"github.com/gridjudge/gridjudge/internal/store"
	"github.com/gridjudge/gridjudge/internal/storetest"
)

func (c *club) expectUnwatched(ch *channel) {
	c.t.Helper()
	before := len(c.Requests(discordtest.Download))
	post := c.ada.Post(ch, clashing, discordtest.TextFile("more.txt", clashing))
	c.puzzles("status")
	c.Settle()
	if len(post.Replies()) > 0 || len(c.Requests(discordtest.Download)) > before {
		c.t.Errorf("#%s is still watched", ch.Name)
	}
}

func TestADeletedChannelIsForgotten(t *testing.T) {
	c := watching(t)
	now, later := c.guild.Text("now"), c.guild.Text("later")
	c.watch(now)
	c.watch(later)
	db := c.store()
	left := func(watches int) func() bool {
		return func() bool {
			settings, err := db.Settings(t.Context(), c.guild.ID)
			return err == nil && len(settings.Watches) == watches && settings.LogChannel == ""
		}
	}
	now.Delete()
	c.log.Delete()
	c.poll("two channels to be forgotten", left(2))
	c.bot.Stop()
	later.Delete()
	c.startBot()
	c.poll("one deleted while the bot was away to be forgotten", left(1))
}

func TestOnlyThoseWhoManageTheServerMayUseIt(t *testing.T) {
	c := openClub(t)
	for command, options := range map[string][]discordtest.Option{
		"watch": {opt("channel", c.help)}, "unwatch": {opt("channel", c.help)}, "audit": {opt("channel", c.help)},
		"exempt": {opt("role", c.guild.BotRole)}, "log": {opt("channel", c.log)}, "status": nil, "forget": nil,
	} {
		answer := c.ada.Run(c.help, "puzzles "+command, options...).Reply()
		if c.says(answer, "Manage Server"); !answer.Private {
			t.Errorf("%s was refused in public", command)
		}
	}
	c.says(c.puzzles("status"), "No channel is watched", "Log: off", "Exempt roles: none")
}

func TestWatchingAgainChangesOnlyTheOptionsGiven(t *testing.T) {
	c := openClub(t)
	c.says(c.watch(c.help), "Now watching", "require: **valid**", "on-fail: **reply**", "reposts: **on**", "spoilers: **on**")
	c.watch(c.help, opt("require", "unique"), opt("reposts", false))
	answer := c.watch(c.help, opt("on-fail", "react"))
	c.says(answer, "Still watching", "require: **unique**", "on-fail: **react**", "reposts: **off**", "spoilers: **on**")
	c.omits(answer, "⚠️")
	c.expect(c.ada.Post(c.help, ambiguous), cross, 0)

	c.says(c.watch(c.help, opt("on-fail", "remove"), opt("require", "valid")), "Nothing was changed", "/puzzles log")
	c.says(c.puzzles("status"), "require: **unique**", "on-fail: **react**", "0 passed, 1 failed")

	c.says(c.puzzles("unwatch", opt("channel", c.help)), "No longer watching")
	c.expectUnwatched(c.help)
	c.says(c.puzzles("unwatch", opt("channel", c.help)), "was not being watched")
	c.says(c.watch(c.help), "Now watching", "require: **valid**")
}

func TestExemptingARoleAgainUndoesIt(t *testing.T) {
	c := watching(t)
	staff := c.guild.Role("staff", 0)
	setter := c.guild.Member("setter", staff)
	c.says(c.puzzles("exempt", opt("role", staff)), "now exempt")
	c.says(c.puzzles("status"), "<@&"+staff.ID+">")
	c.expectIgnored(setter.Post(c.help, sound).Edit(clashing))
	c.says(c.puzzles("exempt", opt("role", staff)), "no longer exempt")
	c.expect(setter.Post(c.help, clashing), "", 1)
	c.says(c.puzzles("exempt", opt("role", c.guild.Everyone)), "other than everyone")
}

func TestMissingPermissionsAreNamed(t *testing.T) {
	c := watching(t)
	c.help.Deny(c.guild.BotRole, discordtest.AddReactions|discordtest.ManageMessages)
	c.log.Deny(c.guild.BotRole, discordtest.AttachFiles)
	for _, answer := range []message{c.watch(c.help, opt("on-fail", "remove")), c.puzzles("status")} {
		c.says(answer, "<#"+c.help.ID+">: **Add Reactions, Manage Messages**", "<#"+c.log.ID+">: **Attach Files**")
	}
	c.omits(c.watch(c.help, opt("on-fail", "log")), "Missing")

	c.watch(c.help, opt("on-fail", "reply"))
	c.expectIgnored(c.ada.Post(c.help, sound))
	c.help.Allow(c.guild.BotRole, discordtest.AddReactions)
	c.puzzles("status") // which lifts the pause that the refusal began
	c.expect(c.ada.Post(c.help, ambiguous), tick, 0)
}

func TestAPublicLogIsAcceptedWithAWarning(t *testing.T) {
	c := openClub(t)
	c.omits(c.puzzles("log", opt("channel", c.log)), "⚠️")
	public := c.guild.Text("public")
	c.says(c.puzzles("log", opt("channel", public)), "Everyone can read")
	c.watch(c.help, opt("on-fail", "remove"))
	c.says(c.puzzles("status"), "Log: <#"+public.ID+">", "Everyone can read")
	c.says(c.puzzles("log"), "The log is off", "nothing is removed")
}

func TestAnotherServersChannelIsRefused(t *testing.T) {
	c := watching(t)
	abroad := c.neighbour()
	for _, command := range []string{"watch", "log", "audit"} {
		c.says(abroad.puzzles(command, opt("channel", c.help)), "not in this server")
	}
	abroad.puzzles("unwatch", opt("channel", c.help))
	abroad.mod.PressID(abroad.puzzles("forget"), c.puzzles("forget").Buttons[0].CustomID).Reply()
	c.says(c.puzzles("status"), "<#"+c.help.ID+">")
	c.omits(abroad.puzzles("status"), c.help.ID, c.log.ID)
}

func TestWithoutMessageContentWatchSaysHowToTurnItOn(t *testing.T) {
	t.Parallel()
	c := &club{Server: discordtest.Start(t, discordtest.Options{}), t: t, database: storetest.SQLite(t)}
	c.furnish()
	c.startBot()
	for _, answer := range []message{c.watch(c.help), c.puzzles("status"), c.puzzles("audit", opt("channel", c.help))} {
		c.says(answer, "Message Content Intent", "Developer Portal")
	}
}

func TestStatusHoldsAnyNumberOfChannels(t *testing.T) {
	c := openClub(t)
	var last *channel
	for i := range 25 {
		c.mod, last = c.guild.Moderator("mod"), c.guild.Text(fmt.Sprint("room-", i))
		c.watch(last)
	}
	if status := c.puzzles("status"); !strings.Contains(c.file("status.txt", status), last.ID) {
		t.Errorf("the last channel is missing from:\n%s", status.Text())
	}
}

func TestForgetErasesAServerOnceConfirmed(t *testing.T) {
	c := watching(t)
	abroad := c.neighbour()
	abroad.watch(abroad.help)
	c.expect(c.ada.Post(c.help, sound), tick, 0)

	c.says(c.mod.Press(c.puzzles("forget"), "Cancel").Reply(), "Nothing was erased")
	question := c.puzzles("forget")
	c.guild.Join(c.mod) // demoted since asking
	c.says(c.mod.Press(question, "Erase everything").Reply(), "Manage Server")
	c.guild.Join(c.mod, c.guild.Role("admin", discordtest.Administrator))
	c.says(c.puzzles("status"), "1 passed")

	c.says(c.mod.Press(question, "Erase everything").Reply(), "Erased")
	c.says(c.puzzles("status"), "No channel is watched", "Log: off")
	c.expectUnwatched(c.help)
	c.watch(c.help)
	c.expect(c.grace.Post(c.help, sound), tick, 0)
	c.says(abroad.puzzles("status"), abroad.help.ID)
}

func (c *club) waitStored(db *store.Store, what string, pass func([]store.Server) bool) {
	c.t.Helper()
	c.poll(what, func() bool {
		servers, err := db.Servers(c.t.Context())
		c.must(err)
		return pass(servers)
	})
}

func TestRemovingTheBotErasesAServerAfterAGracePeriod(t *testing.T) {
	c := watching(t)
	db := c.store()
	leaving := func(servers []store.Server) bool { return len(servers) == 1 && !servers[0].Left.IsZero() }
	staying := func(servers []store.Server) bool { return len(servers) == 1 && servers[0].Left.IsZero() }
	longAgo := time.Now().Add(-store.Grace - time.Minute)

	c.guild.RemoveBot()
	c.waitStored(db, "the grace period to begin", leaving)
	c.guild.AddBot()
	c.waitStored(db, "the kick to be undone", staying)
	c.expect(c.ada.Post(c.help, clashing), "", 1)

	// Invited back in time, though the bot was off until after the period's end.
	c.bot.Stop()
	c.must(db.SetLeft(t.Context(), c.guild.ID, longAgo))
	c.startBot()
	c.waitStored(db, "the invitation to be noticed", staying)

	c.bot.Stop()
	c.guild.RemoveBot()
	c.startBot()
	c.waitStored(db, "a kick while the bot was off to be noticed", leaving)

	c.bot.Stop()
	c.must(db.SetLeft(t.Context(), c.guild.ID, longAgo))
	c.startBot()
	c.waitStored(db, "the erasure", func(servers []store.Server) bool { return len(servers) == 0 })
}
