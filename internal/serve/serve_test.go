package serve_test

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/gridjudge/gridjudge/internal/discordtest"
	"github.com/gridjudge/gridjudge/internal/serve"
)

// A run is the service, started against a loopback Discord.
type run struct {
	t       *testing.T
	logPath string
	stop    context.CancelFunc
	exit    chan error
}

func start(t *testing.T, d *discordtest.Server, environ ...string) *run {
	t.Helper()
	dir := t.TempDir()
	settings, err := load(t, "", append([]string{
		"DISCORD_TOKEN=" + d.Token, "DISCORD_API_URL=" + d.URL, "METRICS_ADDR=127.0.0.1:0", "DATABASE_URL=" + filepath.Join(dir, "test.db"),
	}, environ...)...)
	if err != nil {
		t.Fatal(err)
	}
	log, err := os.Create(filepath.Join(dir, "log"))
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	r := &run{t: t, logPath: log.Name(), stop: stop, exit: make(chan error, 1)}
	go func() {
		r.exit <- serve.Run(ctx, settings, "v1.2.3", log)
		log.Close()
		close(r.exit)
	}()
	t.Cleanup(func() {
		if err := <-r.exit; err != nil {
			t.Error(err)
		}
	})
	return r
}

func (r *run) await(what string, done func() bool) {
	r.t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !done(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			r.t.Fatalf("timed out waiting for %s", what)
		}
	}
}

// logged waits for a log line with a key, and returns its value.
func (r *run) logged(key string) (value string) {
	r.t.Helper()
	r.await("a log line with "+key, func() bool {
		text, err := os.ReadFile(r.logPath)
		for line := range strings.Lines(string(text)) {
			var fields map[string]json.RawMessage
			if json.Unmarshal([]byte(line), &fields) == nil && json.Unmarshal(fields[key], &value) == nil {
				return true
			}
		}
		return err != nil
	})
	return value
}

// awaitPage waits until the monitor answers with a status and some text.
func (r *run) awaitPage(path string, status int, text string) {
	r.t.Helper()
	address := "http://" + r.logged("address") + path
	r.await(path+" to say "+text, func() bool {
		resp, err := http.Get(address)
		if err != nil {
			return false
		}
		defer resp.Body.Close()
		body, err := io.ReadAll(resp.Body)
		return err == nil && resp.StatusCode == status && strings.Contains(string(body), text)
	})
}

func playTicTacToe(t *testing.T, club *discordtest.Guild) {
	t.Helper()
	card := club.Member("ada").Run(club.Text("help"), "ttt", discordtest.Opt("grid", "XO./.X./...")).Reply()
	if !strings.HasPrefix(card.Title(), "Valid") {
		t.Errorf("reply %q, want a verdict", card.Text())
	}
}

func TestServesReportsAndStops(t *testing.T) {
	t.Parallel()
	d := discordtest.Start(t, discordtest.Options{})
	club := d.Guild("club")
	r := start(t, d)
	r.awaitPage("/readyz", http.StatusOK, "ok")
	if invite := r.logged("invite"); !strings.Contains(invite, "client_id="+d.AppID) || !strings.HasSuffix(invite, "permissions=274878024768") {
		t.Errorf("invite link = %s", invite)
	}
	playTicTacToe(t, club)
	for _, metric := range []string{`interactions_total{outcome="answered"} 1`, `build_info{version="v1.2.3"} 1`, "database_up 1", "shards_connected 1"} {
		r.awaitPage("/metrics", http.StatusOK, "gridjudge_"+metric)
	}

	d.PlanHandshakes(discordtest.Handshake{Silent: true})
	d.Cut()
	r.awaitPage("/readyz", http.StatusServiceUnavailable, "shard")
	r.awaitPage("/healthz", http.StatusOK, "ok")
	r.stop()
	if err := <-r.exit; err != nil {
		t.Error(err)
	}
}

func TestServesWithoutItsDatabase(t *testing.T) {
	t.Parallel()
	d := discordtest.Start(t, discordtest.Options{})
	club := d.Guild("club")
	r := start(t, d, "DATABASE_URL="+t.TempDir()) // a folder is no database
	r.awaitPage("/readyz", http.StatusOK, "ok")
	r.awaitPage("/metrics", http.StatusOK, "gridjudge_database_up 0")
	playTicTacToe(t, club)
}

func TestRefusedRegistrationLeavesTheBotUpButNotReady(t *testing.T) {
	t.Parallel()
	d := discordtest.Start(t, discordtest.Options{})
	d.Fail(discordtest.PutCommands, 1, discordtest.Fault{Status: http.StatusBadRequest, Code: 30034})
	r := start(t, d)
	r.logged("retry_in")
	r.awaitPage("/readyz", http.StatusServiceUnavailable, "not registered")
}

func TestStartUpErrorSaysWhatToChange(t *testing.T) {
	t.Parallel()
	for setting, want := range map[string]string{
		"DISCORD_TOKEN=revoked":  "Reset Token",
		"DISCORD_API_URL=proxy":  "DISCORD_API_URL must be",
		"METRICS_ADDR=9090":      "METRICS_ADDR must be",
		"SHARD_IDS=1":            "SHARD_IDS must be",
		"DATABASE_URL=mysql://x": "DATABASE_URL",
	} {
		d := discordtest.Start(t, discordtest.Options{})
		if err := <-start(t, d, setting).exit; err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: error %v, want %q", setting, err, want)
		}
	}
}
