package store_test

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gridjudge/gridjudge/internal/store"
	"github.com/gridjudge/gridjudge/internal/storetest"
)

func open(t testing.TB, url string) *store.Store {
	t.Helper()
	s, err := store.Open(url)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { s.Close() })
	return s
}

// together runs fn at once on n stores over one database, as n processes would.
func together(t *testing.T, url string, n int, fn func(i int, s *store.Store) error) {
	var group sync.WaitGroup
	for i := range n {
		s := open(t, url)
		group.Go(func() {
			if err := fn(i, s); err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
}

func TestProcessesThatStartAtOnceAllMigrate(t *testing.T) {
	storetest.Each(t, func(t *testing.T, url string) {
		t.Parallel()
		together(t, url, 6, func(_ int, s *store.Store) error { return s.Ping(t.Context()) })
	})
}

func TestIdentifiesAreSpacedAcrossProcesses(t *testing.T) {
	storetest.Each(t, func(t *testing.T, url string) {
		t.Parallel()
		waits := make([]time.Duration, 4)
		together(t, url, len(waits), func(i int, s *store.Store) error {
			wait, err := s.ReserveIdentify(t.Context(), 0, time.Minute)
			waits[i] = wait.Round(time.Minute)
			return err
		})
		slices.Sort(waits)
		if want := []time.Duration{0, time.Minute, 2 * time.Minute, 3 * time.Minute}; !slices.Equal(waits, want) {
			t.Errorf("waits = %v, want %v", waits, want)
		}
		if wait, err := open(t, url).ReserveIdentify(t.Context(), 1, time.Minute); wait != 0 || err != nil {
			t.Errorf("another bucket waits %v, %v", wait, err)
		}
	})
}

func TestExclusivelyAdmitsOneAtATime(t *testing.T) {
	storetest.Each(t, func(t *testing.T, url string) {
		t.Parallel()
		var inside, ran atomic.Int32
		together(t, url, 4, func(_ int, s *store.Store) error {
			return s.Exclusively(t.Context(), "commands", func(context.Context) error {
				defer inside.Add(-1)
				ran.Add(1)
				if inside.Add(1) > 1 {
					return errors.New("two holders at once")
				}
				time.Sleep(30 * time.Millisecond)
				return nil
			})
		})
		if ran.Load() != 4 {
			t.Errorf("%d of 4 ran", ran.Load())
		}
	})
}

func TestALockLastsWhileItsHolderLivesAndNoLonger(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, url string) {
		t.Parallel()
		holder, rival := open(t, url), open(t, url)
		enter := func(patience time.Duration) error {
			ctx, cancel := context.WithTimeout(t.Context(), patience)
			defer cancel()
			return rival.Exclusively(ctx, "job", func(context.Context) error { return nil })
		}
		err := holder.Exclusively(t.Context(), "job", func(held context.Context) error {
			if enter(4500*time.Millisecond) == nil {
				t.Error("a rival took the lock from a living holder")
			}
			holder.Close() // as good as killed: it can neither renew nor release
			if err := enter(10 * time.Second); err != nil {
				t.Errorf("the lock never came free: %v", err)
			}
			<-held.Done()
			return held.Err()
		})
		if err == nil {
			t.Error("the holder was not told that it lost the lock")
		}
	})
}
