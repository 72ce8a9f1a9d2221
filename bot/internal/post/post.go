// Package post finds the boards in a Discord message and its files.
package post

import (
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/gridjudge/gridjudge/internal/discord"
	"github.com/gridjudge/gridjudge/internal/judge"
	"github.com/gridjudge/gridjudge/parse"
)

// maxBoards is the most boards that a post's attachments may bring it to.
const maxBoards = 10_000

const (
	tooLarge      = "the file is larger than the limit of 1 MiB; split it, or use the command line, which has no limit"
	tooManyBoards = "that is more than the limit of 10,000 boards; split the file, or use the command line, which has no limit"
)

var textExtensions = []string{".txt", ".csv", ".tsv", ".json", ".md", ".sdk", ".sdm", ".sdx", ".ss"}

// Read finds the boards of either game in a message's text, forwards and text
// attachments. Chat gives none, and a file past a limit gives an unreadable
// paste. It fails only if a download does, and then also returns all the rest.
func Read(ctx context.Context, client *discord.Client, m *discord.Message, in discord.Channel) (judge.Post, error) {
	var post judge.Post
	var failed error
	for _, part := range m.Parts() {
		before := len(post.Pastes)
		post.AddText(part.Text(), parse.AnyGame)
		expose(post.Pastes[before:], part.Text())
		for _, embed := range part.Embeds {
			if !isPreview(embed) && (Automated(m) || part != m) {
				post.AddText(EmbedText(embed), parse.AnyGame)
			}
		}
		for _, file := range part.Attachments {
			if isText(file) {
				failed = errors.Join(failed, AddFile(ctx, client, &post, file, parse.AnyGame))
			}
		}
	}
	if len(post.Pastes) > 0 {
		if m.HasImage() {
			post.NoteImage()
		}
		NoteThread(&post, in)
	}
	return post, failed
}

// Automated reports whether a bot or a webhook wrote m.
func Automated(m *discord.Message) bool { return m.Author.Bot || m.WebhookID != "" }

// isPreview reports whether Discord made an embed from a link. The type is optional.
func isPreview(embed *discordgo.MessageEmbed) bool {
	return embed.Type != "" && embed.Type != discordgo.EmbedTypeRich
}

// NoteThread notes a variant that a thread's title or tags name.
func NoteThread(post *judge.Post, in discord.Channel) {
	if in.IsThread() {
		heading := strings.Join(append([]string{in.Name}, in.Tags...), "\n")
		post.Options.Unseen = append(post.Options.Unseen, parse.UnseenRules(heading)...)
	}
}

// AddFile downloads an attachment and adds its boards to post.
func AddFile(ctx context.Context, client *discord.Client, post *judge.Post, file discord.Attachment, game parse.Game) error {
	before := len(post.Pastes)
	refuse := func(cause string) {
		err := &parse.Error{Problem: parse.Malformed, Game: game, Cause: cause}
		post.Pastes = append(slices.Clone(post.Pastes[:before]), parse.Paste{Line: 1, Err: err})
	}

	data, err := client.Download(ctx, file, judge.MaxFileBytes)
	if errors.Is(err, discord.ErrTooLarge) {
		refuse(tooLarge)
		return nil
	}
	if err != nil {
		return fmt.Errorf("download an attachment: %w", err)
	}
	post.AddFile(data, game)
	if len(post.Pastes) > maxBoards {
		refuse(tooManyBoards)
	}
	if file.IsSpoiler() {
		for i := before; i < len(post.Pastes); i++ {
			post.Pastes[i].Spoiler = true
		}
	}
	return nil
}

func isText(file discord.Attachment) bool {
	return strings.HasPrefix(file.ContentType, "text/") ||
		slices.Contains(textExtensions, strings.ToLower(path.Ext(file.Filename)))
}

// EmbedText returns the words and the link of an embed, a part to a line.
func EmbedText(embed *discordgo.MessageEmbed) string {
	lines := []string{embed.Title, embed.URL, embed.Description}
	for _, field := range embed.Fields {
		lines = append(lines, field.Name, field.Value)
	}
	return strings.Join(lines, "\n")
}
