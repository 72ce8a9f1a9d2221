package watch

import (
	"context"
	"errors"

	"github.com/gridjudge/gridjudge/internal/discord"
	"github.com/gridjudge/gridjudge/internal/moderate"
)

// callOffRemoval records that a removal which was under way has been called off.
func (k *docket) callOffRemoval(ctx context.Context) error {
	if !k.record.Removal.Underway() {
		return nil
	}
	return k.advance(ctx, moderate.Spared)
}

// annulCopy corrects the log entry of a post that the bot did not remove after
// all.
func (k *docket) annulCopy(ctx context.Context, why moderate.Reprieve) error {
	if k.record.Removal.Done() {
		return nil
	}
	sent, err := k.sent(ctx, copyNotice)
	if sent {
		err = k.correctEntry(ctx, why)
	}
	if err := k.ignoreRefusal(err); err != nil {
		return err
	}
	return k.dropNotice(ctx, copyNotice)
}

// correctEntry keeps the copy's files if it can list them. That the entry is
// true matters more.
func (k *docket) correctEntry(ctx context.Context, why moderate.Reprieve) error {
	correction := discord.Reply{Content: annulment(k.record, why)}
	if entry, err := k.fetchNotice(ctx, copyNotice); err == nil {
		correction.Keep = entry.Attachments
	} else if !errors.Is(err, errRefused) {
		return err
	}
	return k.amend(ctx, copyNotice, correction)
}
