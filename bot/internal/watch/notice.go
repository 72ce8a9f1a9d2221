package watch

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/gridjudge/gridjudge/internal/discord"
	"github.com/gridjudge/gridjudge/internal/store"
)

// The purposes of the bot's messages about a post. They are stored.
const (
	replyNotice   = "reply"
	logNotice     = "log entry"
	copyNotice    = "copy"
	editNotice    = "last edit"
	dmNotice      = "removal"
	noteNotice    = "note"
	restoreNotice = "repost"
)

const (
	// searchDepth is how many messages back a notice is looked for after a crash.
	searchDepth = 1000
	// clockSkew is how far this host's clock may be from Discord's.
	clockSkew = time.Minute
	// nonceLife is safely within the few minutes for which Discord keeps a nonce.
	nonceLife = 2 * time.Minute
)

// errUncertain is final: a notice that may be there is not sent again.
var errUncertain = fmt.Errorf("%w: can't tell whether a message was sent before", errRefused)

// numbered is the purpose of the i-th message of a notice that takes several.
func numbered(purpose string, i int) string {
	if i == 0 {
		return purpose
	}
	return fmt.Sprintf("%s, part %d", purpose, i+1)
}

// signature is the small print by which a notice can be found again. A reply
// needs none, as it refers to its post.
func (k *docket) signature(purpose string) string {
	if purpose == replyNotice {
		return ""
	}
	return fmt.Sprintf("\n-# Post %s · %s", k.record.ID, purpose)
}

// send sends a notice unless it has been sent, and reports whether it had been.
// The notice is stored first, so that a crash can't go unnoticed.
func (k *docket) send(ctx context.Context, purpose, channel string, r discord.Reply) (before bool, err error) {
	if before, err = k.sent(ctx, purpose); before || err != nil {
		return before, err
	}
	notice, claimed := k.notices[purpose]
	if !claimed {
		notice = store.Notice{Purpose: purpose, Channel: channel, Claimed: time.Now()}
		if err := k.saveNotice(ctx, notice); err != nil {
			return false, err
		}
	}
	// The nonce covers a request that was still on its way when sent looked.
	to := discord.Destination{ChannelID: notice.Channel, Nonce: fmt.Sprint(k.record.ID, purpose, notice.Claimed.UnixMilli())}
	if purpose == replyNotice {
		to.ReplyTo = k.record.ID
	}
	r.Content += k.signature(purpose)
	m, err := k.client.Send(ctx, to, r)
	if err = classify(ctx, err); errors.Is(err, errRefused) {
		if dropped := k.dropNotice(ctx, purpose); dropped != nil {
			return false, dropped
		}
	}
	if err != nil {
		return false, err
	}
	notice.Message = m.ID
	return false, k.saveNotice(ctx, notice)
}

// put sends a notice, or brings it up to date with an edited post.
func (k *docket) put(ctx context.Context, purpose, channel string, r discord.Reply) error {
	before, err := k.send(ctx, purpose, channel, r)
	if !before || k.record.Revision.IsZero() {
		return err
	}
	return k.amend(ctx, purpose, r)
}

func (k *docket) amend(ctx context.Context, purpose string, r discord.Reply) error {
	notice := k.notices[purpose]
	r.Content += k.signature(purpose)
	return classify(ctx, k.client.Edit(ctx, notice.Channel, notice.Message, r))
}

// retract deletes a notice, if there is one.
func (k *docket) retract(ctx context.Context, purpose string) error {
	sent, err := k.sent(ctx, purpose)
	if sent {
		notice := k.notices[purpose]
		err = classify(ctx, k.client.Delete(ctx, notice.Channel, notice.Message, ""))
	}
	if err != nil && !isGone(err) {
		return err
	}
	return k.dropNotice(ctx, purpose)
}

// sent reports whether a notice has been sent. If Discord never confirmed it,
// it looks in the channel.
func (k *docket) sent(ctx context.Context, purpose string) (bool, error) {
	notice, claimed := k.notices[purpose]
	if !claimed || notice.Message != "" {
		return claimed, nil
	}
	id, err := k.search(ctx, notice)
	if errors.Is(err, errRefused) && time.Since(notice.Claimed) < nonceLife {
		return false, nil
	}
	if id == "" {
		return false, err
	}
	notice.Message = id
	return true, k.saveNotice(ctx, notice)
}

// search returns the id of an unconfirmed notice, or "" if it was never sent.
func (k *docket) search(ctx context.Context, notice store.Notice) (string, error) {
	// Without this permission, Discord shows an empty channel.
	if notice.Purpose != dmNotice && k.lacks(ctx, notice.Channel, discordgo.PermissionReadMessageHistory) {
		return "", errUncertain
	}
	isIt := func(m *discord.Message) bool { return k.isNotice(m, notice.Purpose) }
	mayLieFurther := func(seen []*discord.Message) bool {
		return !slices.ContainsFunc(seen, isIt) && seen[len(seen)-1].Timestamp.After(notice.Claimed.Add(-clockSkew))
	}
	messages, err := k.history(ctx, notice.Channel, searchDepth, mayLieFurther)
	if i := slices.IndexFunc(messages, isIt); i >= 0 {
		return messages[i].ID, nil
	}
	if len(messages) == searchDepth && mayLieFurther(messages) {
		return "", errUncertain
	}
	return "", err
}

func (k *docket) isNotice(m *discord.Message, purpose string) bool {
	if m.Author.ID != k.client.UserID() || m.WebhookID != "" {
		return false
	}
	if purpose == replyNotice {
		return m.Reference != nil && m.Reference.MessageID == k.record.ID
	}
	return strings.HasSuffix(m.Content, k.signature(purpose))
}

func (k *docket) saveNotice(ctx context.Context, notice store.Notice) error {
	k.notices[notice.Purpose] = notice
	return k.store.PutNotice(ctx, k.record.Ref, notice)
}

func (k *docket) dropNotice(ctx context.Context, purpose string) error {
	if _, claimed := k.notices[purpose]; !claimed {
		return nil
	}
	delete(k.notices, purpose)
	return k.store.DropNotice(ctx, k.record.Ref, purpose)
}
