package watch

import (
	"context"
	"errors"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/gridjudge/gridjudge/internal/discord"
	"github.com/gridjudge/gridjudge/internal/judge"
	"github.com/gridjudge/gridjudge/internal/moderate"
)

// The names of the command and its options.
const (
	commandName = "puzzles"

	channelOption  = "channel"
	requireOption  = "require"
	onFailOption   = "on-fail"
	repostsOption  = "reposts"
	spoilersOption = "spoilers"
	roleOption     = "role"
)

var (
	loggable  = []discordgo.ChannelType{discordgo.ChannelTypeGuildText, discordgo.ChannelTypeGuildNews}
	watchable = []discordgo.ChannelType{discordgo.ChannelTypeGuildText, discordgo.ChannelTypeGuildNews, discordgo.ChannelTypeGuildForum}
)

type option = discordgo.ApplicationCommandOption

// Command is the definition of /puzzles.
func (w *Watcher) Command() discord.Command {
	return discord.Command{GuildOnly: true, ApplicationCommand: discordgo.ApplicationCommand{
		Type: discordgo.ChatApplicationCommand, Name: commandName, Description: "Check the puzzles that members post",
		DefaultMemberPermissions: new(int64(discordgo.PermissionManageServer)),
		Options: []*option{
			subcommand("watch", "Check the puzzles posted in a channel and its threads, or change how",
				channelChoice("The channel to watch", watchable, true),
				wordChoice(requireOption, "What a puzzle must be to pass (at first: valid)", judge.Requirements),
				wordChoice(onFailOption, "What happens to a post that fails; log is a silent trial run (at first: reply)", moderate.Responses),
				&option{Type: discordgo.ApplicationCommandOptionBoolean, Name: repostsOption, Description: "Point out puzzles posted here before (at first: on)"},
				&option{Type: discordgo.ApplicationCommandOptionBoolean, Name: spoilersOption, Description: "Ask for spoiler bars around recent puzzles' solutions (at first: on)"}),
			subcommand("unwatch", "Stop checking a channel", channelChoice("The channel to leave alone", watchable, true)),
			subcommand("log", "Set the channel for the moderators' log, or turn the log off",
				channelChoice("Where to log. Leave out to turn the log off", loggable, false)),
			subcommand("exempt", "Leave a role's posts alone, or end that exemption",
				&option{Type: discordgo.ApplicationCommandOptionRole, Name: roleOption, Description: "The role. Give it again to end its exemption", Required: true}),
			subcommand("status", "Show the settings, the counts and any missing permission"),
			subcommand("audit", "Judge a channel's recent history without acting on it, and learn its puzzles",
				channelChoice("The channel to audit", watchable, true)),
			subcommand("forget", "Erase all that is stored about this server"),
		},
	}}
}

func subcommand(name, description string, options ...*option) *option {
	return &option{Type: discordgo.ApplicationCommandOptionSubCommand, Name: name, Description: description, Options: options}
}

func channelChoice(description string, types []discordgo.ChannelType, required bool) *option {
	return &option{Type: discordgo.ApplicationCommandOptionChannel, Name: channelOption, Description: description, ChannelTypes: types, Required: required}
}

func wordChoice[Word ~string](name, description string, words []Word) *option {
	choice := &option{Type: discordgo.ApplicationCommandOptionString, Name: name, Description: description}
	for _, word := range words {
		choice.Choices = append(choice.Choices, &discordgo.ApplicationCommandOptionChoice{Name: string(word), Value: string(word)})
	}
	return choice
}

// An objection is an error that tells the moderator why nothing was done.
type objection string

func (o objection) Error() string { return string(o) }

// Answers reports whether an interaction is /puzzles or one of its buttons.
func Answers(in *discord.Interaction) bool {
	return in.Data.Name == commandName || strings.HasPrefix(in.Data.CustomID, commandName+":")
}

// Interact answers /puzzles and its buttons, always privately.
func (w *Watcher) Interact(ctx context.Context, in *discord.Interaction) (discord.Response, error) {
	switch {
	case in.GuildID == "" || in.UserInstalledOnly():
		return discord.Notice("`/puzzles` works only in a server that the bot has been added to."), nil
	case !in.Member.Permissions.Has(discordgo.PermissionManageServer):
		// A server can open any command to anyone, and anyone can press a button.
		return discord.Notice("Only members with the Manage Server permission can do that."), nil
	}
	w.client.Unpause(in.GuildID)

	response, err := w.route(ctx, in)
	if why, ok := errors.AsType[objection](err); ok {
		return discord.Notice(string(why)), nil
	}
	if err != nil {
		w.log.Error("/puzzles failed", "subcommand", in.Subcommand(), "server", in.GuildID, "error", err)
		return discord.Notice("That did not go through: the bot could not reach its database or Discord. " +
			"Try again in a minute. `/sudoku` and `/ttt` don't need the database."), nil
	}
	response.Reply.Private = true
	return response, nil
}

func (w *Watcher) route(ctx context.Context, in *discord.Interaction) (discord.Response, error) {
	if in.Subcommand() == "audit" {
		return w.audit(ctx, in) // the only one with work for the processor
	}
	defer discord.Waiting(ctx)()
	if post, ok := strings.CutPrefix(in.Data.CustomID, restorePrefix); ok {
		return asNotice(w.restore(ctx, in, post))
	}
	if strings.HasPrefix(in.Data.CustomID, forgetPrefix) {
		return w.confirmForget(ctx, in)
	}
	switch in.Subcommand() {
	case "watch":
		return asNotice(w.watch(ctx, in))
	case "unwatch":
		return asNotice(w.unwatch(ctx, in))
	case "log":
		return asNotice(w.setLog(ctx, in))
	case "exempt":
		return asNotice(w.exempt(ctx, in))
	case "status":
		return w.status(ctx, in)
	case "forget":
		return askToForget(in), nil
	default:
		return discord.Response{}, objection("This release of the bot does not know that command or button.")
	}
}

func asNotice(text string, err error) (discord.Response, error) { return discord.Notice(text), err }
