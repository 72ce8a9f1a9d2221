package e2e_test

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/gridjudge/gridjudge/internal/discordtest"
	"github.com/gridjudge/gridjudge/internal/puzzletest"
)

// hardPuzzles returns n disguises, a line each, of a sudoku that takes long to rate.
func hardPuzzles(n int) string {
	rng := rand.New(rand.NewPCG(1, 1))
	hard := puzzletest.Sudoku("8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..")
	var lines strings.Builder
	for range n {
		lines.WriteString(puzzletest.Disguise(rng, hard).String() + "\n")
	}
	return lines.String()
}

// expectPromptAnswers has other members run commands, none of which may need deferring.
func (c club) expectPromptAnswers() {
	c.t.Helper()
	for range 10 {
		reply := c.ask().Reply()
		expectValid(c.t, reply)
		if reply.Deferred {
			c.t.Error("an easy command was deferred")
		}
	}
}

// The tests that keep the processor busy don't run beside the others.

func TestFloodInAWatchedChannelDelaysNoCommand(t *testing.T) {
	heavy(t)
	const posts = 3000
	c, _ := open(t, discordtest.Options{MessageContent: true, Lean: true})
	flooded, quiet := c.watch("reply"), c.watch("reply")
	for range posts {
		c.post(flooded, invalidGrid)
	}
	c.expectPromptAnswers()
	c.post(quiet, invalidGrid).WaitReply()
	if n := len(flooded.BotMessages()); n == posts {
		t.Error("the others had to wait for the whole flood")
	}
}

func TestOneMembersHardWorkDelaysNobodyElse(t *testing.T) {
	heavy(t)
	c, _ := open(t, discordtest.Options{})
	keen, file := c.Member("keen"), discordtest.TextFile("hard.txt", hardPuzzles(5000))
	var work []*discordtest.Interaction
	for range 15 {
		work = append(work, keen.Run(c.help, "sudoku", discordtest.Opt("file", file)))
	}
	c.expectPromptAnswers()
	if len(work[len(work)-1].Messages()) > 0 && len(work[0].Messages()) > 0 {
		t.Error("the others had to wait for the hard work")
	}
	for _, command := range work {
		command.Ack()
	}
}

func TestPastCapacityTheBotSaysItIsBusy(t *testing.T) {
	heavy(t)
	c, _ := open(t, discordtest.Options{Lean: true, AckWindow: time.Minute})
	var commands []*discordtest.Interaction
	for range 1200 {
		commands = append(commands, c.ask(discordtest.Opt("file", slowFile(validGrid, discordtest.Forever))))
	}
	if last := commands[len(commands)-1].Reply(); !last.Private || !strings.Contains(last.Text(), "busy") {
		t.Errorf("the last command got %q, private: %v", last.Text(), last.Private)
	}
	for _, command := range commands {
		command.Ack()
	}
}

func TestDroppedPostsAreCountedAndLogged(t *testing.T) {
	heavy(t)
	m := newMonitor(t)
	c, bot := open(t, discordtest.Options{MessageContent: true, Lean: true, AckWindow: time.Minute}, m.setting())
	channel, flooder := c.watch("reply"), c.Member("flooder")
	flooder.Post(channel, "", slowFile(validGrid, discordtest.Forever))
	for range 5000 {
		flooder.Post(channel, strings.Repeat("flood ", 300)+invalidGrid)
	}
	bot.WaitLog("dropped")
	eventually(t, "drops to be counted", func() bool { return m.value("gridjudge_messages_dropped_total") > 0 })
	c.expectServing()
}

func TestAMemberPastTheLimitIsToldWhenToRetry(t *testing.T) {
	t.Parallel()
	c, _ := open(t, discordtest.Options{})
	keen := c.Member("keen")
	for n := range 100 {
		reply := keen.Run(c.help, "ttt", discordtest.Opt("grid", "XO./.X./..O")).Reply()
		if strings.HasPrefix(reply.Title(), "Valid") {
			continue
		}
		if n < 20 || !reply.Private || !strings.Contains(reply.Text(), "try again in") {
			t.Errorf("command %d got %q, private: %v", n+1, reply.Text(), reply.Private)
		}
		c.expectServing()
		return
	}
	t.Error("a hundred commands in a row were all answered")
}
