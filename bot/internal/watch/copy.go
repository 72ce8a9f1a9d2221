package watch

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/gridjudge/gridjudge/bot/internal/post"
	"github.com/gridjudge/gridjudge/bot/internal/reply"
	"github.com/gridjudge/gridjudge/internal/card"
	"github.com/gridjudge/gridjudge/internal/discord"
	"github.com/gridjudge/gridjudge/internal/moderate"
)

// textName is what the text of a post is attached as.
const textName = "post.txt"

// A transcript is one message of a post's copy in the log. The first has the
// reason and the text; any others have only attachments.
type transcript struct {
	// reason is the card that says why the post was removed.
	reason discord.Reply
	// text is the post's text, byte for byte. It is blurred if it could spoil.
	text  discord.File
	files []discord.File
}

func textFile(text string, hidden bool) discord.File {
	return discord.File{Name: textName, Description: "The post's text.", Spoiler: hidden, Data: []byte(text)}
}

// message returns the transcript under a heading.
func (t *transcript) message(heading string) discord.Reply {
	r := discord.Reply{Content: heading, Embeds: t.reason.Embeds, Files: slices.Clone(t.reason.Files)}
	if len(t.text.Data) > 0 {
		r.Files = append(r.Files, t.text)
		if quoted := heading + "\n" + quote(string(t.text.Data)); !t.text.Spoiler && fits(quoted) {
			r.Content = quoted
		}
	}
	r.Files = append(r.Files, t.files...)
	return r
}

// copyToLog puts the whole post in the log. The entry goes last, so it is never
// there without the rest. It returns the entry's transcript.
func (k *docket) copyToLog(ctx context.Context, r ruling) (*transcript, error) {
	files := attachments(r.message)
	tooLarge := slices.ContainsFunc(files, func(a discord.Attachment) bool { return a.Size > maxUpload })
	if tooLarge || r.message.Poll != nil || len(r.message.Stickers) > 0 {
		return nil, fmt.Errorf("%w: it has a poll, a sticker or a file over 10 MiB", errRefused)
	}
	text := wholeText(r.message)
	hidden := strings.Contains(text, "||") || slices.ContainsFunc(r.post.Boards, func(b moderate.Board) bool { return card.Spoils(b.Posted) })

	var t *transcript
	batches := batched(files)
	for i, batch := range slices.Backward(batches) {
		t = &transcript{}
		for _, attachment := range batch {
			file, err := k.download(ctx, attachment)
			if err != nil {
				return nil, err
			}
			file.Name, file.Spoiler = unreserved(file.Name), file.Spoiler || hidden
			t.files = append(t.files, file)
		}
		message := t.message("More attachments of the post in the next entry.")
		if i == 0 {
			t.reason = reply.Card(r.card().WithoutButtons())
			t.text = textFile(text, hidden)
			message = t.message(removalHeading(k.record, len(batches)-1))
			message.Buttons = []discordgo.Button{restoreButton(k.record.ID)}
		}
		if err := k.sendCopy(ctx, numbered(copyNotice, i), r.policy.LogChannel, message); err != nil {
			return nil, err
		}
	}
	return t, nil
}

// sendCopy trusts a message from before a crash only if it is still there.
func (k *docket) sendCopy(ctx context.Context, purpose, channel string, message discord.Reply) error {
	before, err := k.send(ctx, purpose, channel, message)
	if before && err == nil {
		_, err = k.fetchNotice(ctx, purpose)
	}
	return err
}

func (k *docket) fetchNotice(ctx context.Context, purpose string) (*discord.Message, error) {
	notice := k.notices[purpose]
	if notice.Message == "" {
		return nil, classify(ctx, discord.ErrGone)
	}
	m, err := k.client.Message(ctx, notice.Channel, notice.Message)
	return m, classify(ctx, err)
}

// fetchCopy reads the i-th message of the post's copy back from the log, which
// is the only place that has its text.
func (k *docket) fetchCopy(ctx context.Context, i int) (*transcript, error) {
	m, err := k.fetchNotice(ctx, numbered(copyNotice, i))
	if err != nil {
		return nil, err
	}
	return k.readCopy(ctx, m)
}

// readCopy downloads one message of a copy. The reason comes without its picture.
func (k *docket) readCopy(ctx context.Context, m *discord.Message) (*transcript, error) {
	t := &transcript{}
	for _, embed := range m.Embeds[:min(1, len(m.Embeds))] {
		t.reason.Embeds = []*discordgo.MessageEmbed{{Title: embed.Title, Description: embed.Description, Color: embed.Color}}
	}
	for _, attachment := range m.Attachments {
		switch file, err := k.download(ctx, attachment); {
		case err != nil:
			return nil, err
		case file.Name == textName:
			t.text = file
		case file.Name != reply.PictureName:
			t.files = append(t.files, file)
		}
	}
	return t, nil
}

// wholeText is a message's text followed by all that it forwards.
func wholeText(m *discord.Message) string {
	text := m.Text()
	for _, forward := range m.Parts()[1:] {
		text += "\n\nForwarded:\n" + forward.Text()
		for _, embed := range forward.Embeds {
			text += "\n" + post.EmbedText(embed)
		}
	}
	if m.Text() == "" {
		return strings.TrimPrefix(text, "\n\n")
	}
	return text
}
