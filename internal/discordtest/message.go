package discordtest

import (
	"encoding/json"
	"slices"
	"strings"
	"time"
)

// A Message is a message as it stood at one moment. Its methods act on the
// live message; [Message.Now] takes a new look.
type Message struct {
	ID        string
	Channel   *Channel
	Author    *User
	Content   string
	Embeds    []Embed
	Files     []File
	Buttons   []Button
	Reactions []string // the bot's emoji, in the order added
	Pings     []string // the ids that allowed_mentions lets through, or its "parse" words
	ReplyTo   string   // the id of the message that this one replies to
	Private   bool     // ephemeral
	Deferred  bool     // it began as "thinking…"
	Edits     int

	kind       int
	flags      int
	components json.RawMessage
	forwarded  *Message
	cause      *Interaction
	editedAt   time.Time
	pinned     bool
}

const (
	flagHasThread    = 1 << 5
	flagEphemeral    = 1 << 6
	flagLoading      = 1 << 7
	flagComponentsV2 = 1 << 15
)

// An Embed is a card in a message.
type Embed struct {
	Type        string  `json:"type,omitempty"`
	Title       string  `json:"title,omitempty"`
	Description string  `json:"description,omitempty"`
	URL         string  `json:"url,omitempty"`
	Color       int     `json:"color,omitempty"`
	Fields      []Field `json:"fields,omitempty"`
	Image       Picture `json:"image,omitzero"`
	Thumbnail   Picture `json:"thumbnail,omitzero"`
	Footer      struct {
		Text string `json:"text"`
	} `json:"footer,omitzero"`
	Author struct {
		Name string `json:"name"`
	} `json:"author,omitzero"`
}

// A Field is a titled part of an embed.
type Field struct {
	Name   string `json:"name"`
	Value  string `json:"value"`
	Inline bool   `json:"inline"`
}

// A Picture is an embed's image, such as "attachment://board.png".
type Picture struct {
	URL string `json:"url"`
}

// A Button is a button on a message.
type Button struct {
	Label, CustomID, URL string
	Style                int
	Disabled             bool
}

// snapshot relies on a message's slices being replaced, never written to.
func (m *Message) snapshot() Message { return *m }

func (e Embed) texts() []string {
	texts := []string{e.Author.Name, e.Title, e.Description}
	for _, f := range e.Fields {
		texts = append(texts, f.Name, f.Value)
	}
	return append(texts, e.Footer.Text)
}

// Text returns all the words that a reader sees, content and embeds, a part to a line.
func (m Message) Text() string {
	parts := []string{m.Content}
	for _, e := range m.Embeds {
		parts = append(parts, e.texts()...)
	}
	return strings.Join(where(parts, func(part string) bool { return part != "" }), "\n")
}

// Title returns the first embed's title, if any.
func (m Message) Title() string {
	if len(m.Embeds) == 0 {
		return ""
	}
	return m.Embeds[0].Title
}

// Labels returns the buttons' labels.
func (m Message) Labels() []string { return each(m.Buttons, func(b Button) string { return b.Label }) }

// Now returns the message as it stands, or false if it is gone.
func (m Message) Now() (Message, bool) {
	s := m.Channel.s
	defer s.read()()
	live, ok := s.messages[m.ID]
	if !ok {
		return Message{}, false
	}
	return live.snapshot(), true
}

// Exists reports whether the message is still there.
func (m Message) Exists() bool {
	_, ok := m.Now()
	return ok
}

// Replies returns the bot's replies to this message that are still there.
func (m Message) Replies() []Message {
	return where(m.Channel.BotMessages(), func(r Message) bool { return r.ReplyTo == m.ID })
}

// WaitUntil waits for the message to pass a check, and returns it.
func (m Message) WaitUntil(what string, pass func(Message) bool) Message {
	m.Channel.s.t.Helper()
	var now Message
	m.Channel.s.Wait(what, func() (exists bool) {
		now, exists = m.Now()
		return exists && pass(now)
	})
	return now
}

// WaitReaction waits until the bot has reacted with emoji.
func (m Message) WaitReaction(emoji string) Message {
	m.Channel.s.t.Helper()
	return m.WaitUntil("the reaction "+emoji, func(now Message) bool { return slices.Contains(now.Reactions, emoji) })
}

// WaitReply waits for the bot's reply to this message.
func (m Message) WaitReply() Message {
	m.Channel.s.t.Helper()
	var replies []Message
	m.Channel.s.Wait("a reply to "+m.ID, func() bool {
		replies = m.Replies()
		return len(replies) > 0
	})
	return replies[0]
}

// WaitGone waits until the message is deleted.
func (m Message) WaitGone() {
	m.Channel.s.t.Helper()
	m.Channel.s.Wait("the deletion of "+m.ID, func() bool { return !m.Exists() })
}
