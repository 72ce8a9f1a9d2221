// Package store keeps servers' settings and the history of their posts, on
// SQLite or PostgreSQL with one set of queries. It holds ids, fingerprints and
// verdicts, never message text.
package store

import (
	"context"
	"embed"
	"fmt"
	"io/fs"
	"sync/atomic"
	"time"

	"github.com/pressly/goose/v3"
	"golang.org/x/sync/singleflight"
)

// patience bounds each statement or transaction, so that a database that hangs
// is as good as one that is down.
const patience = 10 * time.Second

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
func (s *Store) Ping(ctx context.Context) error { return s.use(ctx, s.db.PingContext) }

// use runs fn on a migrated database, within patience.
func (s *Store) use(ctx context.Context, fn func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	if err := s.ready(ctx); err != nil {
		return err
	}
	return fn(ctx)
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
