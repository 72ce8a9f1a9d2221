package store

import (
	"context"
	"time"

	"github.com/gridjudge/gridjudge/internal/moderate"
)

func addServer(server string) statement {
	return do(`INSERT INTO servers (id) VALUES ($1) ON CONFLICT DO NOTHING`, id(server))
}

func anID(text *string) []any { return []any{intoID(text)} }

// Settings returns a server's settings, which are empty until it makes some.
func (s *Store) Settings(ctx context.Context, server string) (settings moderate.Settings, err error) {
	settings.LogChannel, _, err = first(ctx, s, anID, `SELECT log_channel_id FROM servers WHERE id = $1`, id(server))
	if err != nil {
		return settings, err
	}
	settings.ExemptRoles, err = all(ctx, s, anID, `SELECT role_id FROM exempt_roles WHERE server_id = $1 ORDER BY role_id`, id(server))
	if err != nil {
		return settings, err
	}
	settings.Watches, err = all(ctx, s, func(w *moderate.Watch) []any {
		return []any{intoID(&w.Channel), intoTime(&w.Since), &w.Require, &w.OnFail, &w.Reposts, &w.Spoilers}
	}, `SELECT id, watched_since, requirement, on_fail, reposts, spoilers FROM channels
		WHERE server_id = $1 AND watched_since > 0 ORDER BY id`, id(server))
	return settings, err
}

// WatchedChannels lists every server's watched channels.
func (s *Store) WatchedChannels(ctx context.Context) (map[string][]string, error) {
	refs, err := all(ctx, s, func(r *moderate.Ref) []any { return []any{intoID(&r.Server), intoID(&r.Channel)} },
		`SELECT server_id, id FROM channels WHERE watched_since > 0 ORDER BY server_id, id`)
	watched := map[string][]string{}
	for _, ref := range refs {
		watched[ref.Server] = append(watched[ref.Server], ref.Channel)
	}
	return watched, err
}

// Watch begins a watch, or replaces its settings.
func (s *Store) Watch(ctx context.Context, server string, w moderate.Watch) error {
	return s.apply(ctx, addServer(server), do(`
		INSERT INTO channels (server_id, id, watched_since, requirement, on_fail, reposts, spoilers)
		VALUES ($1, $2, $3, $4, $5, $6, $7)
		ON CONFLICT (server_id, id) DO UPDATE SET idle_since = 0, watched_since = $3,
			requirement = $4, on_fail = $5, reposts = $6, spoilers = $7`,
		id(server), id(w.Channel), millis(w.Since), w.Require, w.OnFail, w.Reposts, w.Spoilers))
}

// Unwatch ends a watch, and reports whether there was one. The channel's
// history stays until it expires.
func (s *Store) Unwatch(ctx context.Context, server, channel string, now time.Time) (bool, error) {
	changed, err := s.exec(ctx, `UPDATE channels SET watched_since = 0, idle_since = $3
		WHERE server_id = $1 AND id = $2 AND watched_since > 0`, id(server), id(channel), millis(now))
	return changed > 0, err
}

// SetLogChannel sets a server's log channel or, given "", turns its log off.
func (s *Store) SetLogChannel(ctx context.Context, server, channel string) error {
	return s.apply(ctx, addServer(server), do(`UPDATE servers SET log_channel_id = $2 WHERE id = $1`, id(server), id(channel)))
}

// SetExempt exempts a role, or ends its exemption.
func (s *Store) SetExempt(ctx context.Context, server, role string, exempt bool) error {
	query := `DELETE FROM exempt_roles WHERE server_id = $1 AND role_id = $2`
	if exempt {
		query = `INSERT INTO exempt_roles (server_id, role_id) VALUES ($1, $2) ON CONFLICT DO NOTHING`
	}
	return s.apply(ctx, addServer(server), do(query, id(server), id(role)))
}

// A Server is one of which something is stored.
type Server struct {
	ID string
	// Left is when it removed the bot, or zero.
	Left time.Time
}

// Servers lists the servers of which anything is stored.
func (s *Store) Servers(ctx context.Context) ([]Server, error) {
	return all(ctx, s, func(server *Server) []any { return []any{intoID(&server.ID), intoTime(&server.Left)} },
		`SELECT id, left_at FROM servers ORDER BY id`)
}

// SetLeft notes when a server removed the bot or, given zero, that it is back.
func (s *Store) SetLeft(ctx context.Context, server string, at time.Time) error {
	return s.apply(ctx, do(`UPDATE servers SET left_at = $2 WHERE id = $1`, id(server), millis(at)))
}
