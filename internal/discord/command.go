package discord

import "github.com/bwmarrin/discordgo"

// A Command is a slash or message command, as registered.
type Command struct {
	discordgo.ApplicationCommand
	// GuildOnly keeps the command to servers that have installed the bot. Any
	// other also works in direct messages and, if the application allows it,
	// wherever a user who installed it goes.
	GuildOnly bool `json:"-"`
}

// An Installation is a way to add the application.
type Installation int

// The kinds of installation.
const (
	GuildInstall Installation = iota
	UserInstall
)

// The places where a command can be used.
const (
	inGuilds = iota
	inBotDMs
	inOtherDMs
)

// commandPayload adds the fields that are newer than discordgo.
type commandPayload struct {
	discordgo.ApplicationCommand
	Options          []optionPayload `json:"options,omitempty"`
	Contexts         []int           `json:"contexts"`
	IntegrationTypes []Installation  `json:"integration_types,omitempty"`
}

// optionPayload leaves out the zero values that discordgo would send even for
// kinds of option that do not have those fields.
type optionPayload struct {
	*discordgo.ApplicationCommandOption
	ChannelTypes []discordgo.ChannelType                     `json:"channel_types,omitempty"`
	Required     bool                                        `json:"required,omitempty"`
	Options      []optionPayload                             `json:"options,omitempty"`
	Autocomplete bool                                        `json:"autocomplete,omitempty"`
	Choices      []*discordgo.ApplicationCommandOptionChoice `json:"choices,omitempty"`
}

func (c Command) payload(userInstall bool) commandPayload {
	p := commandPayload{ApplicationCommand: c.ApplicationCommand, Options: optionPayloads(c.Options)}
	switch {
	case c.GuildOnly:
		p.Contexts, p.IntegrationTypes = []int{inGuilds}, []Installation{GuildInstall}
	case userInstall:
		p.Contexts, p.IntegrationTypes = []int{inGuilds, inBotDMs, inOtherDMs}, []Installation{GuildInstall, UserInstall}
	default:
		p.Contexts = []int{inGuilds, inBotDMs}
	}
	return p
}

func optionPayloads(options []*discordgo.ApplicationCommandOption) []optionPayload {
	payloads := make([]optionPayload, len(options))
	for i, o := range options {
		payloads[i] = optionPayload{o, o.ChannelTypes, o.Required, optionPayloads(o.Options), o.Autocomplete, o.Choices}
	}
	return payloads
}
