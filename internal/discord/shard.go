package discord

import "strconv"

// A Shard is one of the Count gateway connections that share the bot's servers.
type Shard struct{ ID, Count int }

// Owns reports whether a server's events arrive on this shard.
func (s Shard) Owns(guildID string) bool {
	id, err := strconv.ParseUint(guildID, 10, 64)
	return err == nil && (id>>22)%uint64(s.Count) == uint64(s.ID)
}
