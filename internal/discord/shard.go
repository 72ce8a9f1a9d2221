package discord

// A Shard is one of the Count gateway connections that share the bot's servers.
type Shard struct{ ID, Count int }

// Owns reports whether a server's events arrive on this shard.
func (s Shard) Owns(guildID string) bool {
	return s.owns(parseSnowflake(guildID))
}

func (s Shard) owns(guild snowflake) bool {
	return guild != 0 && int(guild>>22%snowflake(s.Count)) == s.ID
}
