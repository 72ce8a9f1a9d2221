package gateway

import (
	"encoding/json"
	"errors"
	"time"

	"github.com/bwmarrin/discordgo"
)

// Opcodes that Discord sends.
const (
	opDispatch       = 0
	opHeartbeat      = 1
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatAck   = 11
)

const (
	readyEvent   = "READY"
	resumedEvent = "RESUMED"
)

// screen acts on one frame from Discord, and passes it on if discordgo can be
// trusted with it. Left to itself, discordgo answers an invalid session by
// identifying at once, and deadlocks on a reconnect request or a heartbeat
// acknowledgement that comes during its handshake.
func (l *link) screen(received arrival) error {
	var frame discordgo.Event
	if err := json.Unmarshal(received.data, &frame); err != nil || (frame.Operation == opDispatch && frame.Type == "") {
		l.cfg.Malformed()
		return nil //nolint:nilerr // it costs that frame, not the connection
	}
	switch op := frame.Operation; {
	case op == opReconnect, op == opInvalidSession && string(frame.RawData) == "true":
		return errReconnect
	case op == opInvalidSession:
		return errInvalidSession
	case op == opHello && !l.greeted:
		return l.hello(frame)
	case op == opDispatch && l.greeted:
		return l.dispatch(frame, received.at)
	case op == opHeartbeat && l.greeted:
		return l.local.WriteJSON(frame)
	case op == opHeartbeatAck && l.dispatched:
		l.expectWithin(l.ackWithin)
		return l.local.WriteJSON(frame)
	}
	return nil
}

func (l *link) hello(frame discordgo.Event) error {
	var hello struct {
		IntervalMS int32 `json:"heartbeat_interval"`
	}
	if err := json.Unmarshal(frame.RawData, &hello); err != nil || hello.IntervalMS <= 0 {
		return errors.New("the gateway's greeting has no heartbeat interval")
	}
	// One missed acknowledgement means a dead link; discordgo would wait for five.
	interval := time.Duration(hello.IntervalMS) * time.Millisecond
	l.ackWithin = interval + min(max(interval, time.Second), 5*time.Second)
	l.greeted = true
	l.expectWithin(l.patience)
	return l.local.WriteJSON(frame)
}

func (l *link) dispatch(frame discordgo.Event, arrived time.Time) error {
	if !l.dispatched {
		l.dispatched = true
		l.expectWithin(l.ackWithin)
	}
	kind := frame.Type
	if kind == readyEvent {
		if l.up {
			l.cfg.Malformed() // a connection starts one session at most
			return nil
		}
		if err := l.startSession(frame); err != nil {
			return err
		}
	}
	frame.Type = l.session.stamp(kind, arrived)
	if err := l.local.WriteJSON(frame); err != nil {
		return err
	}
	if !l.up && (kind == readyEvent || kind == resumedEvent) {
		l.up = true
		l.onUp(kind == resumedEvent)
	}
	return nil
}

// startSession notes how to resume, and tells discordgo that much of READY.
func (l *link) startSession(frame discordgo.Event) error {
	var ready struct {
		SessionID string `json:"session_id"`
		ResumeURL string `json:"resume_gateway_url"`
	}
	err := json.Unmarshal(frame.RawData, &ready)
	if err != nil {
		return errInvalidSession
	}
	l.session.id, l.session.resumeURL = ready.SessionID, ready.ResumeURL
	l.session.replayingSince.Store(nil)
	if frame.RawData, err = json.Marshal(ready); err != nil {
		return err
	}
	return l.local.WriteJSON(frame)
}
