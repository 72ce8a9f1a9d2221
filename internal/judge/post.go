package judge

import (
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/gridjudge/gridjudge/parse"
)

// MaxFileBytes is the largest file that is read as part of a post.
const MaxFileBytes = 1 << 20

// A Post is the boards of one message or command, and how to judge them.
type Post struct {
	Pastes  []parse.Paste
	Options Options
}

// Reports judges the boards under one budget. Boards past it get the rules check only.
func (p Post) Reports() []Report {
	left := p.Options.effort()
	reports := make([]Report, len(p.Pastes))
	for i, paste := range p.Pastes {
		reports[i] = left.judge(paste, p.Options)
	}
	return reports
}

// AddText adds the boards in text, and notes any sign of rules that we can't see.
func (p *Post) AddText(text string, game parse.Game) {
	p.Pastes = append(p.Pastes, parse.Text(text, game)...)
	p.Options.Unseen = append(p.Options.Unseen, parse.UnseenRules(text)...)
}

// AddFile is AddText for the contents of a file.
func (p *Post) AddFile(data []byte, game parse.Game) {
	// These decoders replace what they can't read, and never fail.
	text, _, _ := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	pastes := parse.Text(string(text), game)
	p.Pastes = append(p.Pastes, pastes...)
	// In a collection given to a command, one title or bad link says nothing
	// of the other lines.
	if game == parse.AnyGame || len(pastes) == 1 {
		p.Options.Unseen = append(p.Options.Unseen, parse.UnseenRules(string(text))...)
	}
}

// NoteImage notes that the post has a picture, which may show further rules.
func (p *Post) NoteImage() { p.Options.Unseen = append(p.Options.Unseen, "an image") }
