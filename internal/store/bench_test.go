package store_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/pressly/goose/v3"

	"github.com/gridjudge/gridjudge/internal/fingerprint"
	"github.com/gridjudge/gridjudge/internal/moderate"
	"github.com/gridjudge/gridjudge/internal/storetest"
)

const storedPosts = 1_000_000

// crowd returns a store with a million posts in one channel, each holding a
// puzzle with a random fingerprint, and a sample of those fingerprints.
func crowd(b *testing.B, url string) (f fixture, sample []fingerprint.ID) {
	f = newFixture(b, url)
	db, dialect := direct(b, url)
	random := "randomblob(16)"
	if dialect == goose.DialectPostgres {
		random = "uuid_send(gen_random_uuid())"
	}
	_, err := db.ExecContext(b.Context(), fmt.Sprintf(`
		WITH RECURSIVE n (i) AS (SELECT 1000 UNION ALL SELECT i + 1 FROM n WHERE i < 999 + %[1]d)
		INSERT INTO posts SELECT %[2]s, i, %[3]s, %[3]s, i %% 5000, 0, 'passed', 'tick', '', 0 FROM n;
		INSERT INTO puzzles SELECT server_id, id, 0, channel_id, %[5]d + id, %[4]s, %[4]s, %[4]s FROM posts`,
		storedPosts, club, help, random, noon.UnixMilli()))
	must(b, err)

	rows, err := db.QueryContext(b.Context(), `SELECT fingerprint FROM puzzles WHERE post_id % 50 = 0`)
	must(b, err)
	defer rows.Close()
	for rows.Next() {
		var id []byte
		must(b, rows.Scan(&id))
		sample = append(sample, fingerprint.ID(id))
	}
	must(b, rows.Err())
	return f, sample
}

// BenchmarkRepostLookUp must stay under a millisecond.
func BenchmarkRepostLookUp(b *testing.B) {
	for _, kind := range []struct {
		name string
		url  func(testing.TB) string
	}{{"sqlite", storetest.SQLite}, {"postgres", storetest.Postgres}} {
		b.Run(kind.name, func(b *testing.B) {
			f, sample := crowd(b, kind.url(b))
			from := moderate.Ref{Server: club, Channel: help, ID: "1"}
			var times []time.Duration
			for b.Loop() {
				start := time.Now()
				if _, found, err := f.Earliest(b.Context(), from, sample[rand.IntN(len(sample))]); !found {
					b.Fatal("a stored puzzle was not found: ", err)
				}
				times = append(times, time.Since(start))
			}
			slices.Sort(times)
			b.ReportMetric(float64(times[len(times)/2]), "median-ns")
			b.ReportMetric(float64(times[len(times)*99/100]), "p99-ns")
		})
	}
}
