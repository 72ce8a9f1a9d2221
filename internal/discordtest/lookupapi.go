package discordtest

import (
	"cmp"
	"encoding/json"
	"net/http"
	"slices"
	"strconv"
	"time"
)

func (s *Server) getApplication(*Request) response {
	flags, installs := 0, object{"0": object{}}
	if s.opts.MessageContent {
		flags = 1 << 19 // the switch of an application too small to need review
	}
	if s.opts.UserInstall {
		installs["1"] = object{}
	}
	return answer(object{
		"id": s.AppID, "name": s.Bot.Name, "description": "", "bot": s.Bot.wire(), "bot_public": true,
		"flags": flags, "integration_types_config": installs,
	})
}

func (s *Server) createDM(r *Request) response {
	var body struct {
		Recipient string `json:"recipient_id"`
	}
	if err := json.Unmarshal(r.Body, &body); err != nil {
		return forbid("%v", err)
	}
	u := s.users[body.Recipient]
	if u == nil || u.kind != person {
		return refuse(http.StatusBadRequest, 50033, "Invalid Recipient(s)")
	}
	return answer(u.openDM().wire())
}

func pageSize(r *Request, least int) (int, bool) {
	n, err := strconv.Atoi(cmp.Or(r.Query.Get("limit"), "50"))
	return n, err == nil && least <= n && n <= 100
}

// listMessages returns a page of history, newest first.
func (s *Server) listMessages(c *Channel, r *Request) response {
	limit, ok := pageSize(r, 1)
	if !ok {
		return forbid("a limit of %q", r.Query.Get("limit"))
	}
	position := func(id uint64) int {
		i, _ := slices.BinarySearchFunc(c.messages, id, compareID)
		return i
	}
	end := len(c.messages)
	start := end - limit
	switch {
	case !c.botMay(ReadHistory):
		start = end
	case r.Query.Has("before"):
		end = position(number(r.Query.Get("before")))
		start = end - limit
	case r.Query.Has("after"):
		start = position(number(r.Query.Get("after")) + 1)
	case r.Query.Has("around"):
		start = position(number(r.Query.Get("around"))) - limit/2
	}
	page := each(c.messages[max(0, start):min(end, start+limit)], func(m *Message) object { return m.wire(s.opts.MessageContent) })
	slices.Reverse(page)
	return answer(page)
}

func (s *Server) listArchivedThreads(c *Channel, r *Request) response {
	limit, ok := pageSize(r, 2)
	before, err := time.Parse(time.RFC3339Nano, cmp.Or(r.Query.Get("before"), "9999-01-01T00:00:00Z"))
	switch {
	case !ok || err != nil || c.Guild == nil:
		return forbid("archived threads of %s with %q", c.ID, r.Query.Encode())
	case !c.botMay(ReadHistory):
		return missingAccess
	}
	threads := where(c.Guild.channels, func(t *Channel) bool { return t.Parent == c && t.archived && t.archivedAt.Before(before) })
	slices.SortFunc(threads, func(a, b *Channel) int { return b.archivedAt.Compare(a.archivedAt) })
	return answer(object{
		"threads": each(threads[:min(limit, len(threads))], (*Channel).wire),
		"members": []object{}, "has_more": len(threads) > limit,
	})
}

func (s *Server) onGuild(do func(*Guild, *Request) response) endpoint {
	return s.asBot(func(r *Request) response {
		i := slices.IndexFunc(s.guilds, func(g *Guild) bool { return g.ID == r.param("guild_id") && g.hasBot() })
		if i < 0 {
			return refuse(http.StatusNotFound, 10004, "Unknown Guild")
		}
		return do(s.guilds[i], r)
	})
}

func getGuild(g *Guild, _ *Request) response {
	return answer(object{"id": g.ID, "name": g.Name, "owner_id": g.Owner.ID, "roles": each(g.roles, (*Role).wire)})
}

func listChannels(g *Guild, _ *Request) response {
	return answer(each(where(g.channels, func(c *Channel) bool { return c.Parent == nil && c.visible() }), (*Channel).wire))
}

func listRoles(g *Guild, _ *Request) response { return answer(each(g.roles, (*Role).wire)) }

func getMember(g *Guild, r *Request) response {
	u := g.s.users[r.param("user_id")]
	if _, ok := g.members[u]; !ok || u.kind == webhook {
		return refuse(http.StatusNotFound, 10007, "Unknown Member")
	}
	return answer(g.memberWire(u))
}

func listActiveThreads(g *Guild, _ *Request) response {
	return answer(object{"threads": each(g.activeThreads(), (*Channel).wire), "members": []object{}, "has_more": false})
}
