package watch_test

import (
	"encoding/csv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/gridjudge/gridjudge/internal/discordtest"
)

// audit returns the answer, and the CSV's rows by column name.
func (c *club) audit(ch *channel) (answer message, rows []map[string]string) {
	c.t.Helper()
	answer = c.mod.Run(c.help, "puzzles audit", opt("channel", ch)).ReplyWhere("the CSV", func(m message) bool { return len(m.Files) > 0 })
	records, err := csv.NewReader(strings.NewReader(c.file("audit.csv", answer))).ReadAll()
	c.must(err)
	for _, record := range records[1:] {
		row := map[string]string{}
		for i, field := range record {
			row[records[0][i]] = field
		}
		rows = append(rows, row)
	}
	return answer, rows
}

func column(rows []map[string]string, name string) (fields []string) {
	for _, row := range rows {
		fields = append(fields, row[name])
	}
	return fields
}

func TestAnAuditJudgesHistoryWithoutActing(t *testing.T) {
	c := clubWithoutBot(t)
	original := c.guild.Member("=HYPERLINK(1)").Post(c.help, sound)
	for range 250 {
		c.grace.Post(c.help, "chat")
	}
	failing := c.ada.Post(c.help, clashing+"\n"+ambiguous)
	thread := c.help.Thread("old")
	c.grace.Post(thread, disguised(sound))
	thread.Archive()
	c.ada.Post(c.help, solution)
	c.startBot()
	c.setUp(opt("on-fail", "remove"), opt("require", "unique"))

	answer, rows := c.audit(c.help)
	c.says(answer, "Boards found: 5", "1 passed, 2 failed (1 for spoilers), 1 noted as reposts")
	if diff := cmp.Diff([]string{"passed", "failed", "failed", "repost", "spoiler"}, column(rows, "result")); diff != "" {
		t.Fatal(diff)
	}
	if first := rows[0]; first["post"] != c.linkTo(original) || first["author"] != "'=HYPERLINK(1)" || first["rating"] == "" {
		t.Errorf("the first row is %v", first)
	}
	if rows[3]["repost_of"] != c.linkTo(original) {
		t.Errorf("the repost's row is %v", rows[3])
	}
	c.hides(answer, solution[:20])
	if !answer.Private || !strings.Contains(string(c.Requests(discordtest.EditOriginal)[0].Body), "Auditing") {
		t.Error("the audit was public, or showed no progress")
	}

	failing.Pin()
	failing.Replay()
	c.expectIgnored(original, failing)
	if n := len(c.Requests(discordtest.CreateMessage, discordtest.AddReaction, discordtest.DeleteMessage)); n > 0 {
		t.Errorf("the audit acted %d times", n)
	}
	c.says(c.ada.Post(c.help, sound).WaitReply(), c.linkTo(original))
}

func TestAForumCanBeAuditedBeforeItIsWatched(t *testing.T) {
	c := openClub(t)
	forum := c.guild.Forum("submissions")
	original := c.ada.OpenPost(forum, "Mine", discordtest.Draft{Content: sound})
	for range 120 {
		c.grace.Post(original.Channel, "lovely")
	}
	if _, rows := c.audit(forum); len(rows) != 1 {
		t.Fatalf("the rows are %v", rows)
	}
	c.says(c.puzzles("status"), "No channel is watched")
	c.watch(forum)
	c.says(c.grace.OpenPost(forum, "Also mine", discordtest.Draft{Content: sound}).WaitReply(), c.linkTo(original))
}

func TestAnAuditLeavesWhatTheWatchRecorded(t *testing.T) {
	c := watching(t)
	post := c.ada.Post(c.help, clashing)
	c.expect(post, "", 1)
	c.audit(c.help)
	c.says(c.puzzles("status"), "1 failed")
	c.expect(post.Edit(sound), tick, 0)
}

func TestAnAuditNamesWhatItLacks(t *testing.T) {
	c := openClub(t)
	c.help.Deny(c.guild.BotRole, discordtest.ReadHistory)
	c.says(c.puzzles("audit", opt("channel", c.help)), "can't be audited", "Read Message History")
}
