package discord

import (
	"context"

	"github.com/bwmarrin/discordgo"

	"github.com/gridjudge/gridjudge/internal/discord/internal/gateway"
)

type wireReady struct {
	User   discordgo.User `json:"user"`
	Guilds []wireGuild    `json:"guilds"`
}

func (d *dispatcher) shardReady(ready *wireReady, e gateway.Event) error {
	d.userID.Store(new(ready.User.ID))
	d.markConnected()
	if ready.Guilds == nil {
		return errIncomplete // which must not pass for having left every server
	}
	shard := Shard{e.ShardID, e.ShardCount}
	ids := make([]string, len(ready.Guilds))
	listed := make(map[snowflake]bool, len(ids))
	for i, g := range ready.Guilds {
		ids[i], listed[g.ID] = g.ID.String(), true
	}
	d.directory.removeGuilds(func(id snowflake) bool { return shard.owns(id) && !listed[id] })
	d.queueForGuilds(e.Type, func(ctx context.Context) error { return d.handler.ShardReady(ctx, shard, ids) })
	return nil
}

func (d *dispatcher) guildCreated(g *wireGuild, e gateway.Event) error {
	if g.ID == 0 {
		return errIncomplete
	}
	if !g.Unavailable {
		d.directory.putGuild(g, d.UserID())
		id := g.ID.String()
		d.queueForGuilds(e.Type, func(ctx context.Context) error { return d.handler.GuildJoined(ctx, id) })
	}
	return nil
}

func (d *dispatcher) guildDeleted(g *wireGuild, e gateway.Event) error {
	if g.ID == 0 {
		return errIncomplete
	}
	if !g.Unavailable {
		d.directory.removeGuilds(func(id snowflake) bool { return id == g.ID })
		d.queueForGuilds(e.Type, func(ctx context.Context) error { return d.handler.GuildRemoved(ctx, g.ID.String()) })
	}
	return nil
}

// wireRoleChange has a role if it was made or changed, and its id if deleted.
type wireRoleChange struct {
	GuildID   snowflake `json:"guild_id"`
	Role      *role     `json:"role"`
	DeletedID snowflake `json:"role_id"`
}

func (d *dispatcher) roleChanged(w *wireRoleChange, _ gateway.Event) error {
	d.directory.changeAccess(w.GuildID, func(a *access) {
		if w.Role != nil {
			a.putRole(*w.Role)
		} else {
			a.removeRole(w.DeletedID)
		}
	})
	return nil
}

// memberChanged follows the bot's own roles, which Discord reports whatever the intents.
func (d *dispatcher) memberChanged(m *wireMember, _ gateway.Event) error {
	if m.User.ID == d.UserID() {
		d.directory.changeAccess(m.GuildID, func(a *access) { a.setBotRoles(m.Roles) })
	}
	return nil
}
