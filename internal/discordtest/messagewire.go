package discordtest

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"
)

const (
	plainMessage   = 0
	pinNotice      = 6
	replyMessage   = 19
	commandMessage = 20
)

// wire writes the message as the bot gets it, with or without the right to read content.
func (m *Message) wire(mayRead bool) object {
	w := m.wireAlone(mayRead)
	if m.ReplyTo != "" {
		w["referenced_message"] = nil
		if target := m.Channel.s.messages[m.ReplyTo]; target != nil {
			w["referenced_message"] = target.wireAlone(mayRead)
		}
	}
	return w
}

func (m *Message) wireAlone(mayRead bool) object {
	c, bot := m.Channel, m.Channel.s.Bot
	mayRead = mayRead || c.Guild == nil || m.Author == bot || strings.Contains(m.Content, "<@"+bot.ID+">")
	w := m.body(mayRead)
	w["id"], w["channel_id"], w["author"] = m.ID, c.ID, m.Author.wire()
	w["pinned"], w["tts"], w["mention_everyone"] = m.pinned, false, false
	if m.Author.kind == webhook || m.cause != nil {
		w["webhook_id"] = m.Author.ID
	}
	if m.cause != nil {
		w["application_id"] = bot.ID
		w["interaction_metadata"] = object{"id": m.cause.ID, "type": m.cause.kind, "user": m.cause.user.wire()}
	}
	if m.ReplyTo != "" {
		w["message_reference"] = c.locate(object{"type": 0, "channel_id": c.ID, "message_id": m.ReplyTo})
	}
	if f := m.forwarded; f != nil {
		w["message_reference"] = f.Channel.locate(object{"type": 1, "channel_id": f.Channel.ID, "message_id": f.ID})
		w["message_snapshots"] = []object{{"message": f.body(mayRead)}}
	}
	if thread := c.s.channels[m.ID]; thread != nil && thread != c {
		w["thread"] = thread.wire()
	}
	if len(m.Reactions) > 0 {
		w["reactions"] = each(m.Reactions, func(emoji string) object {
			return object{"count": 1, "me": true, "emoji": object{"id": nil, "name": emoji}}
		})
	}
	return w
}

// body writes the part of a message that a forward carries too.
func (m *Message) body(mayRead bool) object {
	none := json.RawMessage("[]")
	w := object{
		"type": m.kind, "flags": m.flags, "timestamp": stamp(timeOf(m.ID)), "edited_timestamp": nil,
		"content": "", "embeds": none, "attachments": none, "components": none, "mentions": none, "mention_roles": none,
	}
	if !m.editedAt.IsZero() {
		w["edited_timestamp"] = stamp(m.editedAt)
	}
	if !mayRead {
		return w
	}
	w["content"], w["embeds"] = m.Content, each(m.Embeds, m.embedWire)
	// Discord lists a file that an embed shows only in that embed.
	w["attachments"] = each(where(m.Files, func(f File) bool { return !m.embeds(f) }), m.Channel.s.fileWire)
	if m.components != nil {
		w["components"] = m.components
	}
	return w
}

func (m *Message) embeds(f File) bool {
	return slices.ContainsFunc(m.Embeds, func(e Embed) bool { return e.Image.shows(f) || e.Thumbnail.shows(f) })
}

func (p Picture) shows(f File) bool { return p.URL == "attachment://"+f.Name }

func (m *Message) embedWire(e Embed) Embed {
	e.Type = cmp.Or(e.Type, "rich")
	for _, p := range []*Picture{&e.Image, &e.Thumbnail} {
		if i := slices.IndexFunc(m.Files, p.shows); i >= 0 {
			p.URL = m.Channel.s.link(m.Files[i])
		}
	}
	return e
}

// announce sends MESSAGE_CREATE or MESSAGE_UPDATE.
func (m *Message) announce(event string) {
	if m.Private {
		return
	}
	m.Channel.announce(event, func(granted intents) object {
		w := m.wire(granted&intentMessageContent != 0)
		if g := m.Channel.Guild; g != nil && w["webhook_id"] == nil {
			member := g.memberWire(m.Author)
			delete(member, "user")
			w["member"] = member
		}
		w["channel_type"] = m.Channel.kind
		return w
	})
}

// announce sends an event about messages, if the bot can see the channel.
func (c *Channel) announce(event string, data func(intents) object) {
	if !c.visible() {
		return
	}
	needs := intentGuildMessages
	if c.Guild == nil {
		needs = intentDirectMessages
	}
	c.s.dispatch(c.Guild, needs, event, func(granted intents) object { return c.locate(data(granted)) })
}

// publish makes a new message exist.
func (s *Server) publish(m *Message) {
	c := m.Channel
	if m.Private {
		m.flags |= flagEphemeral
	}
	if !s.opts.Lean || m.cause == nil {
		s.messages[m.ID] = m
		s.host(m.Files)
		if !m.Private {
			at, _ := slices.BinarySearchFunc(c.messages, number(m.ID), compareID)
			c.messages = slices.Insert(c.messages, at, m)
		}
	}
	if c.archived && !m.Private {
		c.setArchived(false)
	}
	m.announce("MESSAGE_CREATE")
}

func compareID(m *Message, id uint64) int { return cmp.Compare(number(m.ID), id) }

// erase removes a message and its files, without an event.
func (s *Server) erase(m *Message) {
	delete(s.messages, m.ID)
	s.unhost(m.Files)
	m.Channel.messages = slices.DeleteFunc(m.Channel.messages, func(o *Message) bool { return o == m })
}

func (s *Server) remove(m *Message) {
	s.erase(m)
	if !m.Private {
		m.Channel.announce("MESSAGE_DELETE", func(intents) object { return object{"id": m.ID, "channel_id": m.Channel.ID} })
	}
}
