package store

import (
	"context"
	"time"

	"github.com/gridjudge/gridjudge/internal/moderate"
)

const (
	// Grace is how long data outlives the removal of the bot or the end of a
	// watch, in case that was a mistake.
	Grace = 7 * 24 * time.Hour
	// staleAfter is when unfinished work on a post is no longer worth finishing.
	staleAfter = 24 * time.Hour
	// batch keeps each step of a large erasure short, so that other work goes on.
	batch = "500"
)

// ForgetPost erases a post, with its puzzles and notices.
func (s *Store) ForgetPost(ctx context.Context, post moderate.Ref) error {
	return s.apply(ctx, do(`DELETE FROM posts WHERE server_id = $1 AND id = $2`, id(post.Server), id(post.ID)))
}

// ForgetThread erases the posts of a thread.
func (s *Store) ForgetThread(ctx context.Context, server, thread string) error {
	return s.forgetPosts(ctx, server, "place_id", thread)
}

// ForgetChannel erases a channel's settings and posts. If it is the server's
// log channel, the log is turned off.
func (s *Store) ForgetChannel(ctx context.Context, server, channel string) error {
	if err := s.forgetPosts(ctx, server, "channel_id", channel); err != nil {
		return err
	}
	return s.apply(ctx,
		do(`DELETE FROM channels WHERE server_id = $1 AND id = $2`, id(server), id(channel)),
		do(`UPDATE servers SET log_channel_id = 0 WHERE id = $1 AND log_channel_id = $2`, id(server), id(channel)))
}

// ForgetServer erases everything about a server.
func (s *Store) ForgetServer(ctx context.Context, server string) error {
	// The watches end first. If the rest is cut short, Expire erases their posts.
	err := s.apply(ctx, do(`UPDATE channels SET watched_since = 0, idle_since = 1 WHERE server_id = $1`, id(server)))
	if err == nil {
		err = s.forgetPosts(ctx, server, "server_id", server)
	}
	if err == nil {
		err = s.apply(ctx, do(`DELETE FROM servers WHERE id = $1`, id(server)))
	}
	if err == nil && s.scrub != "" {
		_, err = s.exec(ctx, s.scrub)
	}
	return err
}

func (s *Store) forgetPosts(ctx context.Context, server, column, value string) error {
	return s.repeat(ctx, `DELETE FROM posts WHERE server_id = $1 AND id IN (
		SELECT id FROM posts WHERE server_id = $1 AND `+column+` = $2 LIMIT `+batch+`)`, id(server), id(value))
}

// repeat runs a statement until it changes nothing.
func (s *Store) repeat(ctx context.Context, query string, args ...any) error {
	for {
		if changed, err := s.exec(ctx, query, args...); err != nil || changed == 0 {
			return err
		}
	}
}

// Expire erases what is no longer needed: solutions past their window, and the
// posts of channels that have gone unwatched for longer than Grace.
func (s *Store) Expire(ctx context.Context, now time.Time) error {
	err := s.repeat(ctx, `UPDATE puzzles SET solution_hash = NULL, filled_cells = NULL WHERE (server_id, post_id, ordinal) IN (
		SELECT server_id, post_id, ordinal FROM puzzles WHERE solution_hash IS NOT NULL AND posted_at < $1 LIMIT `+batch+`)`,
		millis(now.Add(-moderate.SpoilerWindow)))
	if err != nil {
		return err
	}
	idleSince := millis(now.Add(-Grace))
	err = s.repeat(ctx, `DELETE FROM posts WHERE (server_id, id) IN (
		SELECT posts.server_id, posts.id FROM channels CROSS JOIN posts
		WHERE watched_since = 0 AND idle_since < $1 AND posts.server_id = channels.server_id AND posts.channel_id = channels.id
		LIMIT `+batch+`)`, idleSince)
	if err != nil {
		return err
	}
	return s.apply(ctx,
		do(`DELETE FROM channels WHERE watched_since = 0 AND idle_since < $1`, idleSince),
		do(`UPDATE posts SET pending_since = 0 WHERE pending_since > 0 AND pending_since < $1`, millis(now.Add(-staleAfter))),
		do(`DELETE FROM locks WHERE expires_at < `+s.now+` - $1`, staleAfter.Milliseconds()))
}
