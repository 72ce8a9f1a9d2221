package store_test

import (
	"bytes"
	"crypto/sha256"
	"database/sql"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/pressly/goose/v3"

	"github.com/gridjudge/gridjudge/internal/fingerprint"
	"github.com/gridjudge/gridjudge/internal/judge"
	"github.com/gridjudge/gridjudge/internal/moderate"
	"github.com/gridjudge/gridjudge/internal/store"
	"github.com/gridjudge/gridjudge/internal/storetest"
)

// direct connects to a database without a Store.
func direct(t testing.TB, url string) (*sql.DB, goose.Dialect) {
	driver, dialect := "sqlite", goose.DialectSQLite3
	if strings.HasPrefix(url, "postgres") {
		driver, dialect = "pgx", goose.DialectPostgres
	}
	db, err := sql.Open(driver, url)
	must(t, err)
	t.Cleanup(func() { db.Close() })
	return db, dialect
}

// makeVersion1 fills a database as the first release would have.
func makeVersion1(t *testing.T, url string) *sql.DB {
	schema, err := os.ReadFile("migrations/00001_initial.sql")
	must(t, err)
	sum := sha256.Sum256(bytes.ReplaceAll(schema, []byte("\r"), nil))
	if fmt.Sprintf("%x", sum) != "a64e6c25fca01c92bb3fa3269971f867053304e6475a698517cd86c7fd351bf5" {
		t.Fatal("the first migration has been edited: databases in use hold the old one, so add a migration instead")
	}
	db, dialect := direct(t, url)
	provider, err := goose.NewProvider(dialect, db, os.DirFS("migrations"), goose.WithTableName("gridjudge_versions"))
	must(t, err)
	_, err = provider.UpTo(t.Context(), 1)
	must(t, err)

	rows, err := os.ReadFile("testdata/version1.sql")
	must(t, err)
	if dialect == goose.DialectPostgres {
		rows = bytes.ReplaceAll(rows, []byte("X'"), []byte(`'\x`))
	}
	_, err = db.ExecContext(t.Context(), string(rows))
	must(t, err)
	return db
}

func TestAVersion1DatabaseOpens(t *testing.T) {
	storetest.Each(t, func(t *testing.T, url string) {
		makeVersion1(t, url)
		ctx, f := t.Context(), fixture{open(t, url), t}

		same(t, []store.Server{{ID: club}, {ID: abroad, Left: noon}})(f.Servers(ctx))
		same(t, moderate.Settings{LogChannel: tips, ExemptRoles: []string{"42"}, Watches: []moderate.Watch{
			{Channel: help, Since: noon, Require: judge.RequireUnique, OnFail: moderate.Remove, Reposts: true},
			{Channel: daily, Since: noon, Require: judge.RequireSolvable, OnFail: moderate.React, Spoilers: true},
		}})(f.Settings(ctx, club))

		// Today's fingerprint and hash of the puzzle must find the stored ones.
		f.expect(post(club, help, 99, sound), noon, "10", true)
		f.expect(post(club, daily, 99, solution), noon, "", true)

		removed := moderate.Ref{Server: club, Channel: help, Place: "77", ID: "11"}
		same(t, &moderate.Record{
			Ref: removed, Author: "8", Revision: noon, Verdict: moderate.Failed, Mark: moderate.Cross,
			Removal: moderate.Deleting, PendingSince: noon, Posted: map[fingerprint.ID]time.Time{},
		})(f.Post(ctx, club, "11"))
		same(t, []moderate.Ref{removed})(f.Pending(ctx))
		same(t, map[string]store.Notice{"copy": {Purpose: "copy", Channel: tips, Message: "12", Claimed: noon}})(f.Notices(ctx, removed))
	})
}

func TestTheStoredWordsNeverChange(t *testing.T) {
	got := fmt.Sprintln(judge.Requirements, moderate.Responses, moderate.Tick, moderate.Cross,
		moderate.Blank, moderate.Passed, moderate.Undecided, moderate.Unreadable, moderate.Repost, moderate.Failed, moderate.Spoiler, moderate.Exempt, moderate.Audited,
		moderate.Copying, moderate.Deleting, moderate.Removed, moderate.Restored, moderate.Spared)
	same(t, "[valid solvable unique] [log react reply remove] tick cross "+
		"blank passed undecided unreadable repost failed spoiler exempt audited "+
		"copying deleting removed restored spared\n")(got, nil)
}

func TestADatabaseFromALaterReleaseIsRefused(t *testing.T) {
	storetest.Each(t, func(t *testing.T, url string) {
		_, err := makeVersion1(t, url).ExecContext(t.Context(), `INSERT INTO gridjudge_versions (version_id, is_applied) VALUES (9999, TRUE)`)
		must(t, err)
		if err := open(t, url).Ping(t.Context()); err == nil || !strings.Contains(err.Error(), "upgrade gridjudge") {
			t.Errorf("Ping fails with %v", err)
		}
	})
}
