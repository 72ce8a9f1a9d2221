package discordtest

import (
	"net/http"
	"slices"
	"strings"
	"unicode"
)

var (
	unknownChannel     = refuse(http.StatusNotFound, 10003, "Unknown Channel")
	unknownMessage     = refuse(http.StatusNotFound, 10008, "Unknown Message")
	missingAccess      = refuse(http.StatusForbidden, 50001, "Missing Access")
	missingPermissions = refuse(http.StatusForbidden, 50013, "Missing Permissions")
	threadArchived     = refuse(http.StatusBadRequest, 50083, "Thread is archived")
)

func (s *Server) onChannel(do func(*Channel, *Request) response) endpoint {
	return s.asBot(func(r *Request) response {
		c := s.channels[r.ChannelID]
		switch {
		case c == nil:
			return unknownChannel
		case !c.visible():
			return missingAccess
		}
		return do(c, r)
	})
}

func (s *Server) onMessage(do func(*Message, *Request) response) endpoint {
	return s.onChannel(func(c *Channel, r *Request) response {
		m := s.messages[r.MessageID]
		if m == nil || m.Channel != c || m.Private {
			return unknownMessage
		}
		return do(m, r)
	})
}

func (c *Channel) botMay(p Permission) bool { return c.permissions(c.s.Bot).has(p) }

func (s *Server) createMessage(c *Channel, r *Request) response {
	m, p, err := compose(Message{ID: s.newID(), Channel: c, Author: s.Bot}, r.Body, r)
	switch {
	case err != nil:
		return forbid("%v", err)
	case p.Flags&flagEphemeral != 0:
		return forbid("a channel message can't be ephemeral")
	case p.Reference != nil && p.Reference.Type != 0:
		return forbid("this Discord takes no forwards from the bot")
	}
	if refusal, refused := c.refusesPost(&m); refused {
		return refusal
	}
	if earlier := s.nonces[p.nonce()]; earlier != nil && p.EnforceNonce {
		return answer(earlier.wire(s.opts.MessageContent))
	}
	if ref := p.Reference; ref != nil {
		switch target := s.messages[ref.MessageID]; {
		case !c.botMay(ReadHistory):
			return refuse(http.StatusForbidden, 160002, "Cannot reply without permission to read message history")
		case target != nil && target.Channel == c:
			m.ReplyTo, m.kind = target.ID, replyMessage
		case ref.FailIfNotExists == nil || *ref.FailIfNotExists:
			return refuse(http.StatusBadRequest, 50035, "Invalid Form Body")
		}
	}
	if p.nonce() != "" {
		s.nonces[p.nonce()] = &m
	}
	s.publish(&m)
	return answer(m.wire(s.opts.MessageContent))
}

func (c *Channel) refusesPost(m *Message) (response, bool) {
	needs := SendMessages
	if c.Parent != nil {
		needs = SendInThreads
	}
	if len(m.Embeds) > 0 {
		needs |= EmbedLinks
	}
	if len(m.Files) > 0 {
		needs |= AttachFiles
	}
	switch {
	case c.kind == forumChannel:
		return refuse(http.StatusBadRequest, 50008, "Cannot send messages in a non-text channel"), true
	case c.recipient != nil && c.recipient.closedDMs:
		return refuse(http.StatusForbidden, 50007, "Cannot send messages to this user"), true
	case c.locked:
		return refuse(http.StatusForbidden, 160005, "Thread is locked"), true
	}
	return missingPermissions, !c.botMay(needs)
}

// ForgetNonces lets the few minutes pass for which Discord remembers a nonce.
func (s *Server) ForgetNonces() {
	defer s.change()()
	clear(s.nonces)
}

func (s *Server) getMessage(m *Message, _ *Request) response {
	if !m.Channel.botMay(ReadHistory) {
		return missingAccess
	}
	return answer(m.wire(s.opts.MessageContent))
}

func (s *Server) editMessage(m *Message, r *Request) response {
	edited, _, err := compose(*m, r.Body, r)
	switch {
	case m.Author != s.Bot:
		return forbid("the bot edited someone else's message")
	case err != nil:
		return forbid("%v", err)
	case m.Channel.archived:
		return threadArchived
	case len(r.Files) > 0 && !m.Channel.botMay(AttachFiles):
		return missingPermissions
	}
	s.revise(m, edited)
	return answer(m.wire(s.opts.MessageContent))
}

func (s *Server) deleteMessage(m *Message, _ *Request) response {
	if m.Author != s.Bot && !m.Channel.botMay(ManageMessages) {
		return missingPermissions
	}
	s.remove(m)
	return noContent
}

func (s *Server) addReaction(m *Message, r *Request) response {
	emoji := r.param("emoji_name")
	switch {
	case !strings.ContainsFunc(emoji, func(r rune) bool { return r > unicode.MaxASCII }):
		return forbid("%q is not an emoji", emoji)
	case !m.Channel.botMay(AddReactions | ReadHistory):
		return missingPermissions
	case m.Channel.archived:
		return threadArchived
	case m.Author.blocksBot:
		return refuse(http.StatusForbidden, 90001, "Reaction blocked")
	case !slices.Contains(m.Reactions, emoji):
		m.Reactions = append(slices.Clip(m.Reactions), emoji)
	}
	return noContent
}

func (s *Server) removeReaction(m *Message, r *Request) response {
	if m.Channel.archived {
		return threadArchived
	}
	m.Reactions = where(m.Reactions, func(emoji string) bool { return emoji != r.param("emoji_name") })
	return noContent
}
