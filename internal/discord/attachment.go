package discord

import (
	"path"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"
)

// SpoilerPrefix begins the name of a file that Discord blurs.
const SpoilerPrefix = "SPOILER_"

const attachmentSpoilerFlag = 1 << 3

var imageExtensions = []string{".png", ".jpg", ".jpeg", ".jfif", ".gif", ".webp", ".avif", ".heic", ".heif", ".bmp", ".tif", ".tiff", ".svg"}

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
	return a.Flags&attachmentSpoilerFlag != 0 || strings.HasPrefix(a.Filename, SpoilerPrefix)
}

// IsImage reports whether the file is a picture. Of the signs, Discord promises only the name.
func (a Attachment) IsImage() bool {
	return strings.HasPrefix(a.ContentType, "image/") || (a.ContentType == "" && a.Width > 0) ||
		slices.Contains(imageExtensions, strings.ToLower(path.Ext(a.Filename)))
}
