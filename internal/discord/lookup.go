package discord

import (
	"context"
	"net/http"
)

// Channel returns a channel or thread, from memory if the gateway has told of it.
func (c *Client) Channel(ctx context.Context, id string) (Channel, error) {
	record, err := c.channelRecord(ctx, id)
	if err != nil {
		return Channel{}, err
	}
	ch := record.channel(id)
	c.directory.nameTags(&ch)
	return ch, nil
}

func (c *Client) channelRecord(ctx context.Context, id string) (*channelRecord, error) {
	if record, known := c.directory.channel(id); known {
		return record, nil
	}
	ch, err := fetch[wireChannel](ctx, c, inChannel("get channel", http.MethodGet, id, ""))
	if err != nil {
		return nil, err
	}
	c.directory.putChannel(&ch)
	return ch.record(), nil
}

// MemberRoles fetches a member's roles, which fetched messages lack. It fails
// with [ErrGone] if the user has left the server.
func (c *Client) MemberRoles(ctx context.Context, guildID, userID string) ([]string, error) {
	member, err := fetch[Member](ctx, c, inGuild("get member", guildID, "/members/"+userID))
	return member.Roles, err
}

// BotPermissions returns what the bot may do in a channel or thread.
func (c *Client) BotPermissions(ctx context.Context, channelID string) (Permissions, error) {
	home, a, err := c.homeAccess(ctx, channelID)
	if err != nil {
		return 0, err
	}
	if a.botRoles == nil {
		roles, err := c.MemberRoles(ctx, home.guild.String(), c.UserID())
		if err != nil {
			return 0, err
		}
		for _, id := range roles {
			a.botRoles = append(a.botRoles, parseSnowflake(id))
		}
	}
	return a.permissions(home, parseSnowflake(c.UserID()), a.botRoles), nil
}

// EveryonePermissions returns what a member without roles may do in a channel or thread.
func (c *Client) EveryonePermissions(ctx context.Context, channelID string) (Permissions, error) {
	home, a, err := c.homeAccess(ctx, channelID)
	if err != nil {
		return 0, err
	}
	return a.permissions(home, 0, nil), nil
}

// homeAccess returns the channel whose overwrites apply in a channel or
// thread, and its server's roles.
func (c *Client) homeAccess(ctx context.Context, channelID string) (*channelRecord, access, error) {
	home, err := c.channelRecord(ctx, channelID)
	if err == nil && home.isThread() {
		home, err = c.channelRecord(ctx, home.parent.String())
	}
	if err != nil {
		return nil, access{}, err
	}
	a := c.directory.access(home.guild)
	if len(a.roles) == 0 {
		a.roles, err = fetch[[]role](ctx, c, inGuild("list roles", home.guild.String(), "/roles"))
	}
	return home, a, err
}
