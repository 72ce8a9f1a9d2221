package watch

import (
	"context"
	"maps"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gridjudge/gridjudge/internal/discord"
	"github.com/gridjudge/gridjudge/internal/store"
)

// A roster is the servers that the bot is in, on this process's shards. Events
// only update it; the upkeep then brings the database into line, so that
// nothing is missed while the database or the bot is down.
type roster struct {
	changed signal
	// followed is when the database last agreed with the roster, in Unix
	// seconds; 0 if the roster has changed since.
	followed atomic.Int64

	mu      sync.Mutex
	shards  map[discord.Shard]bool
	servers map[string]bool
}

// ShardReady notes all the servers of a shard.
func (w *Watcher) ShardReady(_ context.Context, shard discord.Shard, servers []string) error {
	w.roster.update(func(r *roster) bool {
		r.shards[shard] = true
		maps.DeleteFunc(r.servers, func(server string, _ bool) bool { return shard.Owns(server) })
		for _, server := range servers {
			r.servers[server] = true
		}
		return true
	})
	return nil
}

// GuildJoined catches up on a server's watched channels and, if it has invited
// the bot back, calls off its erasure.
func (w *Watcher) GuildJoined(_ context.Context, server string) error {
	w.gaps.add(server)
	w.roster.update(func(r *roster) bool {
		known := r.servers[server]
		r.servers[server] = true
		return !known
	})
	return nil
}

// GuildRemoved starts the grace period after which a server's data is erased.
func (w *Watcher) GuildRemoved(_ context.Context, server string) error {
	w.roster.update(func(r *roster) bool {
		delete(r.servers, server)
		return true
	})
	return nil
}

func (r *roster) update(change func(*roster) (changed bool)) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.servers == nil {
		r.shards, r.servers = map[discord.Shard]bool{}, map[string]bool{}
	}
	if change(r) {
		r.followed.Store(0)
		r.changed.raise()
	}
}

func (r *roster) holds(server string) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.servers[server]
}

// lacks reports whether the bot is known not to be in a server. Of another
// process's servers nothing is known.
func (r *roster) lacks(server string) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	for shard := range r.shards {
		if shard.Owns(server) {
			return !r.servers[server]
		}
	}
	return false
}

// followRoster starts, calls off and ends servers' grace periods.
func (w *Watcher) followRoster(ctx context.Context) (err error) {
	now := time.Now()
	if now.Sub(time.Unix(w.roster.followed.Load(), 0)) < expireEvery {
		return nil
	}
	w.roster.followed.Store(now.Unix())
	servers, err := w.store.Servers(ctx)
	for i := 0; i < len(servers) && err == nil; i++ {
		err = w.followServer(ctx, servers[i], now)
	}
	if err != nil {
		w.roster.followed.Store(0)
	}
	return err
}

func (w *Watcher) followServer(ctx context.Context, server store.Server, now time.Time) error {
	switch {
	case w.roster.holds(server.ID) && !server.Left.IsZero():
		return w.store.SetLeft(ctx, server.ID, time.Time{})
	case !w.roster.lacks(server.ID):
		return nil
	case server.Left.IsZero():
		return w.store.SetLeft(ctx, server.ID, now)
	case now.Sub(server.Left) > store.Grace:
		w.log.Info("erasing the data of a server that removed the bot", "server", server.ID)
		return w.store.ForgetServer(ctx, server.ID)
	default:
		return nil
	}
}
