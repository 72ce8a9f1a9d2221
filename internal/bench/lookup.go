package main

import (
	"context"
	"encoding/binary"
	"path/filepath"
	"strconv"
	"time"

	"github.com/gridjudge/gridjudge/internal/moderate"
	"github.com/gridjudge/gridjudge/internal/store"
)

// lookUps stores n posts of one puzzle each, then looks for the original of each puzzle.
func lookUps(in *inputs) func(T, int) []side {
	return func(t T, n int) []side {
		ctx, rng := context.Background(), in.random("fingerprints")
		db, err := store.Open(filepath.Join(t.TempDir(), "bench.db"))
		must(t, err)
		t.Cleanup(func() { db.Close() })
		must(t, db.Watch(ctx, "1", moderate.NewWatch("2", time.Now())))
		post := func(i int) moderate.Ref {
			return moderate.Ref{Server: "1", Channel: "2", Place: "2", ID: strconv.Itoa(100 + i)}
		}

		puzzles := make([]moderate.Puzzle, n)
		for i := range puzzles {
			puzzles[i] = moderate.Puzzle{Filled: moderate.Cells{1}, Posted: time.Now()}
			binary.LittleEndian.PutUint64(puzzles[i].Fingerprint[:], rng.Uint64())
			must(t, db.Record(ctx, &moderate.Record{Ref: post(i), Author: "4", Verdict: moderate.Passed}, puzzles[i:i+1]))
		}
		return ours(func() sample {
			return repeat(n, func() {
				for i, puzzle := range puzzles {
					if first, _, err := db.Earliest(ctx, post(n), puzzle.Fingerprint); first.Ref != post(i) {
						t.Fatalf("found %v, %v; want %v", first.Ref, err, post(i))
					}
				}
			})
		})
	}
}

func must(t T, err error) {
	if err != nil {
		t.Fatalf("%v", err)
	}
}
