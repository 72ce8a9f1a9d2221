package bot_test

import (
	"testing"

	"github.com/gridjudge/gridjudge/bot/internal/bottest"
	"github.com/gridjudge/gridjudge/internal/discordtest"
	"github.com/gridjudge/gridjudge/internal/puzzletest"
	"github.com/gridjudge/gridjudge/internal/storetest"
)

const (
	lowerRows, solution   = puzzletest.LowerRows, puzzletest.Solution
	sound, clashing, dead = puzzletest.Sound, puzzletest.Clashing, puzzletest.Dead
	slipped, ambiguous    = puzzletest.Slipped, puzzletest.Ambiguous
)

// A club is a server with the bot running, a channel and a member.
type club struct {
	*discordtest.Server
	guild   *discordtest.Guild
	channel *discordtest.Channel
	member  *discordtest.User
	// bystander presses the buttons of cards that others asked for.
	bystander *discordtest.User
	stopBot   func()
}

func openClub(t *testing.T, opts discordtest.Options) *club {
	t.Helper()
	t.Parallel()
	c := &club{Server: discordtest.Start(t, opts)}
	c.guild = c.Guild("club")
	c.channel, c.member = c.guild.Text("help"), c.guild.Member("player")
	c.bystander = c.guild.Member("bystander")
	c.startBot(t)
	return c
}

// startBot runs a bot that shares nothing with any earlier one.
func (c *club) startBot(t *testing.T) {
	t.Helper()
	c.stopBot = bottest.Start(t, c.Server, storetest.SQLite(t)).Stop
}

// sudoku runs /sudoku as a new member, whom no rate limit has seen yet.
func (c *club) sudoku(text string, options ...discordtest.Option) discordtest.Message {
	options = append(options, discordtest.Opt("grid", text))
	return c.guild.Member("poster").Run(c.channel, "sudoku", options...).Reply()
}

func (c *club) sudokuFile(file discordtest.File) discordtest.Message {
	return c.member.Run(c.channel, "sudoku", discordtest.Opt("file", file)).Reply()
}

// press has the bystander press a button, and checks that only they see the answer.
func (c *club) press(t *testing.T, m discordtest.Message, label string) discordtest.Message {
	t.Helper()
	answer := c.bystander.Press(m, label).Reply()
	if !answer.Private {
		t.Errorf("%q was answered in public: %s", label, answer.Text())
	}
	return answer
}
