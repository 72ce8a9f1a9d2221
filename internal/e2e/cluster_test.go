package e2e_test

import (
	"testing"

	"github.com/gridjudge/gridjudge/internal/discordtest"
	"github.com/gridjudge/gridjudge/internal/storetest"
)

// startTogether starts a process for each shard id, all at once over one empty PostgreSQL.
func startTogether(t *testing.T, d *discordtest.Server, count string, ids ...string) []*discordtest.Process {
	database := storetest.Postgres(t)
	var bots []*discordtest.Process
	for _, id := range ids {
		bots = append(bots, d.Serve("DATABASE_URL="+database, "SHARD_COUNT="+count, "SHARD_IDS="+id))
	}
	d.Wait("every process to identify", func() bool { return len(d.Identifies()) >= len(ids) })
	d.WaitReady()
	if logins := d.Identifies(); len(logins) != len(ids) || !logins[len(ids)-1].Accepted {
		t.Errorf("identifies were not paced across the processes: %+v", logins)
	}
	return bots
}

// expectEachPostActedOnOnce fills a replying and a removing channel with failing posts.
func expectEachPostActedOnOnce(c club, log, replying, removing *discordtest.Channel) {
	c.t.Helper()
	const posts, mark = 10, "Is this one right?"
	for range posts {
		c.post(replying, invalidGrid).Replay()
		c.post(removing, mark+"\n"+invalidGrid).Replay()
	}
	c.catchUp(replying)
	c.catchUp(removing)
	c.d.Wait("the removals", func() bool { return len(removing.Messages()) == 1 })
	replying.WaitBotMessages(posts)
	c.d.Settle()
	if replies, copies := len(replying.BotMessages()), len(copiesIn(log, mark)); replies != posts || copies != posts {
		c.t.Errorf("%d posts of each kind got %d replies and %d copies", posts, replies, copies)
	}
}

func TestTwoProcessesShareTheShards(t *testing.T) {
	t.Parallel()
	d := discordtest.Start(t, discordtest.Options{MessageContent: true, Shards: 2, PaceIdentifies: true})
	clubs := []club{newClub(t, d), newClub(t, d)}
	bots := startTogether(t, d, "2", "0", "1")
	for _, c := range clubs {
		c.expectServing()
		expectEachPostActedOnOnce(c, c.log(), c.watch("reply"), c.watch("remove"))
	}

	bots[0].Kill()
	clubs[1].expectServing()
}

// During an upgrade the old process and the new one both hear a shard's events.
func TestTwoProcessesOnOneShardActOnce(t *testing.T) {
	t.Parallel()
	d := discordtest.Start(t, discordtest.Options{MessageContent: true, PaceIdentifies: true})
	c := newClub(t, d)
	old := startTogether(t, d, "1", "0")[0]
	log, replying, removing := c.log(), c.watch("reply"), c.watch("remove")
	old.Twin()
	d.Wait("the new process to identify", func() bool { return len(d.Identifies()) == 2 })
	expectEachPostActedOnOnce(c, log, replying, removing)
}
