package watch

import (
	"context"

	"github.com/bwmarrin/discordgo"

	"github.com/gridjudge/gridjudge/internal/discord"
)

const (
	// forgetPrefix and the server's id make the id of the button that confirms.
	forgetPrefix = "puzzles:forget:"
	keepID       = forgetPrefix + "cancel"
)

func askToForget(in *discord.Interaction) discord.Response {
	return discord.Response{Reply: discord.Reply{
		Content: "Erase all that is stored about this server? Every watch ends, and the settings, counts and known puzzles go. " +
			"Messages already in Discord stay, but the log's **Repost** buttons stop working. This can't be undone.",
		Buttons: []discordgo.Button{
			{Label: "Erase everything", Style: discordgo.DangerButton, CustomID: forgetPrefix + in.GuildID},
			{Label: "Cancel", Style: discordgo.SecondaryButton, CustomID: keepID},
		},
	}}
}

func (w *Watcher) confirmForget(ctx context.Context, in *discord.Interaction) (discord.Response, error) {
	if in.Data.CustomID != forgetPrefix+in.GuildID {
		return discord.Response{Update: true, Reply: discord.Reply{Content: "Nothing was erased."}}, nil
	}
	if err := w.store.ForgetServer(ctx, in.GuildID); err != nil {
		return discord.Response{}, err
	}
	w.index.update(in.GuildID, func([]string) []string { return nil })
	w.log.Info("erased a server's data on request", "server", in.GuildID)
	return discord.Response{Update: true, Reply: discord.Reply{Content: "Erased. Nothing is stored about this server, and no channel is watched."}}, nil
}
