package discordtest

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"mime"
	"net/http"
	"net/url"
	"path"
	"strings"
	"time"
)

// A File is an attachment.
type File struct {
	Name        string
	Data        []byte
	Alt         string
	ContentType string        // guessed from Name if empty
	Spoiler     bool          // also set by a name that begins SPOILER_
	Delay       time.Duration // how long the CDN takes to serve it

	id, path string
}

// TextFile returns an attachment that holds text.
func TextFile(name, text string) File { return File{Name: name, Data: []byte(text)} }

// name gives new files their ids and places on the CDN.
func (s *Server) name(files []File, area string, c *Channel) []File {
	return each(files, func(f File) File {
		f.id = s.newID()
		f.path = "/" + area + "/" + c.ID + "/" + f.id + "/" + url.PathEscape(f.Name)
		f.Spoiler = f.Spoiler || strings.HasPrefix(f.Name, "SPOILER_")
		f.ContentType = cmp.Or(f.ContentType, contentType(f.Name))
		return f
	})
}

// contentType knows the text types itself, as the system's table may be missing.
func contentType(name string) string {
	switch ext := path.Ext(name); ext {
	case ".txt":
		return "text/plain; charset=utf-8"
	case ".csv":
		return "text/csv; charset=utf-8"
	default:
		return mime.TypeByExtension(ext)
	}
}

func (s *Server) host(files []File) {
	for _, f := range files {
		s.files[f.id] = f
	}
}

func (s *Server) unhost(files []File) {
	for _, f := range files {
		delete(s.files, f.id)
	}
}

// ExpireLinks makes every attachment URL given out so far stop working.
func (s *Server) ExpireLinks() {
	defer s.change()()
	s.linkAge++
}

func (s *Server) signature(f File) string {
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, f.path, s.linkAge)))
}

func (s *Server) link(f File) string {
	now := time.Now()
	return fmt.Sprintf("%s%s?ex=%x&is=%x&hm=%s&", s.origin, f.path, now.Add(24*time.Hour).Unix(), now.Unix(), s.signature(f))
}

func (s *Server) fileWire(f File) object {
	w := object{
		"id": f.id, "filename": f.Name, "size": len(f.Data),
		"url": s.link(f), "proxy_url": s.origin + "/media-proxy" + f.path,
	}
	if f.ContentType != "" {
		w["content_type"] = f.ContentType
	}
	if strings.HasPrefix(f.ContentType, "image/") {
		w["width"], w["height"] = 720, 720
	}
	if f.Alt != "" {
		w["description"] = f.Alt
	}
	if f.Spoiler {
		w["flags"] = 1 << 3
	}
	return w
}

func (s *Server) download(r *Request) response {
	if r.Header.Get("Authorization") != "" {
		return forbid("the bot's token was sent to the CDN")
	}
	f, ok := s.files[r.param("attachment_id")]
	if !ok || r.Query.Get("hm") != s.signature(f) || !r.Query.Has("ex") || !r.Query.Has("is") {
		return response{status: http.StatusNotFound, contentType: "text/plain", body: []byte("This content is no longer available.")}
	}
	return response{status: http.StatusOK, contentType: f.ContentType, body: f.Data, delay: f.Delay}
}
