package watch

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/gridjudge/gridjudge/internal/discord"
	"github.com/gridjudge/gridjudge/internal/store"
)

var errNotLoaded = errors.New("the watched channels are not loaded yet")

// An index knows which channels are watched, so that chat costs no database
// work. It only filters: a post that holds a board is judged by the settings in
// the database, so a channel that lingers here does no harm.
type index struct {
	// channels maps a server to its watched channels. It is nil until loaded,
	// and is replaced rather than changed.
	channels atomic.Pointer[map[string][]string]
	// writing keeps a load from undoing an update that it overlaps.
	writing sync.Mutex
	// early loads it for an event that comes before the upkeep has begun.
	early sync.Once
}

func (x *index) load(ctx context.Context, from *store.Store) error {
	x.writing.Lock()
	defer x.writing.Unlock()
	channels, err := from.WatchedChannels(ctx)
	if err == nil {
		x.channels.Store(&channels)
	}
	return err
}

// ensure loads the index unless it is loaded.
func (x *index) ensure(ctx context.Context, from *store.Store) error {
	if x.channels.Load() != nil {
		return nil
	}
	return x.load(ctx, from)
}

// update notes that a change to a server's watched channels has been stored.
func (x *index) update(server string, change func(watched []string) []string) {
	x.writing.Lock()
	defer x.writing.Unlock()
	if old := x.channels.Load(); old != nil {
		channels := maps.Clone(*old)
		channels[server] = change(slices.Clone(channels[server]))
		x.channels.Store(&channels)
	}
}

// mayWatch reports whether a server has a watched channel, or might have.
func (x *index) mayWatch(server string) bool {
	channels := x.channels.Load()
	return channels == nil || len((*channels)[server]) > 0
}

// watchedPlace returns a channel or thread, and whether it is watched.
func (w *Watcher) watchedPlace(ctx context.Context, server, place string) (discord.Channel, bool, error) {
	w.index.early.Do(func() {
		defer discord.Waiting(ctx)()
		_ = w.index.ensure(ctx, w.store) // the upkeep tries again, and reports
	})
	channels := w.index.channels.Load()
	if channels == nil {
		return discord.Channel{}, false, errNotLoaded
	}
	watched := (*channels)[server]
	if len(watched) == 0 {
		return discord.Channel{}, false, nil
	}
	ch, err := w.client.Channel(ctx, place)
	return ch, err == nil && slices.Contains(watched, ch.HomeID()), classify(ctx, err)
}
