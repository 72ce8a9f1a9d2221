// Package bottest runs the bot inside a test, against a loopback Discord.
package bottest

import (
	"context"
	"flag"
	"io"
	"log/slog"
	"strings"
	"sync"
	"testing"

	"github.com/gridjudge/gridjudge/bot"
	"github.com/gridjudge/gridjudge/internal/discord"
	"github.com/gridjudge/gridjudge/internal/discordtest"
	"github.com/gridjudge/gridjudge/internal/store"
)

// Main runs a package's tests many at a time, as they mostly wait. A -parallel
// flag still has the last word.
func Main(m *testing.M) {
	if err := flag.Set("test.parallel", "16"); err != nil {
		panic(err)
	}
	m.Run()
}

// A Bot is a running bot. It shares only its database with any other.
type Bot struct {
	// Stop returns once the bot has stopped. The end of the test calls it too.
	Stop func()

	mu  sync.Mutex
	log strings.Builder
}

// Start runs a bot, and returns once it is ready.
func Start(t *testing.T, d *discordtest.Server, database string) *Bot {
	t.Helper()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	b := &Bot{}
	log := slog.New(slog.NewTextHandler(io.MultiWriter(t.Output(), logWriter{b}), &slog.HandlerOptions{Level: slog.LevelDebug}))
	client, err := discord.New(discord.Config{Token: d.Token, APIURL: d.URL, Log: log})
	must(err)
	db, err := store.Open(database)
	must(err)
	handler := bot.New(bot.Config{Client: client, Store: db, Log: log})
	must(client.RegisterCommands(t.Context(), handler.Commands()))

	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	for _, run := range []func(context.Context) error{handler.Run, func(ctx context.Context) error { return client.Run(ctx, handler) }} {
		running.Go(func() {
			if err := run(ctx); err != nil {
				t.Error(err)
			}
		})
	}
	b.Stop = func() { cancel(); running.Wait(); _ = db.Close() }
	t.Cleanup(b.Stop)
	<-client.Connected()
	d.WaitReady()
	return b
}

// Log returns all that the bot has logged, down to the debug level.
func (b *Bot) Log() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.log.String()
}

type logWriter struct{ *Bot }

func (w logWriter) Write(line []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.log.Write(line)
}

// Says checks that a message has every phrase, and pings nobody.
func Says(t *testing.T, m discordtest.Message, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(m.Text(), phrase) {
			t.Errorf("%q is missing from:\n%s", phrase, m.Text())
		}
	}
	if len(m.Pings) > 0 {
		t.Errorf("it pings %v:\n%s", m.Pings, m.Text())
	}
}

// Omits checks that a message has none of the phrases.
func Omits(t *testing.T, m discordtest.Message, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if strings.Contains(m.Text(), phrase) {
			t.Errorf("%q should not be in:\n%s", phrase, m.Text())
		}
	}
}
