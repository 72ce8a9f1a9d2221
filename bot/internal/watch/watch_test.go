package watch_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gridjudge/gridjudge/bot/internal/bottest"
	"github.com/gridjudge/gridjudge/internal/discord"
	"github.com/gridjudge/gridjudge/internal/discordtest"
	"github.com/gridjudge/gridjudge/internal/puzzletest"
	"github.com/gridjudge/gridjudge/internal/store"
	"github.com/gridjudge/gridjudge/internal/storetest"
)

const (
	lowerRows, solution   = puzzletest.LowerRows, puzzletest.Solution
	sound, clashing, dead = puzzletest.Sound, puzzletest.Clashing, puzzletest.Dead
	slipped, ambiguous    = puzzletest.Slipped, puzzletest.Ambiguous

	tick, cross = "✅", "❌"
)

type (
	message = discordtest.Message
	channel = discordtest.Channel
)

func opt[Value string | bool | *channel | *discordtest.Role](name string, value Value) discordtest.Option {
	return discordtest.Opt(name, value)
}

// A club is a server with a channel, a private log channel and some members.
type club struct {
	*discordtest.Server
	t          *testing.T
	guild      *discordtest.Guild
	help, log  *channel
	mod        *discordtest.User
	ada, grace *discordtest.User

	database string
	bot      *bottest.Bot
}

func TestMain(m *testing.M) { bottest.Main(m) }

// newClub returns a club whose bot has yet to be started.
func newClub(t *testing.T, database string) *club {
	c := &club{Server: discordtest.Start(t, discordtest.Options{MessageContent: true}), t: t, database: database}
	c.furnish()
	return c
}

func (c *club) furnish() {
	g := c.Guild("club")
	c.guild, c.help, c.log = g, g.Text("help"), g.Text("log")
	c.log.Deny(g.Everyone, discordtest.ViewChannel)
	c.log.Allow(g.BotRole, discordtest.ViewChannel)
	c.mod, c.ada, c.grace = g.Moderator("mod"), g.Member("ada"), g.Member("grace")
	c.log.Allow(c.mod, discordtest.ViewChannel)
}

// neighbour returns another server that has the same bot.
func (c *club) neighbour() *club {
	other := *c
	other.furnish()
	return &other
}

// clubWithoutBot returns a club in which to make history before the bot starts.
func clubWithoutBot(t *testing.T) *club {
	t.Parallel()
	return newClub(t, storetest.SQLite(t))
}

func openClub(t *testing.T) *club {
	c := clubWithoutBot(t)
	c.startBot()
	return c
}

// watching returns a club with a log, in which the help channel is watched.
func watching(t *testing.T, options ...discordtest.Option) *club {
	c := openClub(t)
	c.setUp(options...)
	return c
}

func (c *club) setUp(options ...discordtest.Option) {
	c.t.Helper()
	c.puzzles("log", opt("channel", c.log))
	c.watch(c.help, options...)
}

func (c *club) startBot() {
	c.t.Helper()
	c.bot = bottest.Start(c.t, c.Server, c.database)
}

func (c *club) store() *store.Store {
	c.t.Helper()
	db, err := store.Open(c.database)
	c.must(err)
	c.t.Cleanup(func() { db.Close() })
	return db
}

func (c *club) must(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

// puzzles runs a subcommand as the moderator, whose answer must be private.
func (c *club) puzzles(subcommand string, options ...discordtest.Option) message {
	c.t.Helper()
	answer := c.mod.Run(c.help, "puzzles "+subcommand, options...).Reply()
	if !answer.Private {
		c.t.Errorf("/puzzles %s answered in public", subcommand)
	}
	return answer
}

func (c *club) watch(ch *channel, options ...discordtest.Option) message {
	c.t.Helper()
	return c.puzzles("watch", append(options, opt("channel", ch))...)
}

// drain returns once the bot has dealt with all that has happened in a channel.
// It takes a channel's events in order, and must download a file to read it.
func (c *club) drain(ch *channel) {
	c.t.Helper()
	name := fmt.Sprintf("marker-%d.txt", rand.Uint64())
	c.grace.Post(ch, "", discordtest.TextFile(name, "nothing here"))
	c.Wait("the bot to catch up", func() bool {
		return slices.ContainsFunc(c.Requests(discordtest.Download), func(r discordtest.Request) bool { return strings.HasSuffix(r.Path, name) })
	})
}

// expectIgnored checks that posts have no reaction and no reply, and are still there.
func (c *club) expectIgnored(posts ...message) {
	c.t.Helper()
	for _, post := range posts {
		c.expect(post, "", 0)
	}
}

// expect checks the bot's reaction to a post and its number of replies, once it has finished.
func (c *club) expect(post message, reaction string, replies int) {
	c.t.Helper()
	c.drain(post.Channel)
	now, exists := post.Now()
	if got := strings.Join(now.Reactions, ""); !exists || got != reaction || len(post.Replies()) != replies {
		c.t.Errorf("%q: exists %v, with reaction %q and %d replies; want reaction %q and %d",
			post.Content, exists, got, len(post.Replies()), reaction, replies)
	}
}

func (c *club) says(m message, phrases ...string) {
	c.t.Helper()
	bottest.Says(c.t, m, phrases...)
}

func (c *club) omits(m message, phrases ...string) {
	c.t.Helper()
	bottest.Omits(c.t, m, phrases...)
}

// hides checks that no text, button or unblurred file of m shows a secret.
func (c *club) hides(m message, secret string) {
	c.t.Helper()
	var open []string
	for i, part := range strings.Split(m.Text(), "||") {
		if i%2 == 0 {
			open = append(open, part)
		}
	}
	for _, file := range m.Files {
		if open = append(open, file.Alt); !file.Spoiler {
			open = append(open, string(file.Data))
		}
	}
	for _, button := range m.Buttons {
		open = append(open, button.URL)
	}
	if slices.ContainsFunc(open, func(text string) bool { return strings.Contains(text, secret) }) {
		c.t.Errorf("%q is in the open in:\n%s", secret, m.Text())
	}
}

func (c *club) linkTo(m message) string { return discord.Link(c.guild.ID, m.Channel.ID, m.ID) }

// file returns the contents of the first file with a name, blurred or not.
func (c *club) file(name string, messages ...message) string {
	c.t.Helper()
	for _, m := range messages {
		for _, file := range m.Files {
			if strings.TrimPrefix(file.Name, "SPOILER_") == name {
				return string(file.Data)
			}
		}
	}
	c.t.Errorf("no file is named %s", name)
	return ""
}

// puzzle returns a unique puzzle and its solution.
func puzzle(seed uint64) (givens, answer string) {
	p, s := puzzletest.Unique(rand.New(rand.NewPCG(seed, 1)))
	return p.String(), s.String()
}

func disguised(line string) string {
	return puzzletest.Disguise(rand.New(rand.NewPCG(7, 7)), puzzletest.Sudoku(line)).String()
}

// inRows writes a one-line grid as nine rows.
func inRows(line string) string {
	var rows []string
	for row := range slices.Chunk([]byte(line), 9) {
		rows = append(rows, string(row))
	}
	return strings.Join(rows, "\n")
}
