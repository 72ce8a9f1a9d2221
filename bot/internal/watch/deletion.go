package watch

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/gridjudge/gridjudge/internal/moderate"
)

// clearUpAfter deals with a post that is gone. Discord does not say who deleted it,
// but the record shows whether the bot set out to.
func (w *Watcher) clearUpAfter(ctx context.Context, e event) error {
	return w.ifRecorded(ctx, e, func(ctx context.Context, k *docket) error {
		switch removal := k.record.Removal; {
		case removal == moderate.Deleting, removal.Done() && !k.record.PendingSince.IsZero():
			return k.finishRemoval(ctx, nil)
		case removal.Done():
			return nil
		}
		// Marked pending, the reply is taken back even after a crash.
		k.record.PendingSince = time.Now()
		if err := k.store.Advance(ctx, k.record); err != nil {
			return err
		}
		if err := errors.Join(k.ignoreRefusal(k.retract(ctx, replyNotice)), k.annulCopy(ctx, moderate.DeletedFirst)); err != nil {
			return err
		}
		return k.store.ForgetPost(ctx, k.record.Ref)
	})
}

// recentDeletions are the ids of the posts deleted last. The database forgets a
// deleted post, so only this can tell that a late event about it is a replay.
type recentDeletions struct {
	mu   sync.Mutex
	ids  [4096]string
	next int
}

func (r *recentDeletions) add(post string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.ids[r.next] = post
	r.next = (r.next + 1) % len(r.ids)
}

func (r *recentDeletions) holds(post string) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Contains(r.ids[:], post)
}
