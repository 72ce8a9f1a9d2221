package discordtest

import (
	"slices"
	"strconv"
)

// A Guild is what members call a server.
type Guild struct {
	ID, Name string
	Owner    *User
	Everyone *Role // starts with Everyday
	BotRole  *Role // the bot's own role; starts with ManageMessages

	s           *Server
	roles       []*Role
	members     map[*User][]*Role
	channels    []*Channel
	unavailable bool
}

// A Role is a named set of permissions.
type Role struct {
	ID, Name string

	guild       *Guild
	permissions Permission
}

// Guild makes a guild and adds the bot. Successive guilds fall on successive shards.
func (s *Server) Guild(name string) *Guild {
	g := s.GuildWithoutBot(name)
	g.AddBot()
	return g
}

// GuildWithoutBot makes a guild where the app is only reachable as a user install.
func (s *Server) GuildWithoutBot(name string) *Guild {
	defer s.change()()
	const firstGuild = 720720 << 18 // divisible by every shard count up to 16
	id := strconv.Itoa((firstGuild + len(s.guilds)) << 22)
	g := &Guild{ID: id, Name: name, Owner: s.newUser("owner", person), s: s}
	g.Everyone = &Role{ID: id, Name: "@everyone", guild: g, permissions: Everyday}
	g.BotRole = &Role{ID: s.newID(), Name: s.Bot.Name, guild: g, permissions: ManageMessages}
	g.roles = []*Role{g.Everyone, g.BotRole}
	g.members = map[*User][]*Role{g.Owner: nil}
	s.guilds = append(s.guilds, g)
	return g
}

// AddBot invites the bot, or ends an outage.
func (g *Guild) AddBot() {
	defer g.s.change()()
	g.members[g.s.Bot], g.unavailable = []*Role{g.BotRole}, false
	g.announce("GUILD_CREATE", g.wire())
}

// RemoveBot kicks the bot.
func (g *Guild) RemoveBot() {
	defer g.s.change()()
	g.announce("GUILD_DELETE", object{"id": g.ID})
	delete(g.members, g.s.Bot)
}

// Outage makes the guild unavailable until [Guild.AddBot].
func (g *Guild) Outage() {
	defer g.s.change()()
	g.announce("GUILD_DELETE", object{"id": g.ID, "unavailable": true})
	g.unavailable = true
}

func (g *Guild) hasBot() bool {
	_, ok := g.members[g.s.Bot]
	return ok
}

// announce sends an event of the Guilds intent.
func (g *Guild) announce(event string, data object) {
	if g.hasBot() {
		g.s.dispatch(g, intentGuilds, event, func(intents) object { return data })
	}
}

// Role makes a role.
func (g *Guild) Role(name string, p Permission) *Role {
	defer g.s.change()()
	r := &Role{ID: g.s.newID(), Name: name, guild: g, permissions: p}
	g.roles = append(g.roles, r)
	g.announce("GUILD_ROLE_CREATE", object{"guild_id": g.ID, "role": r.wire()})
	return r
}

// Set replaces the role's permissions.
func (r *Role) Set(p Permission) {
	defer r.guild.s.change()()
	r.permissions = p
	r.guild.announce("GUILD_ROLE_UPDATE", object{"guild_id": r.guild.ID, "role": r.wire()})
}

// Member makes a user who belongs to the guild.
func (g *Guild) Member(name string, roles ...*Role) *User {
	u := g.s.User(name)
	g.Join(u, roles...)
	return u
}

// Moderator makes a member who may manage the guild and its messages.
func (g *Guild) Moderator(name string) *User {
	return g.Member(name, g.Role("Moderators", ManageGuild|ManageMessages))
}

// OtherBot makes a member that is some other application's bot.
func (g *Guild) OtherBot(name string) *User { return g.automaton(name, botAccount) }

// Webhook makes a webhook, which posts as a user does.
func (g *Guild) Webhook(name string) *User { return g.automaton(name, webhook) }

func (g *Guild) automaton(name string, kind account) *User {
	defer g.s.change()()
	u := g.s.newUser(name, kind)
	g.members[u] = nil
	return u
}

// Join adds a user to the guild, or replaces a member's roles.
func (g *Guild) Join(u *User, roles ...*Role) {
	defer g.s.change()()
	g.members[u] = slices.Clone(roles)
	if u == g.s.Bot {
		update := g.memberWire(u)
		update["guild_id"] = g.ID
		g.announce("GUILD_MEMBER_UPDATE", update)
	}
}

func (g *Guild) wire() object {
	return object{
		"id": g.ID, "name": g.Name, "owner_id": g.Owner.ID, "unavailable": false,
		"joined_at": stamp(timeOf(g.BotRole.ID)), "member_count": len(g.members),
		"roles":    each(g.roles, (*Role).wire),
		"members":  []object{g.memberWire(g.s.Bot)},
		"channels": each(where(g.channels, func(c *Channel) bool { return c.Parent == nil }), (*Channel).wire),
		"threads":  each(g.activeThreads(), (*Channel).wire),
	}
}

func (g *Guild) activeThreads() []*Channel {
	return where(g.channels, func(c *Channel) bool { return c.Parent != nil && !c.archived && c.visible() })
}

func (g *Guild) memberWire(u *User) object {
	return object{
		"user": u.wire(), "roles": roleIDs(g.members[u]), "joined_at": stamp(timeOf(u.ID)),
		"nick": nil, "deaf": false, "mute": false, "flags": 0,
	}
}

func (r *Role) wire() object {
	return object{
		"id": r.ID, "name": r.Name, "permissions": r.permissions.wire(),
		"position": slices.Index(r.guild.roles, r), "managed": r == r.guild.BotRole,
	}
}

func roleIDs(roles []*Role) []string { return each(roles, func(r *Role) string { return r.ID }) }
