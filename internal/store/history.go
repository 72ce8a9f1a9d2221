package store

import (
	"context"
	"time"

	"github.com/gridjudge/gridjudge/internal/fingerprint"
	"github.com/gridjudge/gridjudge/internal/moderate"
)

// History looks up what other posts say of a post's boards.
func (s *Store) History(ctx context.Context, post *moderate.Post, now time.Time) (moderate.History, error) {
	history := moderate.History{Earliest: map[fingerprint.ID]moderate.Sighting{}, Guarded: map[moderate.Hash][]moderate.Cells{}}
	solutions := post.BareSolutions()
	for _, puzzle := range post.Puzzles() {
		sighting, seen, err := s.Earliest(ctx, post.Ref, puzzle.Fingerprint)
		if err != nil {
			return history, err
		}
		if seen {
			history.Earliest[puzzle.Fingerprint] = sighting
			solutions = append(solutions, puzzle.Solution)
		}
	}
	for _, solution := range solutions {
		puzzles, err := s.guarded(ctx, post.Ref, solution, now.Add(-moderate.SpoilerWindow))
		if err != nil {
			return history, err
		}
		history.Guarded[solution] = puzzles
	}
	return history, nil
}

// Earliest returns the first other post in the same channel, or its threads,
// that holds a puzzle.
func (s *Store) Earliest(ctx context.Context, post moderate.Ref, puzzle fingerprint.ID) (moderate.Sighting, bool, error) {
	return first(ctx, s, func(s *moderate.Sighting) []any { return append(aRef(&s.Ref), intoID(&s.Author), intoTime(&s.Posted)) }, `
		SELECT `+refColumns+`, posts.author_id, earliest.posted_at
		FROM (SELECT post_id, posted_at FROM puzzles
			WHERE fingerprint = $1 AND server_id = $2 AND channel_id = $3 AND post_id <> $4
			ORDER BY posted_at, post_id LIMIT 1) AS earliest
		JOIN posts ON posts.server_id = $2 AND posts.id = earliest.post_id`,
		puzzle[:], id(post.Server), id(post.Channel), id(post.ID))
}

// guarded returns the filled cells of the puzzles with a solution that other
// posts have held since a time, in the server's watched channels.
func (s *Store) guarded(ctx context.Context, post moderate.Ref, solution moderate.Hash, since time.Time) ([]moderate.Cells, error) {
	return all(ctx, s, func(c *moderate.Cells) []any { return []any{(*[]byte)(c)} }, `
		SELECT DISTINCT filled_cells FROM puzzles
		WHERE solution_hash = $1 AND server_id = $2 AND posted_at >= $3 AND post_id <> $4 AND EXISTS (
			SELECT 1 FROM channels WHERE channels.server_id = $2 AND channels.id = puzzles.channel_id AND watched_since > 0)`,
		solution[:], id(post.Server), millis(since), id(post.ID))
}
