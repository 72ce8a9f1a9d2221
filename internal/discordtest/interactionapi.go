package discordtest

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"
)

var (
	unknownInteraction = refuse(http.StatusNotFound, 10062, "Unknown interaction")
	unknownWebhook     = refuse(http.StatusNotFound, 10015, "Unknown Webhook")
)

func (s *Server) callback(r *Request) response {
	i := s.interactions[r.param("interaction_token")]
	switch {
	case i == nil || i.ID != r.param("interaction_id"):
		return unknownInteraction
	case i.ack != 0:
		again := refuse(http.StatusBadRequest, 40060, "Interaction has already been acknowledged.")
		if !i.mayRepeatAck {
			again.violation = "a second first response"
		}
		return again
	}
	took := r.At.Sub(i.sent)
	if r.Faulted {
		took = time.Since(i.sent)
	}
	if took > s.opts.AckWindow || i.expired {
		return unknownInteraction
	}
	var body struct {
		Type Ack             `json:"type"`
		Data json.RawMessage `json:"data"`
	}
	if err := json.Unmarshal(r.Body, &body); err != nil {
		return forbid("%v", err)
	}
	if err := i.respond(body.Type, body.Data, r); err != nil {
		return forbid("%v", err)
	}
	i.ack, i.ackedAfter = body.Type, took
	i.changed.fire()
	if r.Query.Get("with_response") == "true" && i.original != nil {
		return answer(object{
			"interaction": object{"id": i.ID, "type": i.kind, "response_message_id": i.original.ID},
			"resource":    object{"type": i.ack, "message": i.original.wire(true)},
		})
	}
	return noContent
}

func (i *Interaction) respond(ack Ack, data []byte, r *Request) (err error) {
	switch ack {
	case AckMessage:
		i.original, err = i.create(data, r)
	case AckDeferred:
		m := i.blank(data)
		m.Deferred, m.flags = true, flagLoading
		i.original = &m
		i.s.publish(i.original)
	case AckDeferredUpdate, AckUpdate:
		if i.source == nil {
			return fmt.Errorf("response type %d has no message to update", ack)
		}
		i.original = i.source
		if ack == AckUpdate {
			err = i.edit(i.original, data, r)
		}
	case AckModal:
		if i.kind == modalSubmit {
			return errors.New("a modal answers a modal")
		}
		if i.modal, err = readModal(data); err == nil {
			i.modal.cause = i
		}
	default:
		err = fmt.Errorf("response type %d", ack)
	}
	return err
}

// blank starts a response, whose privacy is fixed from here on.
func (i *Interaction) blank(data []byte) Message {
	var body struct{ Flags int }
	_ = json.Unmarshal(data, &body) // a defer needs no data, and compose reports bad JSON
	c := i.channel
	forced := c.Guild != nil && !c.hasBot() && !c.permissions(i.user).has(UseExternalApps)
	return Message{
		ID: i.s.newID(), Channel: c, Author: i.s.Bot, Private: forced || body.Flags&flagEphemeral != 0,
		kind: commandMessage, cause: i,
	}
}

func (i *Interaction) create(data []byte, r *Request) (*Message, error) {
	m, _, err := compose(i.blank(data), data, r)
	if err != nil {
		return nil, err
	}
	i.s.publish(&m)
	i.show(&m)
	return &m, nil
}

func (i *Interaction) edit(m *Message, data []byte, r *Request) error {
	edited, _, err := compose(*m, data, r)
	if err != nil {
		return err
	}
	i.s.revise(m, edited)
	i.show(m)
	return nil
}

func (i *Interaction) show(m *Message) {
	if !slices.Contains(i.shown, m) {
		i.shown = append(i.shown, m)
	}
	i.changed.fire()
	if i.s.opts.Lean {
		delete(i.s.interactions, i.Token)
	}
}

func (s *Server) onWebhook(do func(*Interaction, *Request) response) endpoint {
	return func(r *Request) response {
		i := s.interactions[r.param("webhook_token")]
		switch {
		case i == nil || i.ack == 0 || r.param("webhook_id") != s.AppID:
			return unknownWebhook
		case i.expired:
			return refuse(http.StatusUnauthorized, 50027, "Invalid Webhook Token")
		}
		return do(i, r)
	}
}

// onResponse finds the original response, or the follow-up that the path names.
func (s *Server) onResponse(do func(*Interaction, *Message, *Request) response) endpoint {
	return s.onWebhook(func(i *Interaction, r *Request) response {
		m := i.original
		if r.MessageID != "" {
			m = s.messages[r.MessageID]
		}
		if m == nil || m != i.original && m.cause != i || s.messages[m.ID] == nil && !s.opts.Lean {
			return unknownMessage
		}
		return do(i, m, r)
	})
}

func (i *Interaction) followUp(r *Request) response {
	if i.original != nil && i.original.flags&flagLoading != 0 {
		// Discord fills the placeholder instead, keeping its privacy.
		return i.editResponse(i.original, r)
	}
	if !i.channel.hasBot() && i.followups == 5 {
		return refuse(http.StatusBadRequest, 40094, "This interaction has hit the maximum number of follow up messages")
	}
	m, err := i.create(r.Body, r)
	if err != nil {
		return forbid("%v", err)
	}
	i.followups++
	return answer(m.wire(true))
}

func (*Interaction) getResponse(m *Message, _ *Request) response { return answer(m.wire(true)) }

func (i *Interaction) editResponse(m *Message, r *Request) response {
	if err := i.edit(m, r.Body, r); err != nil {
		return forbid("%v", err)
	}
	return answer(m.wire(true))
}

func (i *Interaction) deleteResponse(m *Message, _ *Request) response {
	i.s.remove(m)
	i.shown = where(i.shown, func(shown *Message) bool { return shown != m })
	if m == i.original {
		i.original = nil
	}
	return noContent
}
