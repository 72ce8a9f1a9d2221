package discordtest

import (
	"slices"
	"strconv"
)

// A Permission is a set of Discord's permission bits.
type Permission uint64

// The permissions that matter to a bot like this one.
const (
	Administrator   Permission = 1 << 3
	ManageGuild     Permission = 1 << 5
	AddReactions    Permission = 1 << 6
	ViewChannel     Permission = 1 << 10
	SendMessages    Permission = 1 << 11
	ManageMessages  Permission = 1 << 13
	EmbedLinks      Permission = 1 << 14
	AttachFiles     Permission = 1 << 15
	ReadHistory     Permission = 1 << 16
	UseCommands     Permission = 1 << 31
	SendInThreads   Permission = 1 << 38
	UseExternalApps Permission = 1 << 50

	// Everyday is what @everyone may do in a new guild.
	Everyday = AddReactions | ViewChannel | SendMessages | EmbedLinks | AttachFiles | ReadHistory |
		UseCommands | SendInThreads | UseExternalApps

	everything Permission = 1<<53 - 1
)

func (p Permission) has(wanted Permission) bool { return p&wanted == wanted }

func (p Permission) wire() string { return strconv.FormatUint(uint64(p), 10) }

// A Subject is a [*Role] or a [*User], on which a channel can overwrite permissions.
type Subject interface {
	subject() (id string, kind int)
}

func (r *Role) subject() (string, int) { return r.ID, 0 }
func (u *User) subject() (string, int) { return u.ID, 1 }

type overwrite struct {
	id          string
	kind        int
	allow, deny Permission
}

func (o overwrite) wire() object {
	return object{"id": o.id, "type": o.kind, "allow": o.allow.wire(), "deny": o.deny.wire()}
}

// Allow grants permissions in this channel and its threads.
func (c *Channel) Allow(who Subject, p Permission) { c.overwrite(who, p, 0) }

// Deny takes permissions away in this channel and its threads.
func (c *Channel) Deny(who Subject, p Permission) { c.overwrite(who, 0, p) }

func (c *Channel) overwrite(who Subject, allow, deny Permission) {
	defer c.s.change()()
	id, kind := who.subject()
	i := slices.IndexFunc(c.overwrites, func(o overwrite) bool { return o.id == id })
	if i < 0 {
		i, c.overwrites = len(c.overwrites), append(c.overwrites, overwrite{id: id, kind: kind})
	}
	o := &c.overwrites[i]
	o.allow, o.deny = o.allow&^deny|allow, o.deny&^allow|deny
	c.Guild.announce("CHANNEL_UPDATE", c.wire())
}

// permissions applies roles, then the overwrites of @everyone, of roles and of the member.
func (c *Channel) permissions(u *User) Permission {
	switch {
	case c.Guild == nil:
		return Everyday
	case c.Parent != nil:
		return c.Parent.permissions(u)
	}
	roles, isMember := c.Guild.members[u]
	if !isMember {
		return 0
	}
	p := c.Guild.Everyone.permissions
	for _, r := range roles {
		p |= r.permissions
	}
	if p.has(Administrator) || u == c.Guild.Owner {
		return everything
	}
	for _, ids := range [][]string{{c.Guild.ID}, roleIDs(roles), {u.ID}} {
		var allow, deny Permission
		for _, o := range c.overwrites {
			if slices.Contains(ids, o.id) {
				allow, deny = allow|o.allow, deny|o.deny
			}
		}
		p = p&^deny | allow
	}
	if !p.has(ViewChannel) {
		return 0
	}
	return p
}
