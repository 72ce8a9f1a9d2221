package discord

import (
	"slices"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
)

// A Message is a message as Discord sends it today. discordgo's own type knows
// no forwards, and fails to decode if the message, or the one that it replies
// to, has a newer kind of component.
type Message struct {
	ID        string                `json:"id"`
	ChannelID string                `json:"channel_id"`
	GuildID   string                `json:"guild_id"`
	Type      discordgo.MessageType `json:"type"`
	// Author is zero in a forwarded message, and may be in an update.
	Author discordgo.User `json:"author"`
	// Member holds the author's roles. Only gateway events fill it in.
	Member    Member                 `json:"member"`
	WebhookID string                 `json:"webhook_id"`
	Flags     discordgo.MessageFlags `json:"flags"`
	Timestamp time.Time              `json:"timestamp"`
	// EditedTimestamp is zero until the author edits the message.
	EditedTimestamp time.Time `json:"edited_timestamp"`

	Content     string                       `json:"content"`
	Attachments []Attachment                 `json:"attachments"`
	Embeds      []*discordgo.MessageEmbed    `json:"embeds"`
	Components  []Component                  `json:"components"`
	Snapshots   []Snapshot                   `json:"message_snapshots"`
	Reactions   []discordgo.MessageReactions `json:"reactions"`
	Reference   *discordgo.MessageReference  `json:"message_reference"`
	Stickers    []discordgo.StickerItem      `json:"sticker_items"`
	// Poll is nil unless the message has one.
	Poll *struct{} `json:"poll"`
	// Thread is the thread that was started from this message, if any.
	Thread *Channel `json:"thread"`
}

// A Snapshot is the copy of a message that a forward carries.
type Snapshot struct {
	Message Message `json:"message"`
}

// A Member is a user's standing in a server.
type Member struct {
	// User is set only in an interaction; see [Interaction.Invoker].
	User  *discordgo.User `json:"user"`
	Roles []string        `json:"roles"`
	// Permissions is set only in an interaction, for the place where it happened.
	Permissions Permissions `json:"permissions"`
}

// Parts returns the message followed by the messages that it forwards.
func (m *Message) Parts() []*Message {
	parts := []*Message{m}
	for i := range m.Snapshots {
		parts = append(parts, &m.Snapshots[i].Message)
	}
	return parts
}

// Text returns the message's content and its text displays, each on its own
// line. Forwarded text is in the other [Message.Parts].
func (m *Message) Text() string {
	var texts []string
	if m.Content != "" {
		texts = append(texts, m.Content)
	}
	for c := range flatten(m.Components) {
		if c.Type == textDisplayComponent {
			texts = append(texts, c.Content)
		}
	}
	return strings.Join(texts, "\n")
}

// HasImage reports whether the message, or one that it forwards, shows a
// picture: attached, embedded or in a component.
func (m *Message) HasImage() bool {
	return slices.ContainsFunc(m.Parts(), func(part *Message) bool {
		for c := range flatten(part.Components) {
			if c.Type == thumbnailComponent || c.Type == mediaGalleryComponent {
				return true
			}
		}
		return slices.ContainsFunc(part.Attachments, Attachment.IsImage) ||
			slices.ContainsFunc(part.Embeds, showsImage)
	})
}

func showsImage(e *discordgo.MessageEmbed) bool {
	return e != nil && (e.Image != nil || e.Type == discordgo.EmbedTypeImage)
}

// Link returns the address that opens a message in Discord.
func Link(guildID, channelID, messageID string) string {
	return "https://discord.com/channels/" + guildID + "/" + channelID + "/" + messageID
}
