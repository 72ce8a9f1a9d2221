package gateway

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"time"

	"github.com/gorilla/websocket"
)

const (
	// goodbyeWait bounds the closing handshake on each side of a link.
	goodbyeWait = 500 * time.Millisecond
	// maxFrame is far more than the largest server's description.
	maxFrame = 64 << 20
)

// A link is one connection to Discord, relayed to a session:
//
//	Discord <-- remote --> link <-- local, in memory --> discordgo
//
// Standing between them, it learns the close codes that discordgo swallows,
// and keeps from it the frames that it mishandles: see [link.screen].
type link struct {
	cfg      *Config
	session  *session
	patience time.Duration // for each step of the handshake
	onUp     func(resumed bool)

	remote, local *websocket.Conn
	ackWithin     time.Duration

	greeted    bool // Hello came, so the session has identified or resumed
	dispatched bool // an event came, so discordgo has left its handshake
	up         bool // READY or RESUMED came
}

// run carries the session until the connection ends, and returns why it did.
func (l *link) run(ctx context.Context, address string) error {
	var err error
	if l.remote, err = dial(ctx, address, l.patience); err != nil {
		return err
	}
	defer l.remote.Close()
	var opened <-chan error
	if l.local, opened, err = l.session.open(); err != nil {
		return err
	}
	go l.relayUp()
	stop := context.AfterFunc(ctx, l.sayGoodbye)
	err = l.relayDown()
	if stop() {
		sendClose(l.remote, closeToResume)
	} else {
		err = context.Cause(ctx)
	}
	l.remote.Close()
	lostAt := time.Now()

	// The pipe has no buffer, so once this is written every event is handled.
	sendClose(l.local, closeToResume)
	l.local.Close()
	if !endsSession(err) && fatal(err) == nil {
		l.session.awaitClosed(ctx, opened)
		l.session.replayingSince.CompareAndSwap(nil, &lostAt)
	}
	return err
}

func dial(ctx context.Context, address string, timeout time.Duration) (*websocket.Conn, error) {
	u, err := url.Parse(address)
	if err != nil {
		return nil, err
	}
	u.RawQuery = "v=10&encoding=json"
	// Heartbeats are some forty seconds apart; probes find a dead link in eight.
	probing := net.Dialer{KeepAliveConfig: net.KeepAliveConfig{Enable: true, Idle: 4 * time.Second, Interval: time.Second, Count: 4}}
	dialer := websocket.Dialer{Proxy: http.ProxyFromEnvironment, HandshakeTimeout: timeout}
	// Once it has a socket, the dialer heeds its timeout but not ctx.
	keep := func() bool { return true }
	defer func() { keep() }()
	dialer.NetDialContext = func(dialCtx context.Context, network, host string) (net.Conn, error) {
		socket, err := probing.DialContext(dialCtx, network, host)
		if err == nil {
			keep = context.AfterFunc(ctx, func() { socket.Close() })
		}
		return socket, err
	}
	conn, _, err := dialer.DialContext(ctx, u.String(), nil) //nolint:bodyclose // gorilla's needs no closing
	if err != nil {
		return nil, fmt.Errorf("dial gateway: %w", err)
	}
	conn.SetReadLimit(maxFrame)
	return conn, nil
}

// relayDown passes Discord's frames to the session until one side fails.
func (l *link) relayDown() error {
	l.expectWithin(l.patience)
	inbox := openInbox(l.remote)
	defer inbox.abandon()
	for {
		frame, err := inbox.next()
		if timeout, ok := errors.AsType[net.Error](err); ok && timeout.Timeout() {
			return errors.New("the gateway fell silent")
		}
		if err == nil {
			err = l.screen(frame)
		}
		if err != nil {
			return err
		}
	}
}

// relayUp passes the session's frames to Discord, all but its close frame,
// whose code would forfeit the resume.
func (l *link) relayUp() {
	for {
		kind, frame, err := l.local.ReadMessage()
		if err != nil {
			sendClose(l.remote, closeToResume)
			l.remote.Close()
			return
		}
		// If this fails so will the next read, which knows the close code.
		_ = l.remote.WriteMessage(kind, frame)
	}
}

// sayGoodbye ends the session for good. Events already on their way are still
// read, until Discord closes its side.
func (l *link) sayGoodbye() {
	sendClose(l.remote, websocket.CloseNormalClosure)
	time.AfterFunc(goodbyeWait, func() { l.remote.Close() })
}

// sendClose is a courtesy: the connection is dropped whether or not it works.
func sendClose(conn *websocket.Conn, code int) {
	_ = conn.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""), time.Now().Add(goodbyeWait))
}

func (l *link) expectWithin(d time.Duration) {
	_ = l.remote.NetConn().SetReadDeadline(time.Now().Add(d)) // fails only once closed, as the next read will
}
