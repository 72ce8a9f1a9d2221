package discordtest

import (
	"crypto/rand"
	"errors"
	"fmt"
	"time"
)

// An Interaction is one use of a command, modal or button, and what the bot made of it.
type Interaction struct {
	ID, Token string

	s       *Server
	kind    int
	user    *User
	channel *Channel
	source  *Message // the message whose button began this
	event   object
	sent    time.Time
	changed signal

	ack          Ack
	ackedAfter   time.Duration
	mayRepeatAck bool // a fault or a replay excuses a second first response
	expired      bool
	modal        *Modal
	original     *Message
	shown        []*Message // what the user has been shown, first sight first
	followups    int
}

const (
	applicationCommand = 2
	buttonPress        = 3
	modalSubmit        = 5
)

// An Ack is the type of a first response.
type Ack int

// The first responses that a bot can give.
const (
	AckMessage        Ack = 4
	AckDeferred       Ack = 5
	AckDeferredUpdate Ack = 6
	AckUpdate         Ack = 7
	AckModal          Ack = 9
)

func (u *User) interact(c *Channel, kind int, source *Message, data object) *Interaction {
	s := u.s
	i := &Interaction{
		ID: s.newID(), Token: "aW50ZXJhY3Rpb24" + rand.Text(),
		s: s, kind: kind, user: u, channel: c, source: source, sent: time.Now(),
	}
	i.event = i.wire(data)
	s.interactions[i.Token] = i
	i.deliver()
	return i
}

func (i *Interaction) deliver() {
	i.s.dispatch(i.channel.Guild, 0, "INTERACTION_CREATE", func(intents) object { return i.event })
}

func (i *Interaction) wire(data object) object {
	c := i.channel
	w := c.locate(object{
		"id": i.ID, "application_id": i.s.AppID, "type": i.kind, "token": i.Token, "version": 1, "data": data,
		"channel_id": c.ID, "channel": c.wire(), "context": c.context(), "locale": "en-GB",
		"attachment_size_limit": uploadLimit, "entitlements": []object{},
	})
	switch {
	case !c.hasBot():
		w["authorizing_integration_owners"], w["app_permissions"] = object{"1": i.user.ID}, (EmbedLinks | AttachFiles).wire()
	case c.Guild == nil:
		w["authorizing_integration_owners"], w["app_permissions"] = object{"0": "0"}, (EmbedLinks | AttachFiles).wire()
	default:
		w["authorizing_integration_owners"], w["app_permissions"] = object{"0": c.Guild.ID}, c.permissions(i.s.Bot).wire()
	}
	if c.Guild == nil {
		w["user"] = i.user.wire()
	} else {
		member := c.Guild.memberWire(i.user)
		member["permissions"] = c.permissions(i.user).wire()
		w["member"] = member
	}
	if i.source != nil {
		w["message"] = i.source.wire(true)
	}
	return w
}

// Replay delivers the interaction again.
func (i *Interaction) Replay() {
	defer i.s.change()()
	i.mayRepeatAck = true
	i.deliver()
}

// Expire ends the token's life, as 15 minutes would.
func (i *Interaction) Expire() {
	defer i.s.change()()
	i.expired = true
}

// Ack waits for the first response, and returns its type and how long it took.
func (i *Interaction) Ack() (Ack, time.Duration) {
	i.s.t.Helper()
	if err := i.awaitAck(); err != nil {
		i.s.giveUp("a first response", err)
	}
	return i.Acked()
}

// Acked is [Interaction.Ack] without the wait: zero if there is no response yet.
func (i *Interaction) Acked() (Ack, time.Duration) {
	defer i.s.read()()
	return i.ack, i.ackedAfter
}

func (i *Interaction) awaitAck() error {
	// A response that arrived just in time may still be under the schema check.
	const checking = 2 * time.Second
	return i.s.await(&i.changed, i.s.opts.AckWindow+checking, func() bool {
		ack, _ := i.Acked()
		return ack != 0
	})
}

// Modal waits for the first response, which must be a modal.
func (i *Interaction) Modal() Modal {
	i.s.t.Helper()
	if ack, _ := i.Ack(); ack != AckModal {
		i.s.t.Fatalf("the first response has type %d, not a modal: %q", ack, each(i.Messages(), Message.Text))
	}
	return *i.modal
}

// Messages returns, as they stand, the messages that the interaction has made
// or updated so far. A "thinking…" placeholder and a deleted message don't count.
func (i *Interaction) Messages() []Message {
	defer i.s.read()()
	return each(i.shown, (*Message).snapshot)
}

// Reply waits for the first of [Interaction.Messages]: the answer, however it was delivered.
func (i *Interaction) Reply() Message {
	i.s.t.Helper()
	return i.ReplyWhere("a reply", func(Message) bool { return true })
}

// ReplyWhere waits for one of [Interaction.Messages] to pass a check, as a
// follow-up or the edit that ends a progress report would.
func (i *Interaction) ReplyWhere(what string, pass func(Message) bool) Message {
	i.s.t.Helper()
	m, err := i.awaitReply(pass)
	if err != nil {
		i.s.giveUp(what, err)
	}
	return m
}

// Await is [Interaction.Reply] for any goroutine: it returns an error rather than end the test.
func (i *Interaction) Await() (Message, error) {
	return i.awaitReply(func(Message) bool { return true })
}

func (i *Interaction) awaitReply(pass func(Message) bool) (Message, error) {
	if err := i.awaitAck(); err != nil {
		return Message{}, fmt.Errorf("no first response: %w", err)
	}
	if ack, _ := i.Acked(); ack == AckModal {
		return Message{}, errors.New("the bot showed a modal")
	}
	var passed []Message
	err := i.s.await(&i.changed, i.s.opts.Patience, func() bool {
		passed = where(i.Messages(), pass)
		return len(passed) > 0
	})
	if err != nil {
		return Message{}, err
	}
	return passed[0], nil
}
