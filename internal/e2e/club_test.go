package e2e_test

import (
	"flag"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/gridjudge/gridjudge/internal/discordtest"
	"github.com/gridjudge/gridjudge/internal/puzzletest"
)

func TestMain(m *testing.M) {
	// These tests mostly wait out Discord's pauses, so more can run than there are cores.
	if err := flag.Set("test.parallel", "12"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// heavy marks a test that takes long or keeps the processor busy.
func heavy(t *testing.T) {
	if testing.Short() {
		t.Skip("too heavy for -short")
	}
}

const (
	validGrid   = puzzletest.Sound
	invalidGrid = puzzletest.Clashing
	tick        = "✅"
)

// A club is a guild with a channel for commands and a moderator.
type club struct {
	*discordtest.Guild
	t         *testing.T
	d         *discordtest.Server
	help      *discordtest.Channel
	moderator *discordtest.User
}

func newClub(t *testing.T, d *discordtest.Server) club {
	g := d.Guild("Puzzle club")
	return club{Guild: g, t: t, d: d, help: g.Text("help"), moderator: g.Moderator("moderator")}
}

// open starts a Discord with one club in it, and the bot, and waits until it is ready.
func open(t *testing.T, opts discordtest.Options, env ...string) (club, *discordtest.Process) {
	t.Helper()
	c := newClub(t, discordtest.Start(t, opts))
	bot := c.d.Serve(env...)
	c.d.WaitReady()
	return c, bot
}

// ask has a new member run /sudoku, so that no member's allowance runs out.
func (c club) ask(options ...discordtest.Option) *discordtest.Interaction {
	c.t.Helper()
	if len(options) == 0 {
		options = append(options, discordtest.Opt("grid", validGrid))
	}
	return c.Member("member").Run(c.help, "sudoku", options...)
}

func (c club) expectServing() {
	c.t.Helper()
	expectValid(c.t, c.ask().Reply())
}

// watch makes a watched channel.
func (c club) watch(onFail string) *discordtest.Channel {
	c.t.Helper()
	channel := c.Text(onFail)
	c.moderator.Run(c.help, "puzzles watch", discordtest.Opt("channel", channel), discordtest.Opt("on-fail", onFail)).Reply()
	return channel
}

// log makes the log channel.
func (c club) log() *discordtest.Channel {
	c.t.Helper()
	channel := c.Text("log")
	c.moderator.Run(c.help, "puzzles log", discordtest.Opt("channel", channel)).Reply()
	return channel
}

func (c club) post(channel *discordtest.Channel, text string) discordtest.Message {
	return c.Member("member").Post(channel, text)
}

// catchUp returns once the bot has dealt with all earlier posts in a watched
// channel, which it takes in order.
func (c club) catchUp(channel *discordtest.Channel) {
	c.t.Helper()
	c.post(channel, "XO.\n.X.\n..O").WaitReaction(tick)
}

func slowFile(text string, delay time.Duration) discordtest.File {
	return discordtest.File{Name: "grid.txt", Data: []byte(text), Delay: delay}
}

func expectValid(t *testing.T, reply discordtest.Message) {
	t.Helper()
	if !strings.HasPrefix(reply.Title(), "Valid") {
		t.Errorf("the reply is %q; want a valid board's card", reply.Text())
	}
}

// expectFailure checks that the bot exits with an error whose last words say what to change.
func expectFailure(t *testing.T, bot *discordtest.Process, advice string) {
	t.Helper()
	code := bot.WaitExit()
	_, message, _ := strings.Cut(bot.Log(), "gridjudge: ")
	if code <= 0 || !strings.Contains(message, advice) {
		t.Errorf("exit code %d with %q; want a failure that mentions %q", code, message, advice)
	}
}

// A monitor is the address of a bot's metrics and health checks.
type monitor string

func newMonitor(t *testing.T) monitor {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	return monitor(listener.Addr().String())
}

func (m monitor) setting() string { return "METRICS_ADDR=" + string(m) }

// get returns status 0 if nothing answers.
func (m monitor) get(path string) (status int, body string) {
	response, err := http.Get(fmt.Sprintf("http://%s%s", m, path))
	if err != nil {
		return 0, ""
	}
	defer response.Body.Close()
	data, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(data)
}

// value returns a series such as `gridjudge_interactions_total{outcome="busy"}`, or -1.
func (m monitor) value(series string) float64 {
	_, page := m.get("/metrics")
	for line := range strings.Lines(page) {
		if text, ok := strings.CutPrefix(line, series+" "); ok {
			value, _ := strconv.ParseFloat(strings.TrimSpace(text), 64)
			return value
		}
	}
	return -1
}
