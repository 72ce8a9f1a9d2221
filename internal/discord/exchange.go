package discord

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/gridjudge/gridjudge/internal/discord/internal/rest"
)

const lateModalNotice = "I couldn't open the form in time. Please try again."

var errAnswered = errors.New("the interaction has been answered")

// An exchange is the bot's side of one interaction. Discord takes exactly one
// first response; the exchange settles whether that is the handler's or a deferral.
type exchange struct {
	rest                     *rest.Client
	id, applicationID, token string
	button                   bool
	answerBy                 time.Time

	mu       sync.Mutex // held while sending, which keeps the requests in order
	deferred bool
	answered bool
	dead     error // why Discord refused the deferral, and will refuse the rest
}

// deferReply buys time, unless the first response has been sent.
func (e *exchange) deferReply(ctx context.Context) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.deferred || e.answered {
		return
	}
	e.deferred = true
	type flags struct {
		Flags discordgo.MessageFlags `json:"flags"`
	}
	body := callbackBody(discordgo.InteractionResponseDeferredChannelMessageWithSource, flags{discordgo.MessageFlagsEphemeral})
	if e.button {
		// This shows nothing, and leaves open both an update and a new message.
		body = callbackBody(discordgo.InteractionResponseDeferredMessageUpdate, flags{})
	}
	// A deferral whose answer was lost may well have arrived.
	if err := e.callback(ctx, body); !errors.Is(err, ErrUnavailable) {
		e.dead = err
	}
}

func (e *exchange) progress(ctx context.Context, r Reply) error {
	defer Waiting(ctx)()
	e.deferReply(ctx)
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.answered {
		return errAnswered
	}
	return e.editOriginal(ctx, r)
}

// answer delivers the response, and reports whether it came after a deferral.
func (e *exchange) answer(ctx context.Context, r Response) (late bool, err error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.answered = true
	if e.deferred {
		return true, e.answerLate(ctx, r)
	}
	switch {
	case r.Modal != nil:
		return false, e.callback(ctx, callbackBody(discordgo.InteractionResponseModal, r.Modal.payload()))
	case r.Update:
		p := r.Reply.payload()
		return false, e.callback(ctx, callbackBody(discordgo.InteractionResponseUpdateMessage, p, p.uploads...))
	}
	p := r.Reply.responsePayload()
	return false, e.callback(ctx, callbackBody(discordgo.InteractionResponseChannelMessageWithSource, p, p.uploads...))
}

func (e *exchange) answerLate(ctx context.Context, r Response) error {
	if r.Modal != nil {
		r = Notice(lateModalNotice)
	}
	switch {
	case e.button && !r.Update:
		return e.webhook(ctx, rest.Request{Route: "follow up", Method: http.MethodPost, Body: r.Reply.responsePayload().body(), Unrepeatable: true})
	case !e.button && r.IfDeferred != nil:
		r.Reply = r.IfDeferred()
	}
	return e.editOriginal(ctx, r.Reply)
}

func (e *exchange) callback(ctx context.Context, body rest.Body) error {
	_, err := e.rest.Do(ctx, rest.Request{
		Route: "answer interaction", Method: http.MethodPost, Body: body,
		Path:        "/interactions/" + e.id + "/" + url.PathEscape(e.token) + "/callback",
		Interaction: true, AnswerBy: e.answerBy, DoneCode: discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged,
	})
	return err
}

func (e *exchange) editOriginal(ctx context.Context, r Reply) error {
	return e.webhook(ctx, rest.Request{Route: "edit answer", Method: http.MethodPatch, Path: "/messages/@original", Body: r.payload().body()})
}

// webhook makes a request, whose path is relative, after a deferral.
func (e *exchange) webhook(ctx context.Context, r rest.Request) error {
	if e.dead != nil {
		return e.dead
	}
	r.Path = "/webhooks/" + e.applicationID + "/" + url.PathEscape(e.token) + r.Path
	r.Interaction, r.Resource = true, e.id
	_, err := e.rest.Do(ctx, r)
	return err
}
