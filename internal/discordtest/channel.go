package discordtest

import (
	"fmt"
	"slices"
	"time"
)

// A Channel is a guild's channel, a thread, or a direct chat.
type Channel struct {
	ID, Name string
	Guild    *Guild   // nil in a direct chat
	Parent   *Channel // set on a thread

	s          *Server
	kind       channelKind
	recipient  *User
	overwrites []overwrite
	tags       []tag // a forum's choice, or those applied to a thread
	archived   bool
	archivedAt time.Time
	locked     bool
	messages   []*Message // oldest first
}

type channelKind int

const (
	textChannel         channelKind = 0
	directChannel       channelKind = 1
	groupChannel        channelKind = 3
	announcementChannel channelKind = 5
	announcementThread  channelKind = 10
	publicThread        channelKind = 11
	forumChannel        channelKind = 15
)

type tag struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// Text makes a text channel.
func (g *Guild) Text(name string) *Channel { return g.channel(name, textChannel) }

// Announcement makes an announcement channel.
func (g *Guild) Announcement(name string) *Channel { return g.channel(name, announcementChannel) }

// Forum makes a forum that offers the given tags. See [User.OpenPost].
func (g *Guild) Forum(name string, tags ...string) *Channel {
	return g.channel(name, forumChannel, tags...)
}

func (g *Guild) channel(name string, kind channelKind, tags ...string) *Channel {
	defer g.s.change()()
	c := g.s.add(&Channel{ID: g.s.newID(), Name: name, Guild: g, kind: kind})
	c.tags = each(tags, func(name string) tag { return tag{g.s.newID(), name} })
	g.announce("CHANNEL_CREATE", c.wire())
	return c
}

func (s *Server) add(c *Channel) *Channel {
	c.s, s.channels[c.ID] = s, c
	if c.Guild != nil {
		c.Guild.channels = append(c.Guild.channels, c)
	}
	return c
}

// Thread makes an empty thread.
func (c *Channel) Thread(name string) *Channel {
	defer c.s.change()()
	return c.thread(c.s.newID(), name, nil)
}

func (c *Channel) thread(id, name string, tags []string) *Channel {
	t := c.s.add(&Channel{ID: id, Name: name, Guild: c.Guild, Parent: c, kind: publicThread, archivedAt: timeOf(id)})
	if c.kind == announcementChannel {
		t.kind = announcementThread
	}
	t.tags = where(c.tags, func(offered tag) bool { return slices.Contains(tags, offered.Name) })
	created := t.wire()
	created["newly_created"] = true
	c.Guild.announce("THREAD_CREATE", created)
	return t
}

// Archive closes a thread, until someone posts in it.
func (c *Channel) Archive() {
	defer c.s.change()()
	c.setArchived(true)
}

func (c *Channel) setArchived(archived bool) {
	c.archived, c.archivedAt = archived, time.Now()
	c.Guild.announce("THREAD_UPDATE", c.wire())
}

// Lock makes a thread refuse the bot's posts.
func (c *Channel) Lock() {
	defer c.s.change()()
	c.locked = true
	c.Guild.announce("THREAD_UPDATE", c.wire())
}

// Delete removes a guild's channel or thread.
func (c *Channel) Delete() {
	defer c.s.change()()
	event := "CHANNEL_DELETE"
	if c.Parent != nil {
		event = "THREAD_DELETE"
	}
	c.Guild.announce(event, c.wire())
	for _, gone := range where(c.Guild.channels, func(o *Channel) bool { return o == c || o.Parent == c }) {
		delete(c.s.channels, gone.ID)
	}
	c.Guild.channels = where(c.Guild.channels, func(o *Channel) bool { return c.s.channels[o.ID] != nil })
}

// Messages returns what everyone sees in the channel now, oldest first.
func (c *Channel) Messages() []Message {
	defer c.s.read()()
	return each(c.messages, (*Message).snapshot)
}

// BotMessages returns those of [Channel.Messages] that the bot wrote.
func (c *Channel) BotMessages() []Message {
	return where(c.Messages(), func(m Message) bool { return m.Author == c.s.Bot })
}

// WaitBotMessages waits until the bot has at least n messages here, and returns them all.
func (c *Channel) WaitBotMessages(n int) []Message {
	c.s.t.Helper()
	var found []Message
	c.s.Wait(fmt.Sprintf("%d messages from the bot in #%s", n, c.Name), func() bool {
		found = c.BotMessages()
		return len(found) >= n
	})
	return found
}

// hasBot reports whether the bot is present, rather than only installed by a user.
func (c *Channel) hasBot() bool {
	return c.kind == directChannel || c.Guild != nil && c.Guild.hasBot()
}

func (c *Channel) visible() bool { return c.hasBot() && c.permissions(c.s.Bot).has(ViewChannel) }

// locate adds the guild's id to w, if there is a guild.
func (c *Channel) locate(w object) object {
	if c.Guild != nil {
		w["guild_id"] = c.Guild.ID
	}
	return w
}

func (c *Channel) wire() object {
	w := c.locate(object{"id": c.ID, "type": c.kind, "flags": 0})
	switch {
	case c.Guild == nil:
		w["recipients"] = []object{c.recipient.wire()}
	case c.Parent != nil:
		w["name"], w["parent_id"] = c.Name, c.Parent.ID
		w["applied_tags"] = each(c.tags, func(t tag) string { return t.ID })
		w["thread_metadata"] = object{
			"archived": c.archived, "locked": c.locked,
			"archive_timestamp": stamp(c.archivedAt), "auto_archive_duration": 1440,
		}
	default:
		w["name"], w["parent_id"] = c.Name, nil
		w["permission_overwrites"] = each(c.overwrites, overwrite.wire)
		if c.kind == forumChannel {
			w["available_tags"] = c.tags
		}
	}
	return w
}
