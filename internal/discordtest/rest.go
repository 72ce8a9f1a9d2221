package discordtest

import (
	"bytes"
	"net/http"
	"strings"
	"time"
)

// A Route is a method and a path, spelt as in Discord's OpenAPI spec.
type Route string

// The routes that this Discord serves. Any other fails the test.
const (
	GetGateway       Route = "GET /gateway"
	GetGatewayBot    Route = "GET /gateway/bot"
	GetApplication   Route = "GET /applications/@me"
	GetSelf          Route = "GET /users/@me"
	GetCommands      Route = "GET /applications/{application_id}/commands"
	PutCommands      Route = "PUT /applications/{application_id}/commands"
	PutGuildCommands Route = "PUT /applications/{application_id}/guilds/{guild_id}/commands"

	Callback       Route = "POST /interactions/{interaction_id}/{interaction_token}/callback"
	CreateFollowup Route = "POST /webhooks/{webhook_id}/{webhook_token}"
	GetOriginal    Route = "GET /webhooks/{webhook_id}/{webhook_token}/messages/@original"
	EditOriginal   Route = "PATCH /webhooks/{webhook_id}/{webhook_token}/messages/@original"
	DeleteOriginal Route = "DELETE /webhooks/{webhook_id}/{webhook_token}/messages/@original"
	EditFollowup   Route = "PATCH /webhooks/{webhook_id}/{webhook_token}/messages/{message_id}"
	DeleteFollowup Route = "DELETE /webhooks/{webhook_id}/{webhook_token}/messages/{message_id}"

	GetChannel          Route = "GET /channels/{channel_id}"
	ListMessages        Route = "GET /channels/{channel_id}/messages"
	CreateMessage       Route = "POST /channels/{channel_id}/messages"
	GetMessage          Route = "GET /channels/{channel_id}/messages/{message_id}"
	EditMessage         Route = "PATCH /channels/{channel_id}/messages/{message_id}"
	DeleteMessage       Route = "DELETE /channels/{channel_id}/messages/{message_id}"
	AddReaction         Route = "PUT /channels/{channel_id}/messages/{message_id}/reactions/{emoji_name}/@me"
	RemoveReaction      Route = "DELETE /channels/{channel_id}/messages/{message_id}/reactions/{emoji_name}/@me"
	ListArchivedThreads Route = "GET /channels/{channel_id}/threads/archived/public"
	CreateDM            Route = "POST /users/@me/channels"

	GetGuild          Route = "GET /guilds/{guild_id}"
	ListChannels      Route = "GET /guilds/{guild_id}/channels"
	ListRoles         Route = "GET /guilds/{guild_id}/roles"
	GetMember         Route = "GET /guilds/{guild_id}/members/{user_id}"
	ListActiveThreads Route = "GET /guilds/{guild_id}/threads/active"

	// Download is the CDN, for messages' and commands' attachments alike.
	Download Route = "GET /{area}/{channel_id}/{attachment_id}/{filename}"
)

// An endpoint carries out a request, under the server's lock.
type endpoint func(*Request) response

func (s *Server) endpoints() map[Route]endpoint {
	return map[Route]endpoint{
		GetGateway:       s.getGateway,
		GetGatewayBot:    s.asBot(s.getGatewayBot),
		GetApplication:   s.asBot(s.getApplication),
		GetSelf:          s.asBot(func(*Request) response { return answer(s.Bot.wire()) }),
		GetCommands:      s.asBot(s.getCommands),
		PutCommands:      s.asBot(s.putCommands),
		PutGuildCommands: s.asBot(s.putCommands),

		Callback:       s.callback,
		CreateFollowup: s.onWebhook((*Interaction).followUp),
		GetOriginal:    s.onResponse((*Interaction).getResponse),
		EditOriginal:   s.onResponse((*Interaction).editResponse),
		DeleteOriginal: s.onResponse((*Interaction).deleteResponse),
		EditFollowup:   s.onResponse((*Interaction).editResponse),
		DeleteFollowup: s.onResponse((*Interaction).deleteResponse),

		GetChannel:          s.onChannel(func(c *Channel, _ *Request) response { return answer(c.wire()) }),
		ListMessages:        s.onChannel(s.listMessages),
		CreateMessage:       s.onChannel(s.createMessage),
		GetMessage:          s.onMessage(s.getMessage),
		EditMessage:         s.onMessage(s.editMessage),
		DeleteMessage:       s.onMessage(s.deleteMessage),
		AddReaction:         s.onMessage(s.addReaction),
		RemoveReaction:      s.onMessage(s.removeReaction),
		ListArchivedThreads: s.onChannel(s.listArchivedThreads),
		CreateDM:            s.asBot(s.createDM),

		GetGuild:          s.onGuild(getGuild),
		ListChannels:      s.onGuild(listChannels),
		ListRoles:         s.onGuild(listRoles),
		GetMember:         s.onGuild(getMember),
		ListActiveThreads: s.onGuild(listActiveThreads),
	}
}

