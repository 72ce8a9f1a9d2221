// Package reply turns cards into Discord messages, within Discord's limits.
package reply

import (
	"github.com/bwmarrin/discordgo"

	"github.com/gridjudge/gridjudge/internal/card"
	"github.com/gridjudge/gridjudge/internal/discord"
)

const (
	maxTitle   = 256
	maxAltText = 1024
)

// PictureName is what a card's picture is attached as.
const PictureName = "board.png"

var colours = [...]int{
	card.Good:    0x2DA44E,
	card.Neutral: 0x5865F2,
	card.Caution: 0xF0A020,
	card.Bad:     0xDA373C,
}

// Card returns c as one embed with its picture, files and buttons.
func Card(c card.Card) discord.Reply {
	embed := &discordgo.MessageEmbed{
		Title:       card.Clip(c.Title, maxTitle),
		Color:       colours[c.Mood],
		Description: description(c.Paragraphs),
	}
	if c.Byline != "" {
		// Discord reads no Markdown, link or mention in this field.
		embed.Author = &discordgo.MessageEmbedAuthor{Name: c.Byline}
	}
	r := discord.Reply{Embeds: []*discordgo.MessageEmbed{embed}, Private: c.Audience == card.Private}

	if p := c.Picture; p != nil {
		r.Files = append(r.Files, discord.File{
			Name: PictureName, Description: card.Clip(p.Alt, maxAltText), Spoiler: p.Secret, Data: p.PNG(),
		})
		// A picture inside an embed is never blurred.
		if !p.Secret {
			embed.Image = &discordgo.MessageEmbedImage{URL: "attachment://" + PictureName}
		}
	}
	for _, file := range c.Files {
		r.Files = append(r.Files, discord.File{Name: file.Name, Data: file.Data})
	}

	controls, state := c.Controls()
	for _, control := range controls {
		button := discordgo.Button{Label: control.Label, CustomID: control.ID, URL: control.URL, Style: discordgo.SecondaryButton}
		if control.URL != "" {
			button.Style = discordgo.LinkButton
		}
		r.Buttons = append(r.Buttons, button)
	}
	if state != nil {
		r.Files = append(r.Files, discord.File{Name: card.StateFileName, Description: "Data for this message's buttons.", Data: state})
	}
	return r
}
