package discordtest

import (
	"sync"
	"time"

	"github.com/gorilla/websocket"
)

// A link is one gateway connection. Its frames queue without limit, so that a
// bot that reads slowly never holds up the rest of this Discord.
type link struct {
	conn     *websocket.Conn
	wake     chan struct{}
	ended    chan struct{}
	toResume bool // it was dialled at the resume URL

	// Guarded by the server's lock.
	session   *session
	dismissed *session // told to resume elsewhere; a normal close still forfeits it
	plan      Handshake
	deaf      bool // heartbeats go unanswered
	closing   bool
	heard     []time.Time // when the frames of the last minute came

	mu     sync.Mutex
	outbox []frame
}

type frame struct {
	kind int
	data []byte
}

func (l *link) send(data []byte) { l.enqueue(frame{websocket.TextMessage, data}) }

// close sends a close code after whatever is queued.
func (l *link) close(code int) {
	l.enqueue(frame{websocket.CloseMessage, websocket.FormatCloseMessage(code, "")})
	l.closing = true
	l.detach()
}

// cut drops the connection without a word.
func (l *link) cut() {
	l.conn.Close()
	l.closing = true
	l.detach()
}

// detach leaves the link's session waiting to be resumed.
func (l *link) detach() {
	if l.session != nil {
		l.session.link, l.session = nil, nil
	}
}

func (l *link) enqueue(f frame) {
	l.mu.Lock()
	l.outbox = append(l.outbox, f)
	l.mu.Unlock()
	select {
	case l.wake <- struct{}{}:
	default:
	}
}

func (l *link) writeFrames() {
	for {
		select {
		case <-l.ended:
			return
		case <-l.wake:
		}
		l.mu.Lock()
		frames := l.outbox
		l.outbox = nil
		l.mu.Unlock()
		for _, f := range frames {
			if l.conn.WriteMessage(f.kind, f.data) != nil {
				return // the reader sees the broken connection too
			}
		}
	}
}
