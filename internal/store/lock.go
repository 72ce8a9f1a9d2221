package store

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"time"
)

// A lock is a lease that its holder keeps renewing, so that it comes free soon
// after the holder is killed and ties up no connection meanwhile.
const (
	lockLease   = 4 * time.Second
	lockRenewal = time.Second
	lockPoll    = 50 * time.Millisecond
)

var errLockLost = errors.New("the lock passed to another process")

// Exclusively runs fn while no other caller, in any process, runs under the
// same name. It cancels fn's context if the lock is lost.
func (s *Store) Exclusively(ctx context.Context, name string, fn func(context.Context) error) error {
	holder := rand.Text()
	if err := s.acquire(ctx, name, holder); err != nil {
		return fmt.Errorf("lock %s: %w", name, err)
	}
	defer s.release(ctx, name, holder)

	held, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	go func() { cancel(s.renew(held, name, holder)) }()
	return fn(held)
}

func (s *Store) acquire(ctx context.Context, name, holder string) error {
	for {
		taken, err := s.exec(ctx, `
			INSERT INTO locks (name, holder, expires_at) VALUES ($1, $2, `+s.now+` + $3)
			ON CONFLICT (name) DO UPDATE SET holder = excluded.holder, expires_at = excluded.expires_at
			WHERE locks.expires_at < `+s.now+` OR locks.expires_at > excluded.expires_at + $3`,
			name, holder, lockLease.Milliseconds())
		if err != nil || taken > 0 {
			return err
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(lockPoll):
		}
	}
}

// renew extends the lease until ctx ends or the lock is lost.
func (s *Store) renew(ctx context.Context, name, holder string) error {
	for renewed := time.Now(); ; {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(lockRenewal):
		}
		attempt, cancel := context.WithTimeout(ctx, lockLease-lockRenewal)
		kept, err := s.exec(attempt, `UPDATE locks SET expires_at = `+s.now+` + $3 WHERE name = $1 AND holder = $2`,
			name, holder, lockLease.Milliseconds())
		cancel()
		switch {
		case err == nil && kept == 0:
			return errLockLost
		case err == nil:
			renewed = time.Now()
		case time.Since(renewed) > lockLease-lockRenewal:
			return err
		}
	}
}

// release ignores a failure, after which the lease runs out by itself.
func (s *Store) release(ctx context.Context, name, holder string) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), lockRenewal)
	defer cancel()
	_, _ = s.exec(ctx, `DELETE FROM locks WHERE name = $1 AND holder = $2`, name, holder)
}

// ReserveIdentify books the next turn to identify in one of Discord's
// concurrency buckets, and returns how long to wait for it. Turns are gap
// apart, across processes and restarts.
func (s *Store) ReserveIdentify(ctx context.Context, bucket int, gap time.Duration) (time.Duration, error) {
	// A turn further off than this was booked before the clock was set back.
	const horizon = time.Hour
	wait, _, err := first(ctx, s, itself[int64], `
		INSERT INTO identifies (bucket, free_at) VALUES ($1, `+s.now+` + $2)
		ON CONFLICT (bucket) DO UPDATE SET free_at = CASE
			WHEN identifies.free_at - `+s.now+` BETWEEN 0 AND $3 THEN identifies.free_at + $2
			ELSE excluded.free_at END
		RETURNING free_at - $2 - `+s.now,
		bucket, gap.Milliseconds(), horizon.Milliseconds())
	if err != nil {
		return 0, fmt.Errorf("reserve a turn to identify: %w", err)
	}
	return time.Duration(max(wait, 0)) * time.Millisecond, nil
}
