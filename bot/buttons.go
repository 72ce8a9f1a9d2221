package bot

import (
	"context"
	"errors"

	"github.com/bwmarrin/discordgo"

	"github.com/gridjudge/gridjudge/bot/internal/reply"
	"github.com/gridjudge/gridjudge/internal/card"
	"github.com/gridjudge/gridjudge/internal/discord"
)

// maxStateFileBytes is more than the state of any post within the limits.
const maxStateFileBytes = 8 << 20

// press answers a card's button, from nothing but the pressed message.
func (b *Bot) press(ctx context.Context, in *discord.Interaction) discord.Response {
	press, err := card.ReadPress(in.Data.CustomID, func() ([]byte, error) {
		for _, file := range in.Message.Attachments {
			if file.Filename == card.StateFileName {
				return b.client.Download(ctx, file, maxStateFileBytes)
			}
		}
		return nil, card.ErrBadState
	})
	if errors.Is(err, card.ErrBadState) {
		return discord.Notice("This button no longer knows its board. Paste the board into /sudoku or /ttt to start again.")
	}
	if err != nil {
		return b.downloadFailed(err)
	}
	// A later step takes the place of the private card before it.
	onPrivateCard := in.Message.Flags&discordgo.MessageFlagsEphemeral != 0
	return discord.Response{Reply: reply.Card(press.Answer()), Update: onPrivateCard && press.Continues()}
}
