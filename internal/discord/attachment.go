package discord

import (
	"strings"

	"github.com/bwmarrin/discordgo"
)

const (
	spoilerPrefix         = "SPOILER_"
	attachmentSpoilerFlag = 1 << 3
)

// An Attachment is an uploaded file. Its URL expires: [Client.Download] it at
// once and never store it.
type Attachment struct {
	discordgo.MessageAttachment
	// Description is the alt text.
	Description string `json:"description"`
	Flags       int    `json:"flags"`
}

// IsSpoiler reports whether Discord blurs the file until it is clicked.
func (a Attachment) IsSpoiler() bool {
	return a.Flags&attachmentSpoilerFlag != 0 || strings.HasPrefix(a.Filename, spoilerPrefix)
}

// IsImage reports whether the file is a picture.
func (a Attachment) IsImage() bool {
	return strings.HasPrefix(a.ContentType, "image/") || (a.ContentType == "" && a.Width > 0)
}
