package discordtest

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// A payload is a message as the bot sends it. What is absent stays as it was in an edit.
type payload struct {
	Content     optional[string]          `json:"content"`
	Embeds      optional[[]Embed]         `json:"embeds"`
	Components  optional[json.RawMessage] `json:"components"`
	Attachments optional[[]attachment]    `json:"attachments"`
	Flags       int                       `json:"flags"`
	Mentions    *struct {
		Parse, Users, Roles []string
		RepliedUser         bool `json:"replied_user"`
	} `json:"allowed_mentions"`
	Reference *struct {
		Type            int    `json:"type"`
		MessageID       string `json:"message_id"`
		FailIfNotExists *bool  `json:"fail_if_not_exists"`
	} `json:"message_reference"`
	Nonce        json.RawMessage `json:"nonce"`
	EnforceNonce bool            `json:"enforce_nonce"`
}

// An optional tells a key that is absent from one that is null, which clears.
type optional[Value any] struct {
	value   Value
	present bool
}

func (o *optional[Value]) UnmarshalJSON(data []byte) error {
	o.present = true
	if string(data) == "null" {
		return nil
	}
	return json.Unmarshal(data, &o.value)
}

func (o optional[Value]) or(old Value) Value {
	if o.present {
		return o.value
	}
	return old
}

type attachment struct {
	ID          json.Number `json:"id"`
	Filename    string      `json:"filename"`
	Description string      `json:"description"`
	Spoiler     bool        `json:"is_spoiler"`
}

// compose returns m as a request's JSON and files would leave it.
func compose(m Message, data []byte, r *Request) (Message, payload, error) {
	var p payload
	if err := json.Unmarshal(data, &p); err != nil {
		return m, p, err
	}
	if p.Mentions == nil {
		return m, p, errors.New("allowed_mentions is missing, so users' text could ping")
	}
	m.Pings = slices.Concat(p.Mentions.Parse, p.Mentions.Users, p.Mentions.Roles)
	if p.Mentions.RepliedUser {
		m.Pings = append(m.Pings, "replied_user")
	}
	m.Content, m.Embeds, m.components = p.Content.or(m.Content), p.Embeds.or(m.Embeds), p.Components.or(m.components)
	m.flags = m.flags&^flagLoading | p.Flags&^flagEphemeral
	var filesErr, buttonsErr error
	m.Files, filesErr = p.files(&m, r)
	m.Buttons, buttonsErr = readButtons(m.components, m.flags&flagComponentsV2 != 0)
	return m, p, errors.Join(filesErr, buttonsErr, checkLimits(&m), within("a nonce", p.nonce(), 0, 25))
}

func (p payload) nonce() string { return strings.Trim(string(p.Nonce), `"`) }

// files returns the old files that stay, and then the uploads.
func (p payload) files(m *Message, r *Request) ([]File, error) {
	kept, uploads := m.Files, slices.Clone(r.Files)
	if p.Attachments.present {
		kept = nil
	}
	for _, a := range p.Attachments.value {
		if i := slices.Index(r.fileSlots, a.ID.String()); i >= 0 {
			uploads[i].Alt, uploads[i].Spoiler = a.Description, a.Spoiler
			if a.Filename != "" {
				uploads[i].Name = a.Filename
			}
			continue
		}
		i := slices.IndexFunc(m.Files, func(f File) bool { return f.id == a.ID.String() })
		if i < 0 {
			return nil, fmt.Errorf("attachment %s is neither an upload nor on the message", a.ID)
		}
		kept = append(kept, m.Files[i])
	}
	area := "attachments"
	if m.Private {
		area = "ephemeral-attachments"
	}
	return slices.Concat(kept, m.Channel.s.name(uploads, area, m.Channel)), nil
}

// revise replaces a live message with its edited form.
func (s *Server) revise(m *Message, edited Message) {
	if s.messages[m.ID] != nil {
		s.unhost(m.Files)
		s.host(edited.Files)
	}
	*m = edited
	m.markEdited()
	m.announce("MESSAGE_UPDATE")
}

const uploadLimit = 10 << 20

// checkLimits applies the limits in Discord's prose, some of them tighter than its spec's.
func checkLimits(m *Message) error {
	problems := []error{
		within("content", m.Content, 0, 2000),
		atMost("embeds", len(m.Embeds), 10),
		atMost("files", len(m.Files), 10),
	}
	if strings.TrimSpace(m.Content) == "" && len(m.Embeds)+len(m.Files) == 0 && len(m.components) <= len("[]") && m.forwarded == nil {
		problems = append(problems, errors.New("the message is empty"))
	}
	if m.flags&flagComponentsV2 != 0 && (m.Content != "" || len(m.Embeds) > 0) {
		problems = append(problems, errors.New("a Components V2 message has content or embeds"))
	}
	total := 0
	for _, e := range m.Embeds {
		total += utf8.RuneCountInString(strings.Join(e.texts(), ""))
		problems = append(problems, checkEmbed(e, m.Files))
	}
	for _, f := range m.Files {
		problems = append(problems, within("alt text", f.Alt, 0, 1024), atMost("bytes in "+f.Name, len(f.Data), uploadLimit))
	}
	return errors.Join(append(problems, atMost("characters over all embeds", total, 6000))...)
}

func checkEmbed(e Embed, files []File) error {
	problems := []error{
		within("an embed's title", e.Title, 0, 256),
		within("an embed's description", e.Description, 0, 4096),
		within("an embed's footer", e.Footer.Text, 0, 2048),
		within("an embed's author", e.Author.Name, 0, 256),
		atMost("fields", len(e.Fields), 25),
	}
	for _, f := range e.Fields {
		problems = append(problems, within("a field's name", f.Name, 1, 256), within("a field's value", f.Value, 1, 1024))
	}
	for _, p := range []Picture{e.Image, e.Thumbnail} {
		if strings.HasPrefix(p.URL, "attachment://") && !slices.ContainsFunc(files, p.shows) {
			problems = append(problems, fmt.Errorf("%s names no uploaded file", p.URL))
		}
	}
	return errors.Join(problems...)
}

func within(what, text string, least, most int) error {
	if n := utf8.RuneCountInString(text); n < least || n > most {
		return fmt.Errorf("%s has %d characters, not %d to %d", what, n, least, most)
	}
	return nil
}

func atMost(what string, n, most int) error {
	if n > most {
		return fmt.Errorf("%d %s, over the limit of %d", n, what, most)
	}
	return nil
}
