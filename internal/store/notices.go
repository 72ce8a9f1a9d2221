package store

import (
	"context"
	"time"

	"github.com/gridjudge/gridjudge/internal/moderate"
)

// A Notice is one of the bot's own messages about a post. It is stored before
// it is sent, so that a crash can't lead to a second one.
type Notice struct {
	// Purpose tells it from the post's other notices.
	Purpose string
	Channel string
	// Message is empty until Discord has confirmed the notice.
	Message string
	Claimed time.Time
}

// Notices returns a post's notices by purpose.
func (s *Store) Notices(ctx context.Context, post moderate.Ref) (map[string]Notice, error) {
	rows, err := all(ctx, s, func(n *Notice) []any {
		return []any{&n.Purpose, intoID(&n.Channel), intoID(&n.Message), intoTime(&n.Claimed)}
	}, `SELECT purpose, channel_id, message_id, claimed_at FROM notices WHERE server_id = $1 AND post_id = $2`,
		id(post.Server), id(post.ID))
	notices := make(map[string]Notice, len(rows))
	for _, n := range rows {
		notices[n.Purpose] = n
	}
	return notices, err
}

// PutNotice stores a notice about a recorded post.
func (s *Store) PutNotice(ctx context.Context, post moderate.Ref, n Notice) error {
	return s.apply(ctx, do(`
		INSERT INTO notices (server_id, post_id, purpose, channel_id, message_id, claimed_at) VALUES ($1, $2, $3, $4, $5, $6)
		ON CONFLICT (server_id, post_id, purpose) DO UPDATE SET channel_id = $4, message_id = $5, claimed_at = $6`,
		id(post.Server), id(post.ID), n.Purpose, id(n.Channel), id(n.Message), millis(n.Claimed)))
}

// DropNotice forgets a notice.
func (s *Store) DropNotice(ctx context.Context, post moderate.Ref, purpose string) error {
	return s.apply(ctx, do(`DELETE FROM notices WHERE server_id = $1 AND post_id = $2 AND purpose = $3`,
		id(post.Server), id(post.ID), purpose))
}
