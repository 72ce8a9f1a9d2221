package discord

import (
	"context"

	"github.com/bwmarrin/discordgo"
)

// An Interaction is a command, a submitted modal or a button press.
type Interaction struct {
	ID            string                    `json:"id"`
	ApplicationID string                    `json:"application_id"`
	Type          discordgo.InteractionType `json:"type"`
	// GuildID is empty in direct messages.
	GuildID   string `json:"guild_id"`
	ChannelID string `json:"channel_id"`
	// Channel is where it happened, as far as Discord says.
	Channel Channel `json:"channel"`
	// Member is the invoker's roles and permissions; zero in direct messages.
	Member Member `json:"member"`
	// User is set only in direct messages; see [Interaction.Invoker].
	User discordgo.User `json:"user"`
	// AppPermissions is what the bot may do here.
	AppPermissions Permissions `json:"app_permissions"`
	// Owners maps each kind of installation that allows this interaction to
	// the server or user that made it.
	Owners map[Installation]string `json:"authorizing_integration_owners"`
	// Message is the message whose button was pressed, with fresh attachment
	// URLs. It is never nil in a button press.
	Message *Message        `json:"message"`
	Data    InteractionData `json:"data"`

	exchange *exchange
}

// InteractionData is what the member asked for. Options and fields are read
// through the methods of [Interaction].
type InteractionData struct {
	// Name is the command's name.
	Name string `json:"name"`
	// CustomID identifies the button or the modal.
	CustomID string `json:"custom_id"`

	Options    []*option   `json:"options"`
	Components []Component `json:"components"`
	TargetID   string      `json:"target_id"`
	Resolved   struct {
		Attachments map[string]Attachment     `json:"attachments"`
		Channels    map[string]Channel        `json:"channels"`
		Roles       map[string]discordgo.Role `json:"roles"`
		Messages    map[string]*Message       `json:"messages"`
	} `json:"resolved"`
}

type option = discordgo.ApplicationCommandInteractionDataOption

// Invoker returns the user who started the interaction, wherever that was.
func (in *Interaction) Invoker() discordgo.User {
	if in.Member.User != nil {
		return *in.Member.User
	}
	return in.User
}

// UserInstalledOnly reports whether the bot is here only as the invoker's own
// app. It can then answer, but make no request about the channel.
func (in *Interaction) UserInstalledOnly() bool {
	_, byGuild := in.Owners[GuildInstall]
	return len(in.Owners) > 0 && !byGuild
}

// Subcommand returns the subcommand's name, or "" if the command has none.
func (in *Interaction) Subcommand() string {
	if sub := in.subcommand(); sub != nil {
		return sub.Name
	}
	return ""
}

func (in *Interaction) subcommand() *option {
	if options := in.Data.Options; len(options) == 1 && options[0].Type == discordgo.ApplicationCommandOptionSubCommand {
		return options[0]
	}
	return nil
}

// optionValue finds an option of the command or of its subcommand.
func optionValue[T string | bool](in *Interaction, name string) (value T, given bool) {
	options := in.Data.Options
	if sub := in.subcommand(); sub != nil {
		options = sub.Options
	}
	for _, o := range options {
		if o.Name == name {
			value, given = o.Value.(T)
		}
	}
	return value, given
}

// StringOption returns a text option of the command or of its subcommand.
func (in *Interaction) StringOption(name string) (value string, given bool) {
	return optionValue[string](in, name)
}

// BoolOption returns a true-or-false option.
func (in *Interaction) BoolOption(name string) (value, given bool) {
	return optionValue[bool](in, name)
}

// AttachmentOption returns a file option.
func (in *Interaction) AttachmentOption(name string) (file Attachment, given bool) {
	id, given := in.StringOption(name)
	return in.Data.Resolved.Attachments[id], given
}

// ChannelOption returns a channel option.
func (in *Interaction) ChannelOption(name string) (ch Channel, given bool) {
	id, given := in.StringOption(name)
	if given {
		ch = in.Data.Resolved.Channels[id]
		ch.ID, ch.GuildID = id, in.GuildID
	}
	return ch, given
}

// RoleOption returns a role option.
func (in *Interaction) RoleOption(name string) (role discordgo.Role, given bool) {
	id, given := in.StringOption(name)
	role = in.Data.Resolved.Roles[id]
	role.ID = id
	return role, given
}

// Target returns the message that a message command was used on, or nil.
func (in *Interaction) Target() *Message {
	return in.Data.Resolved.Messages[in.Data.TargetID]
}

// Field returns what was typed into one of a modal's text inputs, whether it
// came in a label or in an action row.
func (in *Interaction) Field(customID string) string {
	for c := range flatten(in.Data.Components) {
		if c.CustomID == customID {
			return c.Value
		}
	}
	return ""
}

// Progress shows r until the next call, or the handler's response, replaces
// it. The first call defers the interaction, which makes a command's reply
// private. After a button press, r replaces the pressed message.
func (in *Interaction) Progress(ctx context.Context, r Reply) error {
	return in.exchange.progress(ctx, r)
}