func (s *Server) handler() http.Handler {
	api := http.NewServeMux()
	for route, do := range s.endpoints() {
		api.Handle(string(route), s.serve(route, do))
	}
	api.HandleFunc("/", s.unknownRoute)

	root := http.NewServeMux()
	root.Handle("/api/v9/", http.StripPrefix("/api/v9", api))
	root.Handle("/api/v10/", http.StripPrefix("/api/v10", api))
	for _, area := range []string{"attachments", "ephemeral-attachments"} {
		root.Handle(strings.Replace(string(Download), "{area}", area, 1), s.serve(Download, s.download))
	}
	for _, path := range []string{"/gateway", "/gateway/", "/{$}"} {
		root.HandleFunc(path, s.serveGateway)
	}
	root.HandleFunc("/", s.unknownRoute)
	return root
}

func (s *Server) unknownRoute(w http.ResponseWriter, r *http.Request) {
	defer s.change()()
	s.violate("%s %s is no route of this Discord", r.Method, r.URL.Path)
	refuse(http.StatusNotFound, 0, "404: Not Found").write(w)
}

func (s *Server) serve(route Route, do endpoint) http.HandlerFunc {
	return func(w http.ResponseWriter, raw *http.Request) {
		body := bytes.NewBuffer(make([]byte, 0, max(0, raw.ContentLength)+bytes.MinRead))
		if _, err := body.ReadFrom(raw.Body); err != nil {
			return // the bot was killed in mid-request
		}
		r := &Request{
			Route: route, Path: raw.URL.Path, Query: raw.URL.Query(), Header: raw.Header, At: time.Now(),
			ChannelID: raw.PathValue("channel_id"), MessageID: raw.PathValue("message_id"), param: raw.PathValue,
		}
		act := do
		if err := s.check(r, body.Bytes()); err != nil {
			act = func(*Request) response { return forbid("%v", err) }
		}
		s.begin(r)
		result := s.perform(r, act, raw.Context().Done())
		s.end(r, result)
		if result.status == NoAnswer {
			panic(http.ErrAbortHandler)
		}
		result.write(w)
	}
}

func (s *Server) check(r *Request, body []byte) error {
	if err := r.parseBody(body); err != nil || s.opts.Lean {
		return err
	}
	return checkAgainstSpec(r)
}

func (s *Server) begin(r *Request) {
	defer s.change()()
	s.inFlight++
	if !s.opts.Lean {
		s.requests = append(s.requests, r)
	}
}

func (s *Server) apply(r *Request, do endpoint) response {
	defer s.change()()
	result := do(r)
	if result.violation != "" {
		s.violate("%s: %s\n%.2000s", r.Route, result.violation, r.Body)
	}
	return result
}

func (s *Server) end(r *Request, result response) {
	defer s.change()()
	s.inFlight--
	s.lastRequest = time.Now()
	r.Status, r.Code = result.status, result.code
}

// RevokeToken makes REST answer 401, and the gateway close with 4004 at the next handshake.
func (s *Server) RevokeToken() {
	defer s.change()()
	s.revoked = true
}

func (s *Server) asBot(do endpoint) endpoint {
	return func(r *Request) response {
		if s.revoked || r.Header.Get("Authorization") != "Bot "+s.Token {
			return refuse(http.StatusUnauthorized, 0, "401: Unauthorized")
		}
		if !strings.HasPrefix(r.Header.Get("User-Agent"), "DiscordBot (") {
			return forbid("the User-Agent %q does not begin \"DiscordBot (\"", r.Header.Get("User-Agent"))
		}
		return do(r)
	}
}
