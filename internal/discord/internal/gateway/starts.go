package gateway

import (
	"context"
	"fmt"
	"math"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/gridjudge/gridjudge/internal/discord/internal/clock"
)

// Parts of the day's session starts, in percent.
const (
	// reservedStarts are never used, in case others are spending them too.
	reservedStarts = 1
	// scarceStarts is where they begin to be rationed.
	scarceStarts = 10
)

// dailyStarts is what is left of the sessions that Discord lets a bot start in
// a day. Using the last resets the token.
type dailyStarts discordgo.SessionInformation

// spare returns how many may still be used.
func (d dailyStarts) spare() int {
	if d.Total == 0 {
		return math.MaxInt // no limit was stated
	}
	return d.Remaining - max(1, d.Total*reservedStarts/100)
}

func (d dailyStarts) untilReset() time.Duration {
	return time.Duration(d.ResetAfter) * time.Millisecond
}

// cover fails unless there are enough for some shards to start.
func (d dailyStarts) cover(shards int) error {
	if d.spare() >= shards {
		return nil
	}
	return fmt.Errorf("only %d of Discord's %d daily session starts are left, and using the last resets the token: "+
		"find out what keeps restarting the bot, and start it again in %s", d.Remaining, d.Total, d.untilReset().Round(time.Minute))
}

// ration returns the wait that lets some shards make scarce starts last until
// Discord grants more. It counts from the shard's last renewal, so that a lone
// fault is mended at once.
func (d dailyStarts) ration(shards int, renewed time.Time) time.Duration {
	switch {
	case d.spare() >= max(shards, d.Total*scarceStarts/100):
		return 0
	case d.spare() < shards:
		return d.untilReset()
	}
	return time.Until(renewed.Add(d.untilReset() / time.Duration(d.spare()/shards)))
}

// awaitRation holds back a further identify while the day's are running out.
// Not being able to ask is no reason to stay offline.
func (s *shard) awaitRation(ctx context.Context) error {
	defer func() { s.renewed = time.Now() }()
	askCtx, cancel := context.WithTimeout(ctx, askTimeout)
	defer cancel()
	info, err := s.cfg.Refresh(askCtx)
	if err != nil {
		return ctx.Err()
	}
	starts := dailyStarts(info.SessionStartLimit)
	wait := starts.ration(len(s.cfg.ShardIDs), s.renewed)
	if wait > 0 {
		s.log.Warn("few session starts are left today; waiting before the next", "left", starts.Remaining, "wait", wait.Round(time.Second).String())
	}
	return clock.Sleep(ctx, wait)
}
