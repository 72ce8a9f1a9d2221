package reply

import (
	"fmt"
	"strings"

	"github.com/gridjudge/gridjudge/internal/card"
)

// maxDescription is Discord's limit in characters. Counting bytes against it
// errs on the safe side.
const maxDescription = 4096

var escaper = strings.NewReplacer(
	`\`, `\\`, "*", `\*`, "_", `\_`, "~", `\~`, "`", "\\`", "|", `\|`,
	"[", `\[`, "]", `\]`, "<", `\<`, ">", `\>`, "#", `\#`, "@", "@\u200b", "://", ":\u200b//",
)

// Escape makes text show as it is: no formatting, link or mention.
func Escape(text string) string { return escaper.Replace(text) }

// description lays paragraphs out as Markdown. Lists share the room that the
// rest leaves, and only whole lines are dropped: a cut one could lose its
// closing spoiler bars.
func description(paragraphs []card.Paragraph) string {
	room, lists := maxDescription, 0
	for _, p := range paragraphs {
		room -= len(block(p, nil))
		lists += min(len(p.Items), 1)
	}
	var text strings.Builder
	for _, p := range paragraphs {
		next := block(p, itemLines(p, room/max(lists, 1)))
		if text.Len()+len(next) <= maxDescription {
			text.WriteString(next)
		}
	}
	return strings.TrimSpace(text.String())
}

// block returns one paragraph, and the blank line after it.
func block(p card.Paragraph, items []string) string {
	var lines []string
	if p.Text != "" {
		lines = append(lines, Escape(p.Text))
	}
	lines = append(lines, items...)
	if p.Code != "" {
		lines = append(lines, veil("`"+p.Code+"`", p.Secret))
	}
	return strings.Join(lines, "\n") + "\n\n"
}

func itemLines(p card.Paragraph, room int) (lines []string) {
	const roomForTheRest = len("…and 10000 more\n")
	for i, item := range p.Items {
		line := "• " + veil(Escape(item), p.Secret)
		if room -= len(line) + 1; room < roomForTheRest {
			return append(lines, fmt.Sprintf("…and %d more", len(p.Items)-i))
		}
		lines = append(lines, line)
	}
	return lines
}

func veil(markdown string, secret bool) string {
	if secret {
		return "||" + markdown + "||"
	}
	return markdown
}
