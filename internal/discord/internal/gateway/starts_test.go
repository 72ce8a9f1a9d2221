package gateway

import (
	"testing"
	"time"
)

func TestScarceStartsAreSpreadButALoneFaultWaitsOnlyIfNoneIsLeft(t *testing.T) {
	const reset = 40 * time.Hour
	for _, c := range []struct {
		total, remaining int
		lone, repeated   time.Duration
	}{
		{0, 0, 0, 0},
		{1000, 110, 0, 0},
		{1000, 50, 0, time.Hour},
		{1000, 10, reset, reset},
		{10, 9, 0, 0},
		{10, 1, reset, reset},
	} {
		starts := dailyStarts{Total: c.total, Remaining: c.remaining, ResetAfter: int(reset.Milliseconds())}
		lone, repeated := max(0, starts.ration(1, time.Time{})), starts.ration(1, time.Now()).Round(time.Minute)
		if lone != c.lone || repeated != c.repeated {
			t.Errorf("%d of %d: waits %v and %v, want %v and %v", c.remaining, c.total, lone, repeated, c.lone, c.repeated)
		}
		if refused := starts.cover(1) != nil; refused != (c.lone == reset) {
			t.Errorf("%d of %d: start refused = %t", c.remaining, c.total, refused)
		}
	}
}
