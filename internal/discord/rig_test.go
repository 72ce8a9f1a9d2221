package discord_test

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"log/slog"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/prometheus/client_golang/prometheus"

	"github.com/gridjudge/gridjudge/internal/discord"
	"github.com/gridjudge/gridjudge/internal/discordtest"
)

const (
	testIdentifyGap = 300 * time.Millisecond
	patience        = 30 * time.Second
)

func TestMain(m *testing.M) {
	// These tests mostly wait, so many more can run at once than there are cores.
	if err := flag.Set("test.parallel", "32"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// A rig is a client, a loopback Discord with one server, and a handler that
// records what it is given.
type rig struct {
	*discordtest.Server
	t      *testing.T
	club   *discordtest.Guild
	help   *discordtest.Channel
	ada    *discordtest.User
	client *discord.Client

	// Set these before calling start.
	interact  func(context.Context, *discord.Interaction) (discord.Response, error)
	onMessage func(context.Context, *discord.Message) error

	registry *prometheus.Registry
	stop     context.CancelFunc
	exited   chan struct{}
	exit     error

	mu       sync.Mutex
	log      bytes.Buffer
	events   []string
	messages map[string]*discord.Message
}

func newRig(t *testing.T, options discordtest.Options, configure ...func(*discord.Config)) *rig {
	t.Helper()
	t.Parallel()
	r := &rig{Server: discordtest.Start(t, options), t: t, registry: prometheus.NewRegistry(), messages: map[string]*discord.Message{}}
	r.club = r.Guild("club")
	r.help, r.ada = r.club.Text("help"), r.club.Member("ada")
	r.interact = echo
	cfg := discord.Config{
		Token: r.Token, APIURL: r.URL, Metrics: r.registry,
		Log: slog.New(slog.NewTextHandler(r, &slog.HandlerOptions{Level: slog.LevelDebug})),
	}
	for _, change := range configure {
		change(&cfg)
	}
	var err error
	if r.client, err = discord.New(cfg); err != nil {
		t.Fatal(err)
	}
	r.client.Hurry(testIdentifyGap, 2*time.Second)
	return r
}

// connected returns a started rig that can read messages.
func connected(t *testing.T) *rig {
	t.Helper()
	return newRig(t, discordtest.Options{MessageContent: true}).start()
}

func echo(_ context.Context, in *discord.Interaction) (discord.Response, error) {
	text, _ := in.StringOption("text")
	return say("echo " + text), nil
}

func say(text string) discord.Response { return discord.Response{Reply: discord.Reply{Content: text}} }

func commands() []discord.Command {
	type option = discordgo.ApplicationCommandOption
	return []discord.Command{
		{ApplicationCommand: discordgo.ApplicationCommand{Name: "do", Description: "Do it", Options: []*option{
			{Type: discordgo.ApplicationCommandOptionString, Name: "text", Description: "Text"},
			{Type: discordgo.ApplicationCommandOptionBoolean, Name: "flag", Description: "Flag"},
			{Type: discordgo.ApplicationCommandOptionAttachment, Name: "file", Description: "File"},
		}}},
		{ApplicationCommand: discordgo.ApplicationCommand{Name: "Look", Type: discordgo.MessageApplicationCommand}},
		{GuildOnly: true, ApplicationCommand: discordgo.ApplicationCommand{Name: "admin", Description: "Settings", Options: []*option{
			{Type: discordgo.ApplicationCommandOptionSubCommand, Name: "set", Description: "Set", Options: []*option{
				{Type: discordgo.ApplicationCommandOptionChannel, Name: "channel", Description: "Channel", Required: true},
				{Type: discordgo.ApplicationCommandOptionRole, Name: "role", Description: "Role"},
			}},
		}}},
	}
}

// launch runs the client without waiting for it to connect.
func (r *rig) launch() {
	ctx, stop := context.WithCancel(context.Background())
	r.stop, r.exited = stop, make(chan struct{})
	go func() {
		defer close(r.exited)
		r.exit = r.client.Run(ctx, r)
	}()
	r.t.Cleanup(func() {
		stop()
		<-r.exited
		if strings.Contains(r.logged(), r.Token) {
			r.t.Error("the log holds the bot token")
		}
		if r.t.Failed() {
			r.t.Logf("events: %q\nlog:\n%s", r.seen(""), r.logged())
		}
	})
}

func (r *rig) start() *rig {
	r.t.Helper()
	r.must(r.client.RegisterCommands(r.t.Context(), commands()))
	r.launch()
	r.awaitEvent("joined " + r.club.ID)
	return r
}

func (r *rig) awaitExit() error {
	r.t.Helper()
	select {
	case <-r.exited:
	case <-time.After(patience):
		r.t.Fatal("the client is still running")
	}
	return r.exit
}

func (r *rig) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

// until waits for a change in the client, which the loopback Discord cannot see.
func (r *rig) until(what string, done func() bool) {
	r.t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			r.t.Fatalf("timed out waiting for %s", what)
		}
	}
}

