package bot_test

import (
	"context"
	"log/slog"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridjudge/gridjudge/bot"
	"github.com/gridjudge/gridjudge/internal/discord"
	"github.com/gridjudge/gridjudge/internal/discordtest"
	"github.com/gridjudge/gridjudge/internal/store"
)

const (
	lowerRows = "6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"

	sound     = "53..7...." + lowerRows
	clashing  = "83..7...." + lowerRows
	dead      = "531.7...." + lowerRows
	slipped   = "53+1.7...." + lowerRows
	ambiguous = "........." + lowerRows
	solution  = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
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
	log := slog.New(slog.NewTextHandler(t.Output(), &slog.HandlerOptions{Level: slog.LevelWarn}))
	client, err := discord.New(discord.Config{Token: c.Token, APIURL: c.URL, Log: log})
	if err != nil {
		t.Fatal(err)
	}
	db, err := store.Open(filepath.Join(t.TempDir(), "gridjudge.db"))
	if err != nil {
		t.Fatal(err)
	}
	b := bot.New(bot.Config{Client: client, Store: db, Log: log})
	if err := client.RegisterCommands(t.Context(), b.Commands()); err != nil {
		t.Fatal(err)
	}

	ctx, cancel := context.WithCancel(context.Background())
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		defer db.Close()
		if err := client.Run(ctx, b); err != nil {
			t.Error(err)
		}
	}()
	c.stopBot = func() { cancel(); <-stopped }
	t.Cleanup(c.stopBot)
	c.WaitReady()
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

func wantText(t *testing.T, m discordtest.Message, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(m.Text(), part) {
			t.Errorf("no %q in:\n%s", part, m.Text())
		}
	}
}

func wantNoText(t *testing.T, m discordtest.Message, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if strings.Contains(m.Text(), part) {
			t.Errorf("%q in:\n%s", part, m.Text())
		}
	}
}
