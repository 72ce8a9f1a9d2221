package watch

import (
	"context"
	"strings"

	"github.com/gridjudge/gridjudge/bot/internal/reply"
	"github.com/gridjudge/gridjudge/internal/discord"
)

const (
	// maxUpload is the largest file that a bot may upload to every server.
	maxUpload = 10 << 20
	// A batch of attachments leaves room in its message for two more files.
	batchFiles, batchBytes = 8, 8 << 20
	// maxCopyBytes bounds the attachments that are held in memory at once.
	maxCopyBytes = 16 << 20
)

func (w *Watcher) download(ctx context.Context, a discord.Attachment) (discord.File, error) {
	data, err := w.client.Download(ctx, a, maxUpload)
	name := strings.TrimPrefix(a.Filename, discord.SpoilerPrefix)
	return discord.File{Name: name, Description: a.Description, Spoiler: a.IsSpoiler(), Data: data}, classify(ctx, err)
}

// makeRoom waits until there is memory to copy so many bytes of files.
func (w *Watcher) makeRoom(ctx context.Context, bytes int) (release func(), err error) {
	if bytes <= 0 {
		return func() {}, nil
	}
	share := int64(min(bytes, maxCopyBytes))
	return func() { w.copyRoom.Release(share) }, w.copyRoom.Acquire(ctx, share)
}

func totalSize(files []discord.Attachment) (bytes int) {
	for _, file := range files {
		bytes += file.Size
	}
	return bytes
}

// unreserved keeps a member's file from being taken for one of the entry's own.
func unreserved(name string) string {
	if bare := strings.TrimPrefix(name, discord.SpoilerPrefix); bare == textName || bare == reply.PictureName {
		return "attached-" + bare
	}
	return name
}

func attachments(m *discord.Message) (files []discord.Attachment) {
	for _, part := range m.Parts() {
		files = append(files, part.Attachments...)
	}
	return files
}

// batched splits files among as few messages as it takes, and at least one.
func batched(files []discord.Attachment) [][]discord.Attachment {
	batches := [][]discord.Attachment{nil}
	for _, file := range files {
		if last := batches[len(batches)-1]; len(last) == batchFiles || len(last) > 0 && totalSize(last)+file.Size > batchBytes {
			batches = append(batches, nil)
		}
		batches[len(batches)-1] = append(batches[len(batches)-1], file)
	}
	return batches
}