func (r *rig) awaitEvent(event string) {
	r.t.Helper()
	r.until(event, func() bool { return slices.Contains(r.seen(""), event) })
}

// received waits for a message to reach the handler, and returns it as it came.
func (r *rig) received(m discordtest.Message) *discord.Message {
	r.t.Helper()
	r.awaitEvent("created " + m.ID)
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.messages[m.ID]
}

// catchUp waits until the client has taken in every event so far.
func (r *rig) catchUp() {
	r.t.Helper()
	r.received(r.ada.Post(r.club.Text("marker"), "marker"))
}

func (r *rig) do(u *discordtest.User, text string) *discordtest.Interaction {
	return u.Run(r.help, "do", discordtest.Opt("text", text))
}

// count sums a counter over its labels.
func (r *rig) count(name string) (total int) {
	families, err := r.registry.Gather()
	r.must(err)
	for _, family := range families {
		if family.GetName() == name {
			for _, m := range family.GetMetric() {
				total += int(m.GetCounter().GetValue())
			}
		}
	}
	return total
}

func (r *rig) Write(p []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.log.Write(p)
}

func (r *rig) logged() string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.log.String()
}

func (r *rig) seen(prefix string) []string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(r.events), func(e string) bool { return !strings.HasPrefix(e, prefix) })
}

func (r *rig) note(event string) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.events = append(r.events, event)
	return nil
}

func (r *rig) Interact(ctx context.Context, in *discord.Interaction) (discord.Response, error) {
	return r.interact(ctx, in)
}

func (r *rig) MessageCreated(ctx context.Context, m *discord.Message) error {
	if r.onMessage != nil {
		if err := r.onMessage(ctx, m); err != nil {
			return err
		}
	}
	r.mu.Lock()
	r.messages[m.ID] = m
	r.mu.Unlock()
	return r.note("created " + m.ID)
}

func (r *rig) MessageUpdated(_ context.Context, m *discord.Message) error {
	return r.note(fmt.Sprintf("updated %s %q edited=%t", m.ID, m.Content, !m.EditedTimestamp.IsZero()))
}

func (r *rig) MessagesDeleted(_ context.Context, d discord.Deletion) error {
	return r.note("deleted " + strings.Join(d.MessageIDs, " "))
}

func (r *rig) ChannelDeleted(_ context.Context, ch discord.Channel) error {
	return r.note("channel deleted " + ch.ID)
}

func (r *rig) ShardReady(_ context.Context, s discord.Shard, guildIDs []string) error {
	return r.note(fmt.Sprintf("ready %d/%d %v", s.ID, s.Count, guildIDs))
}

func (r *rig) GuildJoined(_ context.Context, id string) error  { return r.note("joined " + id) }
func (r *rig) GuildRemoved(_ context.Context, id string) error { return r.note("removed " + id) }

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

func contains(t *testing.T, what, got, want string) {
	t.Helper()
	if !strings.Contains(got, want) {
		t.Errorf("%s = %q, want it to contain %q", what, got, want)
	}
}

func is(t *testing.T, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Errorf("error = %v, want %v", err, want)
	}
}

func (r *rig) hasLogged(text string) bool { return strings.Contains(r.logged(), text) }
