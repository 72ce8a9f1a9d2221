package discordtest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"
)

// A Request is one call that the bot made.
type Request struct {
	Route  Route
	Path   string // without /api and the version
	Query  url.Values
	Header http.Header
	Body   []byte // the JSON, also of a multipart request
	Files  []File
	At     time.Time

	Status  int  // 0 until it is answered; NoAnswer if it never is
	Code    int  // Discord's error code, if any
	Faulted bool // a Fault struck it

	ChannelID, MessageID string // from the path, where it has them

	param     func(name string) string
	fileSlots []string // the n of each files[n]
}

// NoAnswer is the Status of a request that ended without a response.
const NoAnswer = -1

func (r Request) String() string {
	method, _, _ := strings.Cut(string(r.Route), " ")
	return fmt.Sprintf("%s %s → %d (code %d) %.200s", method, r.Path, r.Status, r.Code, r.Body)
}

// Requests returns the calls so far, oldest first: on the given routes, or on all.
func (s *Server) Requests(routes ...Route) []Request {
	defer s.read()()
	wanted := where(s.requests, func(r *Request) bool { return len(routes) == 0 || slices.Contains(routes, r.Route) })
	return each(wanted, func(r *Request) Request { return *r })
}

// parseBody splits what was sent into JSON and files.
func (r *Request) parseBody(raw []byte) error {
	if len(raw) == 0 {
		return nil
	}
	kind, params, _ := mime.ParseMediaType(r.Header.Get("Content-Type"))
	switch kind {
	case "application/json":
		r.Body = raw
		return nil
	case "multipart/form-data":
		return r.parseParts(multipart.NewReader(bytes.NewReader(raw), params["boundary"]))
	}
	return fmt.Errorf("a body of type %q", kind)
}

func (r *Request) parseParts(parts *multipart.Reader) error {
	for {
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		data, err := io.ReadAll(part)
		if err != nil {
			return err
		}
		slot, isFile := strings.CutPrefix(part.FormName(), "files[")
		switch {
		case isFile && part.FileName() != "":
			r.Files = append(r.Files, File{Name: part.FileName(), Data: data})
			r.fileSlots = append(r.fileSlots, strings.TrimSuffix(slot, "]"))
		case part.FormName() == "payload_json":
			r.Body = data
		default:
			return fmt.Errorf("the part %q is neither payload_json nor a named files[n]", part.FormName())
		}
	}
}

type response struct {
	status      int
	code        int
	contentType string
	header      map[string]string
	body        []byte
	delay       time.Duration
	violation   string
}

var noContent = response{status: http.StatusNoContent}

func answer[Body any](body Body) response {
	data, err := json.Marshal(body)
	if err != nil {
		panic(err)
	}
	return response{status: http.StatusOK, contentType: "application/json", body: data}
}

// refuse is an error that a correct bot can meet.
func refuse(status, code int, message string) response {
	r := answer(object{"code": code, "message": message})
	r.status, r.code = status, code
	return r
}

// forbid is an error that only a faulty bot meets, so it fails the test.
func forbid(format string, args ...any) response {
	r := refuse(http.StatusBadRequest, 50035, "Invalid Form Body")
	r.violation = fmt.Sprintf(format, args...)
	return r
}

func (r response) write(w http.ResponseWriter) {
	if r.contentType != "" {
		w.Header().Set("Content-Type", r.contentType)
	}
	for name, value := range r.header {
		w.Header().Set(name, value)
	}
	w.WriteHeader(r.status)
	_, _ = w.Write(r.body) // the bot may have been killed
}
