package discord

import "context"

// bulkyBytes is where an event's files begin to be costly. What a handler makes
// of a file takes many times its size, so only a few such events run at once.
const bulkyBytes = 32 << 10

// isBulky reports whether the interaction brings large files for its handler to read.
func (in *Interaction) isBulky() bool {
	size := in.Message.readableBytes() + in.Target().readableBytes()
	for _, file := range in.Data.Resolved.Attachments {
		size += file.readableBytes()
	}
	return size > bulkyBytes
}

func (m *Message) isBulky() bool { return m.readableBytes() > bulkyBytes }

func (m *Message) readableBytes() (size int) {
	if m == nil {
		return 0
	}
	for _, part := range m.Parts() {
		for _, file := range part.Attachments {
			size += file.readableBytes()
		}
	}
	return size
}

func (a Attachment) readableBytes() int {
	if a.IsImage() {
		return 0
	}
	return a.Size
}

// occupy passes the gates, unless ctx ends first, and stays until leave is
// called. Unlike a turn it lasts through a handler's waits, as its memory does.
func occupy(ctx context.Context, gates ...gate) (leave func()) {
	t := &turn{gates: gates}
	t.enter(ctx)
	return t.finish
}
