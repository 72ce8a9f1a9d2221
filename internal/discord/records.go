package discord

import (
	"slices"

	"github.com/bwmarrin/discordgo"
)

// hiddenChannelFlag marks a channel that the bot may not view, and of which
// Discord therefore tells next to nothing.
const hiddenChannelFlag = 1 << 17

// wireChannel is a channel or thread as Discord sends it.
type wireChannel struct {
	Channel
	Flags      int         `json:"flags"`
	Overwrites []overwrite `json:"permission_overwrites"`
	ForumTags  []forumTag  `json:"available_tags"`
}

// wireGuild is a server as the gateway sends it. The bot is among its members.
type wireGuild struct {
	ID          snowflake     `json:"id"`
	Unavailable bool          `json:"unavailable"`
	Roles       []role        `json:"roles"`
	Members     []wireMember  `json:"members"`
	Channels    []wireChannel `json:"channels"`
	Threads     []wireChannel `json:"threads"`
}

type wireMember struct {
	GuildID snowflake `json:"guild_id"`
	User    struct {
		ID string `json:"id"`
	} `json:"user"`
	Roles []snowflake `json:"roles"`
}

type role struct {
	ID          snowflake   `json:"id"`
	Permissions Permissions `json:"permissions"`
}

// An overwrite changes what one role or member may do in one channel.
type overwrite struct {
	ID    snowflake   `json:"id"`
	Allow Permissions `json:"allow"`
	Deny  Permissions `json:"deny"`
}

type forumTag struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// A guildRecord is what the directory keeps of a server.
type guildRecord struct {
	access
	channels []snowflake
}

// A channelRecord is what the directory keeps of a channel. Records are
// replaced, never changed, so they can be read without a lock.
type channelRecord struct {
	guild, parent snowflake
	name          string
	overwrites    []overwrite
	forum         *forumRecord // nil for the many channels that need none
	kind          uint8
	hidden        bool
}

// A forumRecord holds what only forums and threads have.
type forumRecord struct {
	available []forumTag
	applied   []string
	thread    *discordgo.ThreadMetadata
}

func (w *wireChannel) record() *channelRecord {
	r := &channelRecord{
		guild:      parseSnowflake(w.GuildID),
		parent:     parseSnowflake(w.ParentID),
		name:       w.Name,
		overwrites: slices.Clone(w.Overwrites), // sheds the decoder's spare capacity
		kind:       uint8(w.Type),
		hidden:     w.Flags&hiddenChannelFlag != 0,
	}
	if w.IsThread() || w.IsForum() {
		r.forum = &forumRecord{available: w.ForumTags, applied: w.TagIDs, thread: w.Thread}
	}
	return r
}

func (r *channelRecord) channel(id string) Channel {
	ch := Channel{ID: id, GuildID: r.guild.String(), ParentID: r.parent.String(), Type: discordgo.ChannelType(r.kind), Name: r.name}
	if r.forum != nil {
		ch.TagIDs, ch.Thread = r.forum.applied, r.forum.thread
	}
	return ch
}

func (r *channelRecord) isThread() bool {
	return Channel{Type: discordgo.ChannelType(r.kind)}.IsThread()
}
