package store

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/gridjudge/gridjudge/internal/fingerprint"
	"github.com/gridjudge/gridjudge/internal/moderate"
)

const refColumns = `posts.server_id, posts.channel_id, posts.place_id, posts.id`

func aRef(r *moderate.Ref) []any {
	return []any{intoID(&r.Server), intoID(&r.Channel), intoID(&r.Place), intoID(&r.ID)}
}

// Post returns what is recorded of a post, or nil.
func (s *Store) Post(ctx context.Context, server, post string) (*moderate.Record, error) {
	record, found, err := first(ctx, s, func(r *moderate.Record) []any {
		return append(aRef(&r.Ref), intoID(&r.Author), intoTime(&r.Revision), &r.Verdict, &r.Mark, &r.Removal, intoTime(&r.PendingSince))
	}, `SELECT `+refColumns+`, author_id, revision, verdict, mark, removal, pending_since FROM posts
		WHERE server_id = $1 AND id = $2`, id(server), id(post))
	if !found {
		return nil, err
	}
	type dated struct {
		fingerprint []byte
		posted      time.Time
	}
	puzzles, err := all(ctx, s, func(p *dated) []any { return []any{&p.fingerprint, intoTime(&p.posted)} },
		`SELECT fingerprint, posted_at FROM puzzles WHERE server_id = $1 AND post_id = $2`, id(server), id(post))
	record.Posted = make(map[fingerprint.ID]time.Time, len(puzzles))
	for _, p := range puzzles {
		record.Posted[fingerprint.ID(p.fingerprint)] = p.posted
	}
	return &record, err
}

// Record stores a post and replaces its puzzles. It fails if the post's channel
// has been forgotten meanwhile.
func (s *Store) Record(ctx context.Context, r *moderate.Record, puzzles []moderate.Puzzle) error {
	statements := []statement{
		do(`INSERT INTO posts (server_id, id, channel_id, place_id, author_id, revision, verdict, mark, removal, pending_since)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
			ON CONFLICT (server_id, id) DO UPDATE SET revision = $6, verdict = $7, mark = $8, removal = $9, pending_since = $10`,
			id(r.Server), id(r.ID), id(r.Channel), id(r.Place), id(r.Author),
			millis(r.Revision), r.Verdict, r.Mark, r.Removal, millis(r.PendingSince)),
		do(`DELETE FROM puzzles WHERE server_id = $1 AND post_id = $2`, id(r.Server), id(r.ID)),
	}
	for from := 0; from < len(puzzles); from += puzzlesAtOnce {
		statements = append(statements, insertPuzzles(r.Ref, from, puzzles[from:min(from+puzzlesAtOnce, len(puzzles))]))
	}
	return s.apply(ctx, statements...)
}

// puzzlesAtOnce spares a collection thousands of round trips.
const puzzlesAtOnce = 25

func insertPuzzles(post moderate.Ref, ordinal int, puzzles []moderate.Puzzle) statement {
	rows, args := make([]string, len(puzzles)), []any{id(post.Server), id(post.ID), id(post.Channel)}
	for i, p := range puzzles {
		n := len(args)
		rows[i] = fmt.Sprintf("($1, $2, $3, $%d, $%d, $%d, $%d, $%d)", n+1, n+2, n+3, n+4, n+5)
		args = append(args, ordinal+i, millis(p.Posted), p.Fingerprint[:], p.Solution[:], []byte(p.Filled))
	}
	return do(`INSERT INTO puzzles (server_id, post_id, channel_id, ordinal, posted_at, fingerprint, solution_hash, filled_cells)
		VALUES `+strings.Join(rows, ", "), args...)
}

// Advance stores how far the work on a recorded post has come.
func (s *Store) Advance(ctx context.Context, r *moderate.Record) error {
	return s.apply(ctx, do(`UPDATE posts SET mark = $3, removal = $4, pending_since = $5 WHERE server_id = $1 AND id = $2`,
		id(r.Server), id(r.ID), r.Mark, r.Removal, millis(r.PendingSince)))
}

// BeginAudit makes room for a channel's history, watched or not.
func (s *Store) BeginAudit(ctx context.Context, server, channel string, now time.Time) error {
	return s.apply(ctx, addServer(server), do(`
		INSERT INTO channels (server_id, id, idle_since) VALUES ($1, $2, $3)
		ON CONFLICT (server_id, id) DO UPDATE SET idle_since = $3 WHERE channels.watched_since = 0`,
		id(server), id(channel), millis(now)))
}

// Pending lists the posts, in all servers, about which something remains to be done.
func (s *Store) Pending(ctx context.Context) ([]moderate.Ref, error) {
	return all(ctx, s, aRef, `SELECT `+refColumns+` FROM posts WHERE pending_since > 0 ORDER BY pending_since`)
}

// A Count is how many of a channel's stored posts share a verdict and a fate.
type Count struct {
	Channel string
	Verdict moderate.Verdict
	Removal moderate.Removal
	Posts   int
}

// Counts counts a server's stored posts.
func (s *Store) Counts(ctx context.Context, server string) ([]Count, error) {
	return all(ctx, s, func(c *Count) []any { return []any{intoID(&c.Channel), &c.Verdict, &c.Removal, &c.Posts} }, `
		SELECT channel_id, verdict, removal, count(*) FROM posts WHERE server_id = $1
		GROUP BY channel_id, verdict, removal ORDER BY channel_id, verdict, removal`, id(server))
}
