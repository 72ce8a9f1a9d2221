package discordtest

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/gorilla/websocket"
)

type intents int

const (
	intentGuilds         intents = 1 << 0
	intentMembers        intents = 1 << 1
	intentPresences      intents = 1 << 8
	intentGuildMessages  intents = 1 << 9
	intentDirectMessages intents = 1 << 12
	intentMessageContent intents = 1 << 15
)

const (
	opHeartbeat = 1
	opIdentify  = 2
	opPresence  = 3
	opResume    = 6
)

var (
	reconnect        = []byte(`{"op":7,"d":null}`)
	invalidSession   = []byte(`{"op":9,"d":false}`)
	resumableSession = []byte(`{"op":9,"d":true}`)
	heartbeatAck     = []byte(`{"op":11,"d":null}`)
)

type gateway struct {
	links      []*link
	sessions   []*session
	plans      []Handshake
	logins     []Login
	closeCodes []int
	dials      int
}

// A session outlives its link, gathering events until it is resumed.
type session struct {
	id            string
	shard, shards int
	intents       intents
	link          *link
	sequence      int
	history       [][]byte // the frames that end at sequence
}

func (n *session) send(event string, data []byte, lean bool) {
	n.sequence++
	frame := fmt.Appendf(nil, `{"t":%q,"s":%d,"op":0,"d":%s}`, event, n.sequence, data)
	if !lean {
		n.history = append(n.history, frame)
	}
	if n.link != nil {
		n.link.send(frame)
	}
}

// serves reports whether a guild's events go to this session. DMs go to shard 0.
func (n *session) serves(g *Guild) bool {
	if g == nil {
		return n.shard == 0
	}
	return int(number(g.ID)>>22)%n.shards == n.shard
}

// dispatch sends an event to the sessions that asked for it. As on Discord, a
// shard that has no session never learns of it.
func (s *Server) dispatch(g *Guild, needs intents, event string, data func(intents) object) {
	for _, n := range s.gateway.sessions {
		if n.serves(g) && n.intents&needs == needs {
			n.send(event, answer(data(n.intents)).body, s.opts.Lean)
		}
	}
}

func (s *Server) socketURL() string { return strings.Replace(s.origin, "http", "ws", 1) + "/gateway" }

func (s *Server) getGateway(*Request) response { return answer(object{"url": s.socketURL()}) }

func (s *Server) getGatewayBot(*Request) response {
	return answer(object{
		"url": s.socketURL(), "shards": s.opts.Shards,
		"session_start_limit": object{
			"total": 1000, "remaining": 1000 - s.opts.IdentifiesUsed - len(s.identifies()),
			"reset_after": 4 * time.Hour.Milliseconds(), "max_concurrency": s.opts.MaxConcurrency,
		},
	})
}

func (s *Server) serveGateway(w http.ResponseWriter, r *http.Request) {
	conn, err := (&websocket.Upgrader{}).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	l := &link{conn: conn, wake: make(chan struct{}, 1), ended: make(chan struct{}), toResume: strings.Contains(r.URL.Path, "resume")}
	go l.writeFrames()
	s.greet(l)
	for {
		_, data, err := conn.ReadMessage()
		if err != nil {
			s.hangUp(l, err)
			return
		}
		s.hear(l, data)
	}
}

func (s *Server) greet(l *link) {
	defer s.change()()
	g := &s.gateway
	g.links = append(g.links, l)
	g.dials++
	if len(g.plans) > 0 {
		l.plan, g.plans = g.plans[0], g.plans[1:]
	}
	switch {
	case isClosed(s.closed):
		l.cut()
	case l.plan.Silent:
	case l.plan.ReconnectBeforeHello:
		l.send(reconnect)
	default:
		l.send(fmt.Appendf(nil, `{"op":10,"d":{"heartbeat_interval":%d}}`, s.opts.Heartbeat.Milliseconds()))
	}
}

func (s *Server) hangUp(l *link, cause error) {
	defer s.change()()
	var closed *websocket.CloseError
	if errors.As(cause, &closed) && closed.Code != websocket.CloseAbnormalClosure && !l.closing {
		s.gateway.closeCodes = append(s.gateway.closeCodes, closed.Code)
		if closed.Code == websocket.CloseNormalClosure || closed.Code == websocket.CloseGoingAway {
			s.forget(l.session)
			if n := l.dismissed; n != nil && n.link == nil {
				s.forget(n)
			}
		}
	}
	l.cut()
	close(l.ended)
	s.gateway.links = where(s.gateway.links, func(other *link) bool { return other != l })
}

func (s *Server) forget(n *session) {
	s.gateway.sessions = where(s.gateway.sessions, func(other *session) bool { return other != n })
}

func (s *Server) hear(l *link, data []byte) {
	defer s.change()()
	var f struct {
		Op   int             `json:"op"`
		Data json.RawMessage `json:"d"`
	}
	l.heard = append(slices.DeleteFunc(l.heard, func(at time.Time) bool { return time.Since(at) > time.Minute }), time.Now())
	switch err := json.Unmarshal(data, &f); {
	case l.closing || l.plan.Silent || l.plan.ReconnectBeforeHello:
	case err != nil:
		s.expel(l, 4002, "a frame is not JSON")
	case len(l.heard) > 120 && s.opts.Heartbeat >= time.Second:
		s.expel(l, 4008, "over 120 frames in a minute")
	case f.Op == opHeartbeat:
		if !l.deaf {
			l.send(heartbeatAck)
		}
	case f.Op == opIdentify || f.Op == opResume:
		s.login(l, f.Op == opResume, f.Data)
	case f.Op != opPresence:
		s.expel(l, 4001, fmt.Sprint("unexpected op ", f.Op))
	}
}

// expel closes a link for a fault of the bot's.
func (s *Server) expel(l *link, code int, reason string) {
	s.violate("gateway: %s", reason)
	l.close(code)
}
