package watch_test

import (
	"database/sql"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridjudge/gridjudge/internal/discordtest"
)

func TestTheBotStartsWithoutItsDatabaseAndCatchesUp(t *testing.T) {
	c := watching(t)
	c.bot.Stop()
	folder := filepath.Dir(c.database)
	c.must(os.Rename(folder, folder+".away"))
	c.startBot()

	c.says(c.ada.Run(c.help, "sudoku", opt("grid", sound)).Reply(), "Valid")
	c.says(c.ada.Run(c.help, "ttt", opt("grid", "XO./.X./..O")).Reply(), "Valid")
	c.says(c.puzzles("status"), "could not reach its database")
	post := c.ada.Post(c.help, clashing)
	c.ada.Run(c.help, "sudoku", opt("grid", sound)).Reply()

	c.must(os.Rename(folder+".away", folder))
	post.WaitReply()
	c.expect(post, "", 1)
}

// breakTable makes every query on a table fail, until it is mended.
func (c *club) breakTable(table string) (mend func()) {
	db, err := sql.Open("sqlite", "file:"+c.database+"?_pragma=busy_timeout(5000)")
	c.must(err)
	c.t.Cleanup(func() { db.Close() })
	rename := func(from, to string) {
		_, err := db.ExecContext(c.t.Context(), "ALTER TABLE "+from+" RENAME TO "+to)
		c.must(err)
	}
	rename(table, "broken")
	return func() { rename("broken", table) }
}

func TestNothingIsDoneThatCannotBeRecorded(t *testing.T) {
	t.Parallel()
	for _, table := range []string{"servers", "locks", "posts", "puzzles", "notices"} {
		t.Run(table, func(t *testing.T) {
			c := removing(t)
			mend := c.breakTable(table)
			post := c.ada.Post(c.help, clashing)
			c.expectIgnored(post)
			c.exactly(0, c.log)
			mend()
			post.WaitGone()
			c.ada.DM().WaitBotMessages(1)
			c.exactly(1, c.log)
		})
	}
}

func TestChatNeedsNoDatabase(t *testing.T) {
	c := watching(t)
	elsewhere := c.guild.Text("chat")
	c.drain(c.help)
	defer c.breakTable("posts")()
	c.ada.Post(c.help, "good morning").Pin()
	c.ada.Post(elsewhere, clashing).Edit(sound).Delete()
	c.drain(c.help)
	c.Settle()
	if warnings := c.bot.Log(); strings.Contains(warnings, "tried again") {
		t.Errorf("the database was asked:\n%s", warnings)
	}
}

func TestAReplyThatDiscordNeverConfirmsIsSentOnce(t *testing.T) {
	t.Parallel()
	for name, applied := range map[string]bool{"sent": true, "lost": false} {
		t.Run(name, func(t *testing.T) {
			c := openClub(t)
			c.watch(c.help)
			mend := c.Fail(discordtest.CreateMessage, discordtest.Always, discordtest.Fault{Status: 502, Applied: applied})
			post := c.ada.Post(c.help, clashing)
			c.drain(c.help)
			c.ForgetNonces()
			mend()
			c.waitSettled()
			c.expect(post, "", 1)
		})
	}
}

func TestAReplayAfterAnUnconfirmedDeletionFinishesTheRemoval(t *testing.T) {
	c := removing(t)
	c.Fail(discordtest.DeleteMessage, discordtest.Always, discordtest.Fault{Applied: true, Status: 502})
	post := c.ada.Post(c.help, clashing, photo)
	post.Replay()
	c.ada.DM().WaitBotMessages(1)
	c.drain(c.help)
	c.expectRemoved(post)
	c.exactly(0, c.help)
}

func TestWhatHappenedWhileTheBotWasAwayIsMadeUpFor(t *testing.T) {
	c := watching(t)
	staff := c.guild.Role("staff", 0)
	c.puzzles("exempt", opt("role", staff))
	answered, mended, withdrawn := c.ada.Post(c.help, clashing), c.ada.Post(c.help, clashing), c.ada.Post(c.help, clashing)
	orphan := withdrawn.WaitReply()
	c.drain(c.help)
	c.bot.Stop()

	mended.Edit(ambiguous)
	withdrawn.Delete()
	exempt := c.guild.Member("setter", staff).Post(c.help, clashing)
	original, repost := c.ada.Post(c.help, sound), c.grace.Post(c.help, sound)
	inThread := c.ada.Post(c.help.Thread("stuck"), clashing)
	c.startBot()

	orphan.WaitGone()
	inThread.WaitReply()
	c.says(repost.WaitReply(), c.linkTo(original))
	c.expect(mended, tick, 0)
	c.expect(answered, "", 1)
	c.expectIgnored(exempt)
}

func TestCatchingUpLeavesPostsFromBeforeTheWatch(t *testing.T) {
	c := clubWithoutBot(t)
	before := c.ada.Post(c.help, clashing)
	c.startBot()
	c.setUp()
	c.bot.Stop()
	after := c.ada.Post(c.help, clashing)
	c.startBot()
	after.WaitReply()
	c.expectIgnored(before)
}

func TestNoTextIsStored(t *testing.T) {
	c := removing(t)
	c.ada.Post(c.help, "a private remark "+sound)
	c.ada.Post(c.help, "a private remark "+clashing, discordtest.TextFile("diary.txt", "a private remark")).WaitGone()
	c.drain(c.help)
	c.bot.Stop()
	files, err := filepath.Glob(c.database + "*")
	c.must(err)
	for _, file := range files {
		data, err := os.ReadFile(file)
		c.must(err)
		for _, text := range []string{"private remark", "diary", lowerRows[:20], solution[:20]} {
			if strings.Contains(string(data)+c.bot.Log(), text) {
				t.Errorf("%s or the bot's log holds %q", filepath.Base(file), text)
			}
		}
	}
}
