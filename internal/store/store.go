// Package store keeps servers' settings and the history of their posts, on
// SQLite or PostgreSQL with one set of queries. It holds ids, fingerprints and
// verdicts, never message text.
package store

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"
	"sync/atomic"

	"github.com/pressly/goose/v3"
	"golang.org/x/sync/singleflight"
)

//go:embed migrations/*.sql
var migrations embed.FS

// A Store is a database. It is safe for concurrent use, also by several processes.
type Store struct {
	backend
	migrated  atomic.Bool
	migrating singleflight.Group
}

// Open returns the store at url: a postgres:// or postgresql:// URL, or a
// SQLite path, sqlite: URL or file: URL. The empty url is gridjudge.db in the
// working folder. Open fails only if url is malformed. The store connects and
// migrates on first use, and tries again on each use until that succeeds.
func Open(url string) (*Store, error) {
	b, err := newBackend(url)
	if err != nil {
		return nil, err
	}
	return &Store{backend: b}, nil
}

// Close releases the store's connections.
func (s *Store) Close() error { return s.db.Close() }

// Ping reports whether the database can be used now.
func (s *Store) Ping(ctx context.Context) error {
	if err := s.ready(ctx); err != nil {
		return err
	}
	return s.db.PingContext(ctx)
}

// ready brings the schema up to date, once.
func (s *Store) ready(ctx context.Context) error {
	if s.migrated.Load() {
		return nil
	}
	// A migration outlives a caller in a hurry, or a long one would never end.
	done := s.migrating.DoChan("", func() (any, error) {
		err := s.migrate(context.WithoutCancel(ctx))
		s.migrated.Store(err == nil)
		return nil, err
	})
	select {
	case <-ctx.Done():
		return fmt.Errorf("open %s: %w", s.name, ctx.Err())
	case result := <-done:
		if result.Err != nil {
			return fmt.Errorf("open %s: %w", s.name, result.Err)
		}
		return nil
	}
}

func (s *Store) migrate(ctx context.Context) error {
	if err := s.connect(ctx); err != nil {
		return err
	}
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(s.dialect, s.db, files, goose.WithTableName("gridjudge_versions"))
	if err != nil {
		return err
	}
	// Each migration is one transaction. Of two processes that start at once,
	// one fails on the tables that the other made, and then finds nothing to do.
	for range len(provider.ListSources()) + 1 {
		if _, err = provider.Up(ctx); err == nil {
			return refuseNewer(ctx, provider)
		}
	}
	return err
}

func refuseNewer(ctx context.Context, provider *goose.Provider) error {
	found, known, err := provider.GetVersions(ctx)
	if err == nil && found > known {
		return fmt.Errorf("it has format version %d, and this release reads up to %d: upgrade gridjudge", found, known)
	}
	return err
}

// exec runs one statement and returns the number of rows that it changed.
func (s *Store) exec(ctx context.Context, query string, args ...any) (int64, error) {
	if err := s.ready(ctx); err != nil {
		return 0, err
	}
	result, err := s.db.ExecContext(ctx, query, args...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

// transact runs fn in a transaction, which it commits unless fn fails.
func (s *Store) transact(ctx context.Context, fn func(*sql.Tx) error) error {
	if err := s.ready(ctx); err != nil {
		return err
	}
	tx, err := s.db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // does nothing after a commit
	if err := fn(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// all returns the rows of a query. columns lists the fields that a row fills.
func all[T any](ctx context.Context, s *Store, columns func(*T) []any, query string, args ...any) ([]T, error) {
	if err := s.ready(ctx); err != nil {
		return nil, err
	}
	rows, err := s.db.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var found []T
	for rows.Next() {
		var row T
		if err := rows.Scan(columns(&row)...); err != nil {
			return nil, err
		}
		found = append(found, row)
	}
	return found, rows.Err()
}

// first returns the first row of a query, and whether there is one.
func first[T any](ctx context.Context, s *Store, columns func(*T) []any, query string, args ...any) (row T, ok bool, err error) {
	rows, err := all(ctx, s, columns, query, args...)
	if err != nil || len(rows) == 0 {
		return row, false, err
	}
	return rows[0], true, nil
}

// itself is the columns of a row that is one value.
func itself[T any](value *T) []any { return []any{value} }
