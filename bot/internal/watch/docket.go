package watch

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/gridjudge/gridjudge/internal/discord"
	"github.com/gridjudge/gridjudge/internal/moderate"
	"github.com/gridjudge/gridjudge/internal/store"
)

var emoji = map[moderate.Mark]string{moderate.Tick: "✅", moderate.Cross: "❌"}

// A docket is all that is stored about one post, held under a lock that keeps
// every other goroutine and process from acting on that post.
type docket struct {
	*Watcher
	// record is nil if the post is unknown.
	record  *moderate.Record
	notices map[string]store.Notice
}

func (w *Watcher) withDocket(ctx context.Context, server, post string, fn func(context.Context, *docket) error) error {
	defer discord.Waiting(ctx)()
	return w.store.Exclusively(ctx, "post "+post, func(ctx context.Context) (err error) {
		k := &docket{Watcher: w, notices: map[string]store.Notice{}}
		if k.record, err = w.store.Post(ctx, server, post); k.record != nil && err == nil {
			k.notices, err = w.store.Notices(ctx, k.record.Ref)
		}
		if err != nil {
			return err
		}
		return fn(ctx, k)
	})
}

// ifRecorded is withDocket for a post that may be mere chat, which takes no lock.
func (w *Watcher) ifRecorded(ctx context.Context, e event, fn func(context.Context, *docket) error) error {
	defer discord.Waiting(ctx)()
	if record, err := w.store.Post(ctx, e.server, e.post); record == nil || err != nil {
		return err
	}
	return w.withDocket(ctx, e.server, e.post, func(ctx context.Context, k *docket) error {
		if k.record == nil {
			return nil
		}
		return fn(ctx, k)
	})
}

// A ruling is a decision with all that it was made from.
type ruling struct {
	moderate.Decision
	policy  moderate.Policy
	post    *moderate.Post
	message *discord.Message
}

// carryOut brings the post to the state that the ruling calls for. Each step
// can be taken again without effect, so after a crash it simply starts over.
func (k *docket) carryOut(ctx context.Context, r ruling) error {
	if r.Remove {
		why, err := k.remove(ctx, r)
		if why == moderate.NoReprieve {
			return err
		}
		r.Decision = r.Spare(why)
	}
	if err := k.callOffRemoval(ctx); err != nil {
		return err
	}
	marked := k.mark(ctx, r)
	replied := k.reply(ctx, r)
	if err := errors.Join(k.ignoreRefusal(marked), k.ignoreRefusal(replied)); err != nil {
		return err
	}
	if err := k.annulCopy(ctx, r.Reprieve); err != nil {
		return err
	}
	// An entry on an earlier revision is kept true, even if this one needs none.
	if _, logged := k.notices[logNotice]; r.Log || logged {
		entry := r.logEntry(marked != nil || replied != nil)
		if err := k.ignoreRefusal(k.put(ctx, logNotice, r.policy.LogChannel, entry)); err != nil {
			return err
		}
	}
	return k.settle(ctx)
}

func (k *docket) mark(ctx context.Context, r ruling) error {
	record := k.record
	if record.Mark != r.Mark {
		if record.Mark != moderate.NoMark {
			err := k.client.Unreact(ctx, record.Place, record.ID, emoji[record.Mark])
			if err = classify(ctx, err); err != nil && !isGone(err) {
				return err
			}
		}
		record.Mark = r.Mark
		if err := k.store.Advance(ctx, record); err != nil {
			return err
		}
	}
	shown := slices.ContainsFunc(r.message.Reactions, func(reaction discordgo.MessageReactions) bool {
		return reaction.Me && reaction.Emoji != nil && reaction.Emoji.Name == emoji[r.Mark]
	})
	if r.Mark == moderate.NoMark || shown {
		return nil
	}
	return classify(ctx, k.client.React(ctx, record.Place, record.ID, emoji[r.Mark]))
}

func (k *docket) reply(ctx context.Context, r ruling) error {
	if !r.Reply {
		return k.retract(ctx, replyNotice)
	}
	err := k.put(ctx, replyNotice, k.record.Place, r.reply())
	if discord.Code(err) == discordgo.ErrCodeUnknownMessage {
		return nil // a moderator deleted the reply, and it stays deleted
	}
	return err
}

// settle records that nothing is left to do.
func (k *docket) settle(ctx context.Context) error {
	k.record.PendingSince = time.Time{}
	return k.store.Advance(ctx, k.record)
}

// abandon drops the unfinished work on a post that is no longer watched, or
// that the bot can no longer see. The author of a removed post is still told.
func (w *Watcher) abandon(ctx context.Context, e event) error {
	return w.ifRecorded(ctx, e, func(ctx context.Context, k *docket) error {
		switch {
		case k.record.PendingSince.IsZero():
			return nil
		case k.record.Removal.Done():
			return k.finishRemoval(ctx, nil)
		}
		gone, err := k.resumeRemoval(ctx)
		if errors.Is(err, errRefused) {
			return k.settle(ctx) // the post may be gone, so its copy must stand
		}
		if gone || err != nil {
			return err
		}
		if err := k.callOffRemoval(ctx); err != nil {
			return err
		}
		if err := k.annulCopy(ctx, moderate.NoReprieve); err != nil {
			return err
		}
		return k.settle(ctx)
	})
}
