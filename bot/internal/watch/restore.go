package watch

import (
	"context"
	"errors"
	"fmt"

	"github.com/bwmarrin/discordgo"

	"github.com/gridjudge/gridjudge/internal/discord"
	"github.com/gridjudge/gridjudge/internal/moderate"
)

// restorePrefix and a post's id make the id of a log entry's button. Entries
// outlive releases, so it never changes.
const restorePrefix = "puzzles:restore:"

func restoreButton(post string) discordgo.Button {
	return discordgo.Button{Label: "Repost", Style: discordgo.SecondaryButton, CustomID: restorePrefix + post}
}

// restore reposts the copy of a removed post, once. The post is looked up in
// the server where the button was pressed, so no other server's can be reached.
func (w *Watcher) restore(ctx context.Context, in *discord.Interaction, post string) (answer string, err error) {
	const unknown = "There is no record of that post's removal, so it can't be reposted from here. Its copy is still in this entry."
	if _, err := discordgo.SnowflakeTimestamp(post); err != nil {
		return unknown, nil //nolint:nilerr // a malformed id names no post
	}
	err = w.withDocket(ctx, in.GuildID, post, func(ctx context.Context, k *docket) error {
		switch {
		case k.record != nil && k.record.Removal.Underway() && !k.record.PendingSince.IsZero():
			answer = "That post is still being removed. Try again in a moment."
		case k.record == nil || !k.record.Removal.Done():
			answer = unknown
		case k.record.Removal == moderate.Restored:
			answer = "It has been reposted already: " + k.restoredLink()
		default:
			if err := k.repostCopy(ctx, in.Message); err != nil {
				return err
			}
			answer = "Reposted: " + k.restoredLink()
		}
		return nil
	})
	if errors.Is(err, errRefused) {
		w.log.Warn("a removed post could not be reposted", "post", post, "error", err)
		return "It could not be reposted. Its copy or its channel may be gone, its thread locked, or a permission missing: see `/puzzles status`.", nil
	}
	return answer, err
}

func (k *docket) repostCopy(ctx context.Context, pressed *discord.Message) error {
	release, err := k.makeRoom(ctx, maxUpload)
	if err != nil {
		return err
	}
	defer release()
	for i := 0; i == 0 || k.notices[numbered(copyNotice, i)].Message != ""; i++ {
		copied, err := k.fetchCopy(ctx, i)
		// A press brings its own message along, even from a log that the bot may not read.
		if errors.Is(err, errRefused) && pressed.ID == k.notices[numbered(copyNotice, i)].Message {
			copied, err = k.readCopy(ctx, pressed)
		}
		if err != nil {
			return err
		}
		if _, err := k.send(ctx, numbered(restoreNotice, i), k.record.Place, copied.repost(k.record.Author)); err != nil {
			return err
		}
	}
	return k.advance(ctx, moderate.Restored)
}

// repost shows the text as its author wrote it, unless it is too long or could spoil.
func (t *transcript) repost(author string) discord.Reply {
	r := discord.Reply{Content: fmt.Sprintf("A moderator has put back this post by <@%s>:", author), Files: t.files}
	if len(t.text.Data) == 0 {
		return r
	}
	if whole := r.Content + "\n" + string(t.text.Data); !t.text.Spoiler && fits(whole) {
		r.Content = whole
	} else {
		r.Files = append([]discord.File{t.text}, t.files...)
	}
	return r
}

func (k *docket) restoredLink() string {
	notice := k.notices[restoreNotice]
	return discord.Link(k.record.Server, notice.Channel, notice.Message)
}
