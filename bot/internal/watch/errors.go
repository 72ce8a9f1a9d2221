package watch

import (
	"context"
	"errors"
	"fmt"

	"github.com/gridjudge/gridjudge/internal/discord"
)

var (
	// errRefused marks a request that Discord would refuse again. Any other
	// failure leaves the post pending, to be tried later.
	errRefused = errors.New("refused")
	// errChanged means that a post must be judged afresh before going on.
	errChanged = errors.New("the post has changed")
)

// classify marks the failure of a request to Discord if it is final.
func classify(ctx context.Context, err error) error {
	if err == nil || ctx.Err() != nil || errors.Is(err, discord.ErrUnavailable) || errors.Is(err, discord.ErrTokenRejected) {
		return err
	}
	return fmt.Errorf("%w: %w", errRefused, err)
}

// isGone reports whether Discord says that a message or a member is no more. A
// 404 without one of its codes, such as a proxy's, says nothing of them.
func isGone(err error) bool { return errors.Is(err, discord.ErrGone) && discord.Code(err) != 0 }

// ignoreRefusal logs and drops a refusal, which must not hold up the steps after it.
func (k *docket) ignoreRefusal(err error) error {
	if !errors.Is(err, errRefused) {
		return err
	}
	if !isGone(err) && !errors.Is(err, discord.ErrPaused) {
		k.log.Warn("Discord refused a request about a post", "channel", k.record.Place, "post", k.record.ID, "error", err)
	}
	return nil
}
