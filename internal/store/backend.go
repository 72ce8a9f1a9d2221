package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

const (
	defaultFile    = "gridjudge.db"
	connectTimeout = 5 * time.Second
)

// A backend is all that differs between SQLite and PostgreSQL.
type backend struct {
	db      *sql.DB
	dialect goose.Dialect
	// name describes the database in errors. It holds no password.
	name string
	// now is the database's clock in Unix milliseconds, as SQL. Processes on
	// different hosts agree on it.
	now string
	// connect makes the first connection.
	connect func(context.Context) error
	// scrub is the statement, if any, that clears erased rows from side files.
	scrub string
}

// errAddress quotes nothing of the address, which may hold a password.
var errAddress = errors.New("DATABASE_URL must be a postgres://user:password@host/database URL, " +
	"with special characters in the password percent-encoded, or the path of a SQLite file")

func newBackend(address string) (backend, error) {
	address = cmp.Or(strings.TrimSpace(address), defaultFile)
	scheme, rest, _ := strings.Cut(address, ":")
	switch scheme {
	case "postgres", "postgresql":
		if !strings.HasPrefix(rest, "//") {
			return backend{}, errAddress
		}
		return postgresBackend(address)
	case "sqlite", "sqlite3", "file":
		escaped, _, _ := strings.Cut(strings.TrimPrefix(rest, "//"), "?")
		path, err := url.PathUnescape(escaped)
		if err != nil || path == "" {
			return backend{}, errAddress
		}
		return sqliteBackend(path)
	}
	// Another database's address, or a URL without its scheme, is not a file name.
	if strings.Contains(address, "=") || strings.HasPrefix(rest, "//") || len(scheme) > 1 && strings.Contains(rest, "@") {
		return backend{}, errAddress
	}
	return sqliteBackend(address)
}

func postgresBackend(address string) (backend, error) {
	config, err := pgx.ParseConfig(address)
	if err != nil {
		return backend{}, errAddress
	}
	config.ConnectTimeout = cmp.Or(config.ConnectTimeout, connectTimeout)
	db := stdlib.OpenDB(*config)
	db.SetMaxOpenConns(8)
	db.SetMaxIdleConns(8)
	db.SetConnMaxIdleTime(5 * time.Minute)
	return backend{
		db:      db,
		dialect: goose.DialectPostgres,
		name:    "the PostgreSQL database",
		now:     "CAST(extract(epoch FROM statement_timestamp()) * 1000 AS BIGINT)",
		connect: db.PingContext,
	}, nil
}

func sqliteBackend(path string) (backend, error) {
	if path == ":memory:" {
		return backend{}, errors.New("DATABASE_URL must name a file: a database in memory would lose every server's settings")
	}
	options := url.Values{
		"_txlock": {"immediate"},
		"_pragma": {"busy_timeout(5000)", "foreign_keys(on)", "secure_delete(on)", "synchronous(normal)"},
	}
	db, err := sql.Open("sqlite", "file:"+url.PathEscape(path)+"?"+options.Encode())
	if err != nil {
		return backend{}, err
	}
	// SQLite has one writer at a time, and Go queues for it better than SQLite does.
	db.SetMaxOpenConns(1)
	return backend{
		db:      db,
		dialect: goose.DialectSQLite3,
		name:    fmt.Sprintf("the SQLite database %s", path),
		now:     "CAST(unixepoch('subsec') * 1000 AS BIGINT)",
		connect: func(ctx context.Context) error { return createSQLite(ctx, db, path) },
		scrub:   "PRAGMA wal_checkpoint(TRUNCATE)",
	}, nil
}

// createSQLite makes the file, for its owner's eyes only, with a write-ahead log.
func createSQLite(ctx context.Context, db *sql.DB, path string) error {
	// An existing file is left unopened: closing it would drop SQLite's locks.
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o600)
	if err == nil {
		err = file.Close()
	}
	if err != nil && !errors.Is(err, os.ErrExist) {
		return err
	}
	// Changing the journal mode ignores busy_timeout.
	for deadline := time.Now().Add(connectTimeout); ; time.Sleep(lockPoll) {
		_, err := db.ExecContext(ctx, "PRAGMA journal_mode = wal")
		failure, ok := errors.AsType[*sqlite.Error](err)
		if busy := ok && failure.Code()&0xff == sqlite3.SQLITE_BUSY; !busy || time.Now().After(deadline) {
			return err
		}
	}
}
