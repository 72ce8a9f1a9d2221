package rest

import (
	"bytes"
	"encoding/json"
	"errors"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
)

// A Request is one call to Discord's API.
type Request struct {
	// Route names the kind of request in errors, metrics, rate limits and
	// pauses. It stands in for Path, which may hold a token.
	Route  string
	Method string
	Path   string
	// Resource is the id of the channel, server or interaction that has its
	// own rate limit for this route.
	Resource string
	Body     Body
	// Reason goes to the server's audit log.
	Reason string

	// Interaction marks a request that its path authorises. It carries no bot
	// token, and the bot's global rate limit does not apply.
	Interaction bool
	// AnswerBy marks a first response, and says when Discord stops waiting for it.
	AnswerBy time.Time
	// Unrepeatable marks a request that would take effect twice if sent twice.
	// It is retried only when it is known to have done nothing.
	Unrepeatable bool
	// DoneCode is the error code that, on a retry, shows that an attempt whose
	// answer was lost did its work.
	DoneCode int
}

func (r *Request) isFirstResponse() bool { return !r.AnswerBy.IsZero() }

// foundDone reports whether err shows that another attempt did r's work.
func (r *Request) foundDone(err error) bool {
	refusal, refused := errors.AsType[*Error](err)
	return refused && r.DoneCode != 0 && refusal.Code == r.DoneCode
}

// timeouts returns the time allowed for one attempt, and for all of them with
// the waits between.
func (r *Request) timeouts() (attempt, total time.Duration) {
	const slowUpload = 256 << 10 // bytes a second
	upload := time.Duration(len(r.Body.data)) * time.Second / slowUpload
	attempt = 5*time.Second + upload
	if r.isFirstResponse() {
		return attempt, attempt
	}
	return attempt, time.Minute + upload
}

// A Body is what a request sends. The zero Body is none.
type Body struct {
	contentType string
	data        []byte
	err         error // reported when the request is made
}

// An Upload is a file in a [Body].
type Upload struct {
	Name string
	Data []byte
}

// NewBody encodes payload as JSON, in a multipart form if there are uploads.
func NewBody[T any](payload T, uploads ...Upload) Body {
	if len(uploads) == 0 {
		data, err := json.Marshal(payload)
		return Body{"application/json", data, err}
	}
	files := make([]*discordgo.File, len(uploads))
	for i, u := range uploads {
		files[i] = &discordgo.File{Name: u.Name, ContentType: http.DetectContentType(u.Data), Reader: bytes.NewReader(u.Data)}
	}
	contentType, data, err := discordgo.MultipartBodyWithJSON(payload, files)
	return Body{contentType, data, err}
}
