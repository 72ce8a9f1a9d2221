package watch

import (
	"context"
	"errors"

	"github.com/bwmarrin/discordgo"

	"github.com/gridjudge/gridjudge/internal/discord"
	"github.com/gridjudge/gridjudge/internal/moderate"
)

// remove copies a post to the log, deletes it and tells its author. If the post
// has to stay after all, it returns why.
func (k *docket) remove(ctx context.Context, r ruling) (moderate.Reprieve, error) {
	if k.lacks(ctx, k.record.Place, discordgo.PermissionManageMessages) {
		return moderate.CannotDelete, nil
	}
	release, err := k.makeRoom(ctx, totalSize(attachments(r.message)))
	if err != nil {
		return moderate.NoReprieve, err
	}
	defer release()

	if err := k.advance(ctx, moderate.Copying); err != nil {
		return moderate.NoReprieve, err
	}
	copied, err := k.copyToLog(ctx, r)
	if ctx.Err() == nil && (errors.Is(err, errRefused) || errors.Is(err, discord.ErrUnavailable)) {
		k.log.Warn("a post stays, as it could not be copied to the log", "channel", k.record.Place, "post", k.record.ID, "error", err)
		return moderate.CopyFailed, nil
	}
	if err == nil {
		err = k.deleteUnchanged(ctx, r)
	}
	switch {
	case errors.Is(err, errRefused):
		return moderate.CannotDelete, nil
	case err != nil:
		return moderate.NoReprieve, err
	default:
		return moderate.NoReprieve, k.finishRemoval(ctx, copied)
	}
}

// deleteUnchanged deletes the post if it is still what was copied.
func (k *docket) deleteUnchanged(ctx context.Context, r ruling) error {
	now, err := k.client.Message(ctx, k.record.Place, k.record.ID)
	switch {
	case isGone(err):
		return errChanged
	case err != nil:
		return classify(ctx, err)
	case !revision(now).Equal(k.record.Revision) || opensThread(now):
		return errChanged
	}
	if err := k.advance(ctx, moderate.Deleting); err != nil {
		return err
	}
	err = k.client.Delete(ctx, k.record.Place, k.record.ID, r.card().Title)
	if isGone(err) {
		return nil
	}
	return classify(ctx, err)
}

// advance records the next stage of a removal. It never goes back: once a
// deletion has been tried, a missing post may be the bot's doing.
func (k *docket) advance(ctx context.Context, stage moderate.Removal) error {
	if stage == moderate.Copying && k.record.Removal == moderate.Deleting {
		return nil
	}
	k.record.Removal = stage
	return k.store.Advance(ctx, k.record)
}

// resumeRemoval finishes a removal whose deletion was tried and never confirmed,
// and reports whether the post was indeed gone.
func (k *docket) resumeRemoval(ctx context.Context) (gone bool, err error) {
	if k.record == nil || k.record.Removal != moderate.Deleting {
		return false, nil
	}
	if _, err := k.client.Message(ctx, k.record.Place, k.record.ID); !isGone(err) {
		return false, classify(ctx, err)
	}
	return true, k.finishRemoval(ctx, nil)
}

// finishRemoval clears up after a deletion. copied is nil after a restart.
func (k *docket) finishRemoval(ctx context.Context, copied *transcript) error {
	if !k.record.Removal.Done() {
		k.record.Removal = moderate.Removed
		if err := k.store.Record(ctx, k.record, nil); err != nil {
			return err
		}
		k.log.Info("post removed", "channel", k.record.Place, "post", k.record.ID, "verdict", k.record.Verdict)
	}
	if err := errors.Join(k.ignoreRefusal(k.retract(ctx, replyNotice)), k.ignoreRefusal(k.tellAuthor(ctx, copied))); err != nil {
		return err
	}
	return k.settle(ctx)
}

// tellAuthor sends the reason and the text by DM or, failing that, leaves a
// note in the channel.
func (k *docket) tellAuthor(ctx context.Context, copied *transcript) (err error) {
	if k.notices[dmNotice].Message != "" || k.notices[noteNotice].Message != "" {
		return nil
	}
	if copied == nil {
		if copied, err = k.fetchCopy(ctx, 0); errors.Is(err, errRefused) {
			copied = &transcript{}
		} else if err != nil {
			return err
		}
	}
	if _, noting := k.notices[noteNotice]; !noting {
		if err := k.sendDM(ctx, copied); !errors.Is(err, errRefused) {
			return err
		}
	}
	_, err = k.send(ctx, noteNotice, k.record.Place, removalNote(k.record, copied))
	return err
}

func (k *docket) sendDM(ctx context.Context, copied *transcript) error {
	channel, err := k.client.DirectChannel(ctx, k.record.Author)
	if err != nil {
		return classify(ctx, err)
	}
	_, err = k.send(ctx, dmNotice, channel, removalDM(k.record, copied))
	return err
}

// copyLateEdit saves the text of an edit that came between the last look at a
// post and its deletion, which Discord offers no way to rule out.
func (k *docket) copyLateEdit(ctx context.Context, m *discord.Message) error {
	edited := transcript{text: textFile(wholeText(m), true)}
	_, err := k.send(ctx, editNotice, k.notices[copyNotice].Channel, edited.message(lateEdit(k.record)))
	return k.ignoreRefusal(err)
}
