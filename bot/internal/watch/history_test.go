package watch_test

import (
	"strings"
	"testing"
	"time"

	"github.com/gridjudge/gridjudge/internal/discordtest"
)

func TestARepostGetsANoteLinkingToTheEarliestPost(t *testing.T) {
	c := watching(t, opt("on-fail", "remove"))
	first := c.ada.Post(c.help.Thread("mine"), sound)
	first.WaitReaction(tick)
	for _, text := range []string{inRows(sound), disguised(sound)} {
		repost := c.guild.Member("copier").Post(c.help, text)
		c.says(repost.WaitReply(), c.linkTo(first))
		c.expect(repost, tick, 1)
	}
	c.expect(c.ada.Post(c.help, sound), tick, 0) // it is her own
}

func TestWhatIsNoRepost(t *testing.T) {
	c := watching(t, opt("spoilers", false))
	stuck := solution[:20] + sound[20:]
	for _, text := range []string{sound, ambiguous, solution, stuck} {
		c.ada.Post(c.help, text)
	}
	for _, text := range []string{ambiguous, solution, stuck, "53+4.7...." + lowerRows} {
		c.expect(c.grace.Post(c.help, text), tick, 0)
	}
	another, abroad := c.guild.Text("another"), c.neighbour()
	c.watch(another)
	abroad.watch(abroad.help)
	c.expect(c.grace.Post(another, sound), tick, 0)
	abroad.expect(abroad.grace.Post(abroad.help, solution), tick, 0)
	abroad.expect(abroad.grace.Post(abroad.help, sound), tick, 0)

	c.watch(c.help, opt("reposts", false))
	c.expect(c.grace.Post(c.help, sound), tick, 0)
}

func TestEditingAnOldPostDoesNotMakeItTheOriginal(t *testing.T) {
	c := watching(t)
	old := c.grace.Post(c.help, ambiguous)
	original := c.ada.Post(c.help, sound)
	c.expect(original, tick, 0)
	c.says(old.Edit(sound).WaitReply(), c.linkTo(original))
	c.expect(original.Edit("Good luck!\n"+sound), tick, 0)
}

func TestAnOriginalThatIsGoneIsNotLinked(t *testing.T) {
	c := watching(t)
	other, _ := puzzle(1)
	thread := c.help.Thread("brief")
	c.ada.Post(thread, other).WaitReaction(tick)
	original := c.ada.Post(c.help, sound).WaitReaction(tick)
	thread.Delete()
	c.bot.Stop()
	original.Delete()
	c.startBot()
	c.expect(c.grace.Post(c.help, sound), tick, 0)
	c.expect(c.grace.Post(c.help, other), tick, 0)
}

func TestABareSolutionFailsInAnyWatchedChannel(t *testing.T) {
	c := watching(t)
	daily := c.guild.Announcement("daily")
	c.watch(daily)
	setter := c.guild.OtherBot("daily").Send(daily, discordtest.Draft{Embeds: []discordtest.Embed{{Title: "Today's", Description: sound}}})
	c.expectIgnored(setter)

	post := c.ada.Post(c.help, "Done!\n"+inRows(solution))
	for _, m := range []message{post.WaitReply(), c.log.WaitBotMessages(1)[0]} {
		c.says(m, "spoiler bars")
		c.omits(m, solution[:9], setter.ID, daily.ID)
		if len(m.Files)+len(m.Buttons) > 0 {
			t.Errorf("it has files or buttons: %+v", m)
		}
	}
	c.expect(post.Edit("Done!\n||"+solution+"||"), tick, 0)
	c.omits(c.log.BotMessages()[0], solution[:9])
	c.expect(c.ada.Post(c.help, "", discordtest.TextFile("SPOILER_answer.txt", solution)), tick, 0)
	c.expect(c.ada.Post(c.help, disguised(solution)), tick, 0)

	c.watch(c.help, opt("spoilers", false))
	c.expect(c.ada.Post(c.help, solution), tick, 0)
}

func TestOnlyBarsThatDiscordHonoursHideASolution(t *testing.T) {
	c := watching(t)
	c.ada.Post(c.help, sound)
	rows := inRows(solution)
	for _, text := range []string{"```\n||" + solution + "||\n```", "`||" + solution + "||`", "||" + rows, "||```\n" + rows + "\n```"} {
		answer := c.grace.Post(c.help, text).WaitReply()
		c.says(answer, "spoiler bars, outside any code block")
		c.hides(answer, solution[:9])
	}
	for _, text := range []string{
		"||```\n" + rows + "\n```||", "||`" + solution + "`||", "`a || b` ||" + solution + "||",
		"||" + strings.ReplaceAll(rows, "\n", "||\n||") + "||", "||one|| and ||\n" + rows + "\n||",
	} {
		c.expect(c.grace.Post(c.help, text), tick, 0)
	}
}

func TestSolutionsAreGuardedForSevenDays(t *testing.T) {
	c := watching(t)
	staff := c.guild.Role("staff", 0)
	c.puzzles("exempt", opt("role", staff))
	setter := c.guild.Member("setter", staff)
	for seed, age := range []time.Duration{167 * time.Hour, 169 * time.Hour} {
		givens, answer := puzzle(uint64(seed))
		c.expectIgnored(setter.Send(c.help, discordtest.Draft{Content: givens, At: time.Now().Add(-age)}))
		c.expect(c.ada.Post(c.help, answer), []string{"", tick}[seed], 1-seed)
	}
}
