package discordtest

import (
	"encoding/json"
	"slices"
	"time"
)

// A Draft is a message about to be sent by someone other than the bot.
type Draft struct {
	Content string
	Files   []File
	Embeds  []Embed
	ReplyTo Message   // makes it a reply
	V2      bool      // puts Content in a Components V2 container, as only apps can
	At      time.Time // dates it in the past
}

// Post sends text and files to a channel.
func (u *User) Post(c *Channel, text string, files ...File) Message {
	return u.Send(c, Draft{Content: text, Files: files})
}

// Send sends any kind of message.
func (u *User) Send(c *Channel, d Draft) Message {
	defer u.s.change()()
	return u.send(c, u.s.idAt(d.At), d)
}

func (u *User) send(c *Channel, id string, d Draft) Message {
	m := &Message{ID: id, Channel: c, Author: u, Content: d.Content, Embeds: d.Embeds, ReplyTo: d.ReplyTo.ID}
	m.Files = u.s.name(d.Files, "attachments", c)
	if m.ReplyTo != "" {
		m.kind = replyMessage
	}
	if d.V2 {
		m.components, _ = json.Marshal([]object{{
			"type": container, "id": 1,
			"components": []object{{"type": textDisplay, "id": 2, "content": d.Content}},
		}})
		m.Content, m.flags = "", flagComponentsV2
	}
	u.s.publish(m)
	return m.snapshot()
}

// OpenPost starts a forum thread. The result is its opening message, whose Channel is the thread.
func (u *User) OpenPost(forum *Channel, title string, d Draft, tags ...string) Message {
	defer u.s.change()()
	id := u.s.idAt(d.At)
	return u.send(forum.thread(id, title, tags), id, d)
}

// Forward forwards a message as it was when original was taken.
func (u *User) Forward(c *Channel, original Message) Message {
	defer u.s.change()()
	original.Files = u.s.name(original.Files, "attachments", c)
	u.s.host(original.Files)
	const flagHasSnapshot = 1 << 14
	m := &Message{ID: u.s.newID(), Channel: c, Author: u, forwarded: &original, flags: flagHasSnapshot}
	u.s.publish(m)
	return m.snapshot()
}

// update changes the live message and sends MESSAGE_UPDATE. It does nothing
// to a message that is gone, as a member can always lose that race with the bot.
func (m Message) update(change func(live *Message)) Message {
	s := m.Channel.s
	defer s.change()()
	live := s.messages[m.ID]
	if live == nil {
		return m
	}
	change(live)
	live.announce("MESSAGE_UPDATE")
	return live.snapshot()
}

func (m *Message) markEdited() {
	m.editedAt = time.Now()
	m.Edits++
}

// Edit has the author replace the text.
func (m Message) Edit(text string) Message {
	return m.update(func(live *Message) {
		live.Content = text
		live.markEdited()
	})
}

// RemoveFiles has the author remove the attachments.
func (m Message) RemoveFiles() Message {
	return m.update(func(live *Message) {
		live.Channel.s.unhost(live.Files)
		live.Files = nil
		live.markEdited()
	})
}

// Pin pins the message, which updates it without editing it and posts a notice.
func (m Message) Pin() Message {
	pinned := m.update(func(live *Message) { live.pinned = true })
	s := m.Channel.s
	defer s.change()()
	s.publish(&Message{ID: s.newID(), Channel: m.Channel, Author: m.Author, kind: pinNotice})
	return pinned
}

// Preview adds a link's preview, which updates the message without editing it.
func (m Message) Preview(url string) Message {
	preview := Embed{Type: "link", URL: url, Title: "A page"}
	return m.update(func(live *Message) { live.Embeds = append(slices.Clip(live.Embeds), preview) })
}

// PartialUpdate sends a MESSAGE_UPDATE with ids and embeds alone, as previews once came.
func (m Message) PartialUpdate() {
	defer m.Channel.s.change()()
	m.Channel.announce("MESSAGE_UPDATE", func(intents) object {
		return object{"id": m.ID, "channel_id": m.Channel.ID, "embeds": each(m.Embeds, m.embedWire)}
	})
}

// StartThread opens a thread on the message. It shares the message's id.
func (m Message) StartThread(name string) *Channel {
	var thread *Channel
	m.update(func(live *Message) {
		thread = live.Channel.thread(live.ID, name, nil)
		live.flags |= flagHasThread
	})
	return thread
}

// Delete has a member delete the message, if it is still there.
func (m Message) Delete() {
	s := m.Channel.s
	defer s.change()()
	if live := s.messages[m.ID]; live != nil {
		s.remove(live)
	}
}

// Purge deletes several messages with one MESSAGE_DELETE_BULK.
func (c *Channel) Purge(messages ...Message) {
	defer c.s.change()()
	ids := each(messages, func(m Message) string { return m.ID })
	for _, m := range where(c.messages, func(m *Message) bool { return slices.Contains(ids, m.ID) }) {
		c.s.erase(m)
	}
	c.announce("MESSAGE_DELETE_BULK", func(intents) object { return object{"ids": ids, "channel_id": c.ID} })
}

// Replay delivers again the event that made this version of the message.
func (m Message) Replay() {
	defer m.Channel.s.change()()
	if m.Edits > 0 {
		m.announce("MESSAGE_UPDATE")
		return
	}
	m.announce("MESSAGE_CREATE")
}
