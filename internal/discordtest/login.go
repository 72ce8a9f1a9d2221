package discordtest

import (
	"crypto/rand"
	"encoding/json"
	"slices"
	"strings"
	"time"
)

// A Login is one Identify or Resume that the bot sent.
type Login struct {
	At            time.Time
	Resume        bool
	AtResumeURL   bool // the link was dialled at READY's resume_gateway_url
	Shard, Shards int
	Intents       int
	Accepted      bool
}

type credentials struct {
	Token     string  `json:"token"`
	Intents   intents `json:"intents"`
	Shard     *[2]int `json:"shard"`
	SessionID string  `json:"session_id"`
	Sequence  int     `json:"seq"`
}

// Identifies returns every Identify so far, accepted or not.
func (s *Server) Identifies() []Login {
	defer s.read()()
	return s.identifies()
}

func (s *Server) identifies() []Login {
	return where(s.gateway.logins, func(l Login) bool { return !l.Resume })
}

// Resumes returns every Resume so far, accepted or not.
func (s *Server) Resumes() []Login {
	defer s.read()()
	return where(s.gateway.logins, func(l Login) bool { return l.Resume })
}

// Dials returns how many gateway connections the bot has opened.
func (s *Server) Dials() int {
	defer s.read()()
	return s.gateway.dials
}

// CloseCodes returns the codes with which the bot has closed connections.
func (s *Server) CloseCodes() []int {
	defer s.read()()
	return slices.Clone(s.gateway.closeCodes)
}

// Connected reports whether every shard has a live link.
func (s *Server) Connected() bool {
	defer s.read()()
	live, want := map[int]bool{}, 1
	for _, n := range s.gateway.sessions {
		if n.link != nil && !n.link.deaf {
			live[n.shard], want = true, n.shards
		}
	}
	return len(live) == want
}

func (s *Server) login(l *link, resume bool, data []byte) {
	var c credentials
	if err := json.Unmarshal(data, &c); err != nil {
		s.expel(l, 4002, "a malformed login: "+err.Error())
		return
	}
	attempt := Login{At: time.Now(), Resume: resume, AtResumeURL: l.toResume, Shards: 1, Intents: int(c.Intents)}
	if c.Shard != nil {
		attempt.Shard, attempt.Shards = c.Shard[0], c.Shard[1]
	}
	switch {
	case l.session != nil:
		s.expel(l, 4005, "a second login on one link")
	case l.plan.interrupts(s, l, c.SessionID):
	case s.revoked || strings.TrimPrefix(c.Token, "Bot ") != s.Token:
		l.close(4004)
	case resume:
		s.resume(l, c)
	default:
		s.identify(l, attempt)
	}
	if n := l.session; n != nil {
		attempt.Accepted, attempt.Shard, attempt.Shards, attempt.Intents = true, n.shard, n.shards, int(n.intents)
	}
	s.gateway.logins = append(s.gateway.logins, attempt)
}

func (s *Server) identify(l *link, attempt Login) {
	privileged := intentMembers | intentPresences
	if !s.opts.MessageContent {
		privileged |= intentMessageContent
	}
	switch {
	case attempt.Shard < 0 || attempt.Shard >= attempt.Shards:
		l.close(4010)
	case intents(attempt.Intents)&privileged != 0:
		l.close(4014)
	case s.opts.IdentifiesUsed+len(s.identifies()) >= 1000:
		s.expel(l, 4004, "over 1,000 identifies in a day, which resets the token")
	case s.opts.PaceIdentifies && s.tooSoon(attempt):
		l.send(invalidSession)
	default:
		s.open(l, &session{id: rand.Text(), shard: attempt.Shard, shards: attempt.Shards, intents: intents(attempt.Intents)})
	}
}

func (s *Server) tooSoon(attempt Login) bool {
	return slices.ContainsFunc(s.identifies(), func(earlier Login) bool {
		sameBucket := earlier.Shard%s.opts.MaxConcurrency == attempt.Shard%s.opts.MaxConcurrency
		return earlier.Accepted && sameBucket && attempt.At.Sub(earlier.At) < 5*time.Second
	})
}

// open starts a session with READY and its guilds.
func (s *Server) open(l *link, n *session) {
	abandoned := func(old *session) bool { return old.link == nil && old.shard == n.shard }
	s.gateway.sessions = append(slices.DeleteFunc(s.gateway.sessions, abandoned), n)
	l.session, n.link = n, l
	guilds := where(s.guilds, func(g *Guild) bool { return g.hasBot() && n.serves(g) })
	n.send("READY", answer(object{
		"v": 10, "user": s.Bot.wire(), "session_id": n.id, "resume_gateway_url": s.socketURL() + "/resume",
		"shard": []int{n.shard, n.shards}, "application": object{"id": s.AppID, "flags": 0},
		"guilds": each(guilds, func(g *Guild) object { return object{"id": g.ID, "unavailable": true} }),
	}).body, s.opts.Lean)
	for _, g := range guilds {
		if n.intents&intentGuilds != 0 && !g.unavailable {
			n.send("GUILD_CREATE", answer(g.wire()).body, s.opts.Lean)
		}
	}
}

func (s *Server) session(id string) *session {
	if i := slices.IndexFunc(s.gateway.sessions, func(n *session) bool { return n.id == id }); i >= 0 {
		return s.gateway.sessions[i]
	}
	return nil
}

// resume sends the events that the bot missed, then RESUMED.
func (s *Server) resume(l *link, c credentials) {
	n := s.session(c.SessionID)
	switch {
	case n == nil || n.sequence-c.Sequence > len(n.history):
		s.forget(n)
		l.send(invalidSession)
		return
	case c.Sequence > n.sequence:
		s.forget(n)
		l.close(4007)
		return
	case n.link != nil:
		n.link.cut()
	}
	l.session, n.link = n, l
	for _, missed := range n.history[len(n.history)-(n.sequence-c.Sequence):] {
		l.send(missed)
	}
	n.send("RESUMED", []byte("{}"), s.opts.Lean)
}
