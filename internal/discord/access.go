package discord

import (
	"slices"

	"github.com/bwmarrin/discordgo"
)

// access is a server's roles, and those of them that the bot has. Either list
// is nil while it is not known.
type access struct {
	roles    []role
	botRoles []snowflake
}

func (a *access) setBotRoles(ids []snowflake) {
	a.botRoles = append([]snowflake{}, ids...)
}

func (a *access) removeRole(id snowflake) {
	a.roles = slices.DeleteFunc(slices.Clone(a.roles), func(r role) bool { return r.ID == id })
}

func (a *access) putRole(r role) {
	if a.roles != nil { // else one role would pass for all of them
		a.removeRole(r.ID)
		a.roles = append(a.roles, r)
	}
}

// permissions works out what a user with some roles may do in a channel, in
// Discord's order: the server's roles, then the channel's overwrites for
// everyone, for those roles together, and for the user. The role of everyone
// has the server's id.
func (a *access) permissions(ch *channelRecord, user snowflake, roles []snowflake) Permissions {
	var p Permissions
	for _, r := range a.roles {
		if r.ID == ch.guild || slices.Contains(roles, r.ID) {
			p |= r.Permissions
		}
	}
	if p&discordgo.PermissionAdministrator != 0 {
		return allPermissions
	}
	for _, ids := range [][]snowflake{{ch.guild}, roles, {user}} {
		var allow, deny Permissions
		for _, o := range ch.overwrites {
			if slices.Contains(ids, o.ID) {
				allow, deny = allow|o.Allow, deny|o.Deny
			}
		}
		p = p&^deny | allow
	}
	if ch.hidden {
		p &^= discordgo.PermissionViewChannel
	}
	return p
}
