package discord

import "github.com/bwmarrin/discordgo"

// A Channel is the little that the bot needs of a channel or thread.
type Channel struct {
	ID      string                `json:"id"`
	GuildID string                `json:"guild_id"`
	Type    discordgo.ChannelType `json:"type"`
	Name    string                `json:"name"`
	// ParentID is a thread's channel, or a channel's category.
	ParentID string `json:"parent_id"`
	// Tags names the tags of a forum post, as far as its forum is known.
	Tags []string `json:"-"`
	// TagIDs is how Discord sends the tags.
	TagIDs []string `json:"applied_tags"`
	// Thread is nil unless the channel is a thread.
	Thread *discordgo.ThreadMetadata `json:"thread_metadata"`
	// AppPermissions is what the bot may do here. Only a channel option has
	// it, and only if Discord said; otherwise see [Client.BotPermissions].
	AppPermissions *Permissions `json:"app_permissions"`
}

// IsThread reports whether the channel is a thread or a forum post.
func (ch Channel) IsThread() bool {
	return (&discordgo.Channel{Type: ch.Type}).IsThread()
}

// IsForum reports whether the channel holds only threads.
func (ch Channel) IsForum() bool {
	return ch.Type == discordgo.ChannelTypeGuildForum || ch.Type == discordgo.ChannelTypeGuildMedia
}

// HomeID returns the channel whose settings and permissions apply: a thread's
// parent, or else the channel itself.
func (ch Channel) HomeID() string {
	if ch.IsThread() {
		return ch.ParentID
	}
	return ch.ID
}
