package discordtest

// A Handshake is a way for one new gateway connection to go wrong. The zero
// value goes right.
type Handshake struct {
	Silent               bool // not even Hello
	ReconnectBeforeHello bool // op 7 in place of Hello

	// These answer the Identify or Resume.
	NoReady        bool // nothing
	Reconnect      bool // op 7
	InvalidSession bool // op 9, not resumable
	Close          int  // this close code
	AckBeforeReady bool // op 11, and then as usual
}

// PlanHandshakes sets how the next connections go, in order, replacing any earlier plan.
func (s *Server) PlanHandshakes(plans ...Handshake) {
	defer s.change()()
	s.gateway.plans = plans
}

// interrupts answers a login as planned, and reports whether that is the end of it.
func (h Handshake) interrupts(s *Server, l *link, sessionID string) bool {
	switch {
	case h.NoReady:
	case h.Reconnect:
		l.send(reconnect)
	case h.InvalidSession:
		s.forget(s.session(sessionID))
		l.send(invalidSession)
	case h.Close != 0:
		if endsSession(h.Close) {
			s.forget(s.session(sessionID))
		}
		l.close(h.Close)
	case h.AckBeforeReady:
		l.send(heartbeatAck)
		return false
	default:
		return false
	}
	return true
}

func endsSession(closeCode int) bool {
	return closeCode == 4004 || closeCode == 4007 || closeCode >= 4009
}

// onLinks does something to every connection. Faults that end one make
// [Server.Connected] false at once, so that [Server.WaitConnected] can follow.
func (s *Server) onLinks(do func(*link)) {
	defer s.change()()
	for _, l := range s.gateway.links {
		do(l)
	}
}

// Cut drops every connection without a close frame. Events are kept for a resume.
func (s *Server) Cut() { s.onLinks((*link).cut) }

// Reconnect sends op 7. Later events are kept for a resume.
func (s *Server) Reconnect() { s.dismiss(reconnect, true) }

// InvalidateSession sends op 9. Unless it is resumable, events are lost until the next Identify.
func (s *Server) InvalidateSession(resumable bool) {
	if resumable {
		s.dismiss(resumableSession, true)
	} else {
		s.dismiss(invalidSession, false)
	}
}

func (s *Server) dismiss(frame []byte, resumable bool) {
	s.onLinks(func(l *link) {
		l.send(frame)
		if resumable {
			l.dismissed = l.session
		} else {
			s.forget(l.session)
		}
		l.detach()
	})
}

// CloseGateway closes every connection with a code. Those that Discord
// documents as ending the session do so.
func (s *Server) CloseGateway(code int) {
	s.onLinks(func(l *link) {
		if endsSession(code) {
			s.forget(l.session)
		}
		l.close(code)
	})
}

// DropHeartbeatAcks stops answering heartbeats on the present connections.
func (s *Server) DropHeartbeatAcks() { s.onLinks(func(l *link) { l.deaf = true }) }

// SendFrame sends any text on every connection, such as broken JSON.
func (s *Server) SendFrame(text string) { s.onLinks(func(l *link) { l.send([]byte(text)) }) }

// SendEvent dispatches any JSON to every session, such as an event of the wrong shape.
func (s *Server) SendEvent(name, data string) {
	defer s.change()()
	for _, n := range s.gateway.sessions {
		n.send(name, []byte(data), s.opts.Lean)
	}
}
