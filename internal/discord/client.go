// Package discord is a discordgo session made safe to leave running: events
// come in to a [Handler], and requests go out through a [Client]. It knows
// nothing of puzzles.
package discord

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/gridjudge/gridjudge/internal/discord/internal/rest"
)

const defaultAPIURL = "https://discord.com/api"

// Config is what a [Client] needs. Only Token is required.
type Config struct {
	// Token is the bot token, without "Bot " before it.
	Token string
	// APIURL replaces https://discord.com/api on every route.
	APIURL string
	// ShardCount is the number of shards in all processes together. Zero
	// means the number that Discord recommends.
	ShardCount int
	// ShardIDs are the shards that this process runs. Empty means all.
	ShardIDs []int
	// Pacer spaces identifies among processes that share the token.
	Pacer Pacer
	// Version is the bot's version, as told to Discord.
	Version string
	Log     *slog.Logger
	Metrics prometheus.Registerer
}

// A Pacer hands out turns to identify.
type Pacer interface {
	// ReserveIdentify books the bucket's next turn, which keeps any later
	// one at least gap away, and returns how long it is until then.
	ReserveIdentify(ctx context.Context, bucket int, gap time.Duration) (wait time.Duration, err error)
}

// A Client is the bot's connection to Discord. It is safe for concurrent use.
// Every request has a deadline, keeps to the rate limits, and is retried a few
// times where that cannot post twice.
type Client struct {
	cfg       Config
	tuning    tuning
	log       *slog.Logger
	metrics   *metrics
	rest      *rest.Client
	files     *downloader
	directory *directory

	application   atomic.Pointer[Application]
	userID        atomic.Pointer[string]
	connected     chan struct{}
	markConnected func()
	// shards counts this process's shards, and shardsUp the connected ones.
	shards, shardsUp atomic.Int64
}

// New returns a client that is not yet connected. Requests work without Run.
func New(cfg Config) (*Client, error) {
	api, err := url.Parse(strings.TrimRight(cmp.Or(cfg.APIURL, defaultAPIURL), "/"))
	if err != nil || api.Host == "" || (api.Scheme != "http" && api.Scheme != "https") {
		return nil, fmt.Errorf("DISCORD_API_URL must be an address like %s", defaultAPIURL)
	}
	userAgent := "DiscordBot (https://github.com/gridjudge/gridjudge, " + cmp.Or(cfg.Version, "dev") + ")"
	metrics := newMetrics(cfg.Metrics)
	connected := make(chan struct{})
	return &Client{
		connected:     connected,
		markConnected: sync.OnceFunc(func() { close(connected) }),
		cfg:           cfg,
		tuning:        defaultTuning(),
		log:           cmp.Or(cfg.Log, slog.New(slog.DiscardHandler)),
		metrics:       metrics,
		rest:          rest.New(rest.Config{BaseURL: api.String(), Token: cfg.Token, UserAgent: userAgent, Observe: metrics.countRequest}),
		files:         newDownloader(api, userAgent),
		directory:     newDirectory(),
	}, nil
}

// Connected is closed once the first shard has connected.
func (c *Client) Connected() <-chan struct{} { return c.connected }

// Ready reports whether every shard of this process is connected.
func (c *Client) Ready() bool {
	shards := c.shards.Load()
	return shards > 0 && c.shardsUp.Load() == shards
}

// UserID returns the bot's own user id. It is known before any event arrives.
func (c *Client) UserID() string {
	if id := c.userID.Load(); id != nil {
		return *id
	}
	return ""
}

// Unpause lets requests that were paused in a server's channels be tried again.
func (c *Client) Unpause(guildID string) {
	c.rest.Unpause(func(channelID string) bool {
		// A channel that the bot cannot even look up may be this server's.
		ch, known := c.directory.channel(channelID)
		return !known || ch.guild.String() == guildID
	})
}

// do makes a request, letting other handlers work meanwhile.
func (c *Client) do(ctx context.Context, r rest.Request) ([]byte, error) {
	defer Waiting(ctx)()
	return c.rest.Do(ctx, r)
}

// call makes a request whose answer is of no interest.
func (c *Client) call(ctx context.Context, r rest.Request) error {
	_, err := c.do(ctx, r)
	return err
}

// fetch makes a request, a GET unless it says otherwise, and decodes the answer.
func fetch[T any](ctx context.Context, c *Client, r rest.Request) (T, error) {
	var answer T
	r.Method = cmp.Or(r.Method, http.MethodGet)
	body, err := c.do(ctx, r)
	if err != nil {
		return answer, err
	}
	if err := json.Unmarshal(body, &answer); err != nil {
		return answer, fmt.Errorf("%s: unreadable answer: %w", r.Route, err)
	}
	return answer, nil
}
