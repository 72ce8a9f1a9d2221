package discord

import (
	"slices"
	"sync"

	"github.com/bwmarrin/discordgo"
)

// A directory remembers the channels, active threads and roles of the servers
// on this process's shards. discordgo's cache keeps far more, never lets go of
// archived threads, and gets their permissions wrong.
type directory struct {
	mu       sync.RWMutex
	guilds   map[snowflake]*guildRecord
	channels map[snowflake]*channelRecord
}

func newDirectory() *directory {
	return &directory{guilds: make(map[snowflake]*guildRecord), channels: make(map[snowflake]*channelRecord)}
}

func (d *directory) channel(id string) (*channelRecord, bool) {
	d.mu.RLock()
	defer d.mu.RUnlock()
	r, known := d.channels[parseSnowflake(id)]
	return r, known
}

// nameTags fills in the names of a forum post's tags.
func (d *directory) nameTags(post *Channel) {
	if len(post.TagIDs) == 0 {
		return
	}
	if parent, known := d.channel(post.ParentID); known && parent.forum != nil {
		for _, tag := range parent.forum.available {
			if slices.Contains(post.TagIDs, tag.ID) {
				post.Tags = append(post.Tags, tag.Name)
			}
		}
	}
}

// access returns a server's roles, as far as they are known.
func (d *directory) access(guild snowflake) access {
	d.mu.RLock()
	defer d.mu.RUnlock()
	if g := d.guilds[guild]; g != nil {
		return g.access
	}
	return access{}
}

// changeAccess lets change replace, but not write into, a server's lists of roles.
func (d *directory) changeAccess(guild snowflake, change func(*access)) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if g := d.guilds[guild]; g != nil {
		change(&g.access)
	}
}

func (d *directory) putGuild(w *wireGuild, botID string) {
	g := &guildRecord{access: access{roles: slices.Clone(w.Roles)}}
	for _, m := range w.Members {
		if m.User.ID == botID {
			g.setBotRoles(m.Roles)
		}
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.dropGuild(w.ID)
	d.guilds[w.ID] = g
	guildID := w.ID.String()
	for _, ch := range slices.Concat(w.Channels, w.Threads) {
		ch.GuildID = guildID
		d.put(&ch)
	}
}

// removeGuilds forgets the servers that match.
func (d *directory) removeGuilds(match func(snowflake) bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for id := range d.guilds {
		if match(id) {
			d.dropGuild(id)
		}
	}
}

func (d *directory) dropGuild(id snowflake) {
	d.dropChannels(id, func(snowflake, *channelRecord) bool { return true })
	delete(d.guilds, id)
}

func (d *directory) putChannel(w *wireChannel) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.put(w)
}

// put keeps a channel only if the gateway will report its changes.
func (d *directory) put(w *wireChannel) {
	id, guild := parseSnowflake(w.ID), parseSnowflake(w.GuildID)
	g := d.guilds[guild]
	switch {
	case g == nil, id == 0, w.Type == discordgo.ChannelTypeGuildCategory:
	case w.Thread != nil && w.Thread.Archived:
		d.dropChannels(guild, func(other snowflake, _ *channelRecord) bool { return other == id })
	default:
		if d.channels[id] == nil {
			g.channels = append(g.channels, id)
		}
		d.channels[id] = w.record()
	}
}

// removeChannel forgets a channel and its threads.
func (d *directory) removeChannel(ch Channel) {
	d.mu.Lock()
	defer d.mu.Unlock()
	id := parseSnowflake(ch.ID)
	d.dropChannels(parseSnowflake(ch.GuildID), func(other snowflake, r *channelRecord) bool {
		return other == id || (r.parent == id && r.isThread())
	})
}

// syncThreads replaces the threads of some channels or, if none is named, of
// the whole server.
func (d *directory) syncThreads(guild snowflake, parents []snowflake, threads []wireChannel) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.dropChannels(guild, func(_ snowflake, r *channelRecord) bool {
		return r.isThread() && (parents == nil || slices.Contains(parents, r.parent))
	})
	for _, thread := range threads {
		thread.GuildID = guild.String()
		d.put(&thread)
	}
}

func (d *directory) dropChannels(guild snowflake, match func(snowflake, *channelRecord) bool) {
	g := d.guilds[guild]
	if g == nil {
		return
	}
	g.channels = slices.DeleteFunc(g.channels, func(id snowflake) bool {
		if !match(id, d.channels[id]) {
			return false
		}
		delete(d.channels, id)
		return true
	})
}
