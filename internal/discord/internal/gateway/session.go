package gateway

import (
	"bufio"
	"context"
	"io"
	"net"
	"net/http"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// closeWait outlasts the second that discordgo sleeps when it closes.
const closeWait = 3 * time.Second

// A session is one discordgo session: one identify, and any number of resumes.
type session struct {
	discord      *discordgo.Session
	intents      discordgo.Intent
	began        time.Time
	disconnected chan struct{}

	// Set by the links that carry the session.
	id, resumeURL  string
	replayingSince atomic.Pointer[time.Time] // nil unless a resume is under way
	stuck          bool
}

func newSession(cfg *Config, shardID int) *session {
	d, _ := discordgo.New("Bot " + cfg.Token) // never fails
	s := &session{discord: d, intents: cfg.Intents(), began: time.Now(), disconnected: make(chan struct{}, 1)}
	d.ShardID, d.ShardCount = shardID, cfg.ShardCount
	d.Identify.Intents = s.intents
	d.Identify.Presence.Status = string(discordgo.StatusOnline)
	d.Compress = false
	d.StateEnabled = false
	d.SyncEvents = true // keeps events in order, on one goroutine
	d.ShouldReconnectOnError = false
	d.LogLevel = discordgo.LogError - 1 // its logs quote tokens and messages
	d.Client = &http.Client{Transport: pipeAddress{}}
	d.AddHandler(func(*discordgo.Session, *discordgo.Disconnect) {
		select {
		case s.disconnected <- struct{}{}:
		default:
		}
	})
	d.AddHandler(s.eventHandler(cfg, shardID))
	return s
}

// stamp adds an event's time of arrival to its type. That also makes discordgo
// pass it on undecoded: its own decoding loses newer fields, and a stray null
// makes it panic on a goroutine where nothing can recover.
func (s *session) stamp(kind string, arrived time.Time) string {
	return strconv.FormatInt(int64(arrived.Sub(s.began)), 10) + " " + kind
}

func (s *session) eventHandler(cfg *Config, shardID int) func(*discordgo.Session, *discordgo.Event) {
	return func(_ *discordgo.Session, e *discordgo.Event) {
		stamp, kind, _ := strings.Cut(e.Type, " ")
		offset, err := strconv.ParseInt(stamp, 10, 64)
		if err != nil {
			return // it was for discordgo alone
		}
		arrived := s.began.Add(time.Duration(offset))
		event := Event{Type: kind, Data: e.RawData, ShardID: shardID, ShardCount: cfg.ShardCount, Arrived: arrived, Since: arrived}
		if lostAt := s.replayingSince.Load(); lostAt != nil {
			event.Since = *lostAt
		}
		if kind == resumedEvent {
			s.replayingSince.Store(nil)
		}
		cfg.Handle(event)
	}
}

func (s *session) resumable() bool { return s.id != "" && !s.stuck }

// open starts the session on one end of an in-memory socket and returns the
// other. The channel yields the result of discordgo's handshake.
func (s *session) open() (*websocket.Conn, <-chan error, error) {
	ours, theirs := net.Pipe()
	s.discord.Dialer = &websocket.Dialer{
		NetDialContext: func(context.Context, string, string) (net.Conn, error) { return theirs, nil },
	}
	select {
	case <-s.disconnected: // discordgo can announce one disconnection twice
	default:
	}
	opened := make(chan error, 1)
	go func() {
		err := s.discord.Open()
		if err != nil {
			theirs.Close()
		}
		opened <- err
	}()
	conn, err := accept(ours)
	if err != nil {
		s.stuck = true
		ours.Close()
	}
	return conn, opened, err
}

// awaitClosed waits, once its socket is closed, until the session can be opened again.
func (s *session) awaitClosed(ctx context.Context, opened <-chan error) {
	if <-opened != nil {
		return
	}
	select {
	case <-s.disconnected:
	case <-ctx.Done():
	case <-time.After(closeWait):
		s.stuck = true
	}
}

// accept answers the WebSocket handshake that arrives on conn.
func accept(conn net.Conn) (*websocket.Conn, error) {
	buffers := bufio.NewReadWriter(bufio.NewReader(conn), bufio.NewWriter(conn))
	req, err := http.ReadRequest(buffers.Reader)
	if err != nil {
		return nil, err
	}
	upgrader := websocket.Upgrader{Error: func(http.ResponseWriter, *http.Request, int, error) {}}
	return upgrader.Upgrade(hijacker{conn: conn, buffers: buffers}, req, nil)
}

// A hijacker is a response writer that is good only for giving up its connection.
type hijacker struct {
	http.ResponseWriter
	conn    net.Conn
	buffers *bufio.ReadWriter
}

func (h hijacker) Hijack() (net.Conn, *bufio.ReadWriter, error) { return h.conn, h.buffers, nil }

// pipeAddress answers a session's only HTTP request, for the gateway's
// address. Any will do, as the session's dialer ignores it.
type pipeAddress struct{}

func (pipeAddress) RoundTrip(*http.Request) (*http.Response, error) {
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(strings.NewReader(`{"url":"ws://pipe"}`))}, nil
}
