// Package discordtest is a strict Discord on a loopback port: gateway, REST and
// CDN. A test builds servers and members, has them act, and reads what the bot
// did. Any request that Discord's rules forbid fails the test.
//
//	d := discordtest.Start(t, discordtest.Options{})
//	club := d.Guild("Puzzle club")
//	help, ada := club.Text("help"), club.Member("ada")
//	// Start the bot with d.URL and d.Token, or call d.Serve.
//	d.WaitReady()
//	card := ada.Run(help, "sudoku", discordtest.Opt("grid", text)).Reply()
//	hint := ada.Press(card, "Hint").Reply()
//
// It shares no code with the bot or with discordgo, so that it can't share
// their mistakes. All methods are safe for concurrent use, but those that wait
// end the test on a time-out and so belong on the test's own goroutine.
package discordtest

import (
	"cmp"
	"fmt"
	"net/http/httptest"
	"strconv"
	"sync"
	"time"
)

// T is the part of [testing.TB] that this package needs. Programs get one from [Drive].
type T interface {
	Helper()
	Errorf(format string, args ...any)
	Fatalf(format string, args ...any)
	Cleanup(func())
	TempDir() string
}

// Options describe the application and its gateway. The zero value is a new
// application with every portal switch off, on one shard.
type Options struct {
	MessageContent bool // the portal's Message Content switch
	UserInstall    bool // the portal's User Install switch

	Shards         int           // the recommended count; default 1
	MaxConcurrency int           // identifies allowed per 5 s; default 1
	PaceIdentifies bool          // answer identifies beyond that with op 9
	IdentifiesUsed int           // how many of today's 1,000 are already spent
	Heartbeat      time.Duration // default 41.25 s

	AckWindow time.Duration // the time allowed for a first response; default 3 s
	Patience  time.Duration // how long any wait may take; default 30 s

	// Lean suits load runs: no schema check, no request log, and an interaction
	// is forgotten once it has its reply.
	Lean bool
}

// A Server is one Discord with one application in it.
type Server struct {
	URL   string // for DISCORD_API_URL
	Token string // for DISCORD_TOKEN
	AppID string
	Bot   *User

	t      T
	opts   Options
	origin string
	closed chan struct{}
	broken chan struct{} // closed at the first violation, to end waits early

	mu           sync.Mutex
	changed      signal
	lastID       uint64
	guilds       []*Guild
	users        map[string]*User
	channels     map[string]*Channel
	messages     map[string]*Message
	nonces       map[string]*Message
	files        map[string]File
	linkAge      int
	commands     map[string][]Command // by guild; "" holds the global ones
	interactions map[string]*Interaction
	requests     []*Request
	inFlight     int
	lastRequest  time.Time
	interceptors []*interceptor
	revoked      bool
	gateway      gateway
}

// Start runs a Discord until the test ends.
func Start(t T, opts Options) *Server {
	t.Helper()
	opts.Shards = cmp.Or(opts.Shards, 1)
	opts.MaxConcurrency = cmp.Or(opts.MaxConcurrency, 1)
	opts.Heartbeat = cmp.Or(opts.Heartbeat, 41250*time.Millisecond)
	opts.AckWindow = cmp.Or(opts.AckWindow, 3*time.Second)
	opts.Patience = cmp.Or(opts.Patience, 30*time.Second)
	s := &Server{
		Token:        "bG9vcGJhY2s.Gtest0.loopback-bot-token-for-tests-only",
		t:            t,
		opts:         opts,
		closed:       make(chan struct{}),
		broken:       make(chan struct{}),
		users:        map[string]*User{},
		channels:     map[string]*Channel{},
		messages:     map[string]*Message{},
		nonces:       map[string]*Message{},
		files:        map[string]File{},
		commands:     map[string][]Command{},
		interactions: map[string]*Interaction{},
	}
	s.Bot = s.newUser("gridjudge", botAccount)
	s.AppID = s.Bot.ID
	web := httptest.NewUnstartedServer(s.handler())
	s.origin = "http://" + web.Listener.Addr().String()
	s.URL = s.origin + "/api"
	web.Start()
	t.Cleanup(func() {
		close(s.closed)
		s.Cut()
		web.Close()
	})
	return s
}

// change locks the server. The function that it returns wakes waiters and unlocks.
func (s *Server) change() (done func()) {
	s.mu.Lock()
	return func() {
		s.changed.fire()
		s.mu.Unlock()
	}
}

func (s *Server) read() (done func()) {
	s.mu.Lock()
	return s.mu.Unlock
}

// violate fails the test for something that the bot must never do. The caller holds the lock.
func (s *Server) violate(format string, args ...any) {
	if isClosed(s.closed) {
		return
	}
	s.t.Errorf("Discord's rules are broken: %s", fmt.Sprintf(format, args...))
	if !isClosed(s.broken) {
		close(s.broken)
	}
}

func isClosed(c <-chan struct{}) bool {
	select {
	case <-c:
		return true
	default:
		return false
	}
}

const discordEpoch = 1420070400000

// newID returns a snowflake for now that is above all earlier ones.
func (s *Server) newID() string { return s.idAt(time.Time{}) }

// idAt returns a fresh snowflake for a past moment, or for now if at is zero.
func (s *Server) idAt(at time.Time) string {
	s.lastID = max(s.lastID+1, snowflake(time.Now()))
	if at.IsZero() {
		return strconv.FormatUint(s.lastID, 10)
	}
	return strconv.FormatUint(snowflake(at)|uint64(len(s.messages)+len(s.channels)), 10)
}

func snowflake(at time.Time) uint64 { return uint64(at.UnixMilli()-discordEpoch) << 22 }

func number(id string) uint64 {
	n, _ := strconv.ParseUint(id, 10, 64)
	return n
}

func timeOf(id string) time.Time { return time.UnixMilli(int64(number(id)>>22) + discordEpoch) }

func stamp(at time.Time) string { return at.UTC().Format("2006-01-02T15:04:05.000000-07:00") }

// An object is JSON on its way to the bot.
type object = map[string]any

// each converts a list, giving [] rather than null for an empty one.
func each[From, To any](list []From, convert func(From) To) []To {
	out := make([]To, len(list))
	for i, item := range list {
		out[i] = convert(item)
	}
	return out
}

// where returns the items that pass.
func where[Item any](list []Item, pass func(Item) bool) []Item {
	var out []Item
	for _, item := range list {
		if pass(item) {
			out = append(out, item)
		}
	}
	return out
}
