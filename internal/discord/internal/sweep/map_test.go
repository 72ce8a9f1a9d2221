package sweep

import (
	"testing"
	"time"
)

type stale bool

func (s stale) Stale(time.Time) bool { return bool(s) }

func TestMapKeepsWhatIsLiveAndLittleElse(t *testing.T) {
	const total, liveEvery = 100_000, 100
	var m Map[int, stale]
	for i := range total {
		m.Put(i, i%liveEvery != 0)
	}
	for i := 0; i < total; i += liveEvery {
		if _, ok := m.Get(i); !ok {
			t.Fatalf("live entry %d was dropped", i)
		}
	}
	if size, limit := len(m.entries), 2*total/liveEvery; size > limit {
		t.Errorf("holds %d entries, want at most %d", size, limit)
	}
}
