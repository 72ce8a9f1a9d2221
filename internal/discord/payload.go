package discord

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/gridjudge/gridjudge/internal/discord/internal/rest"
)

const buttonsPerRow = 5

// messagePayload is a Reply as sent. Its lists are never null or left out, so
// an edit clears what it does not repeat, and nobody is pinged.
type messagePayload struct {
	Content         string                    `json:"content"`
	Embeds          []*discordgo.MessageEmbed `json:"embeds"`
	Components      []discordgo.ActionsRow    `json:"components"`
	Attachments     []attachmentPayload       `json:"attachments"`
	AllowedMentions struct {
		Parse [0]string `json:"parse"`
	} `json:"allowed_mentions"`

	// These are only for new messages.
	Flags        discordgo.MessageFlags      `json:"flags,omitempty"`
	Reference    *discordgo.MessageReference `json:"message_reference,omitempty"`
	Nonce        string                      `json:"nonce,omitempty"`
	EnforceNonce bool                        `json:"enforce_nonce,omitempty"`

	uploads []rest.Upload
}

type attachmentPayload struct {
	// ID is an old attachment's id, or a new one's place among the uploads.
	ID          string `json:"id"`
	Filename    string `json:"filename,omitempty"`
	Description string `json:"description,omitempty"`
}

func (r Reply) payload() *messagePayload {
	p := &messagePayload{
		Content:     r.Content,
		Embeds:      append([]*discordgo.MessageEmbed{}, r.Embeds...),
		Components:  buttonRows(r.Buttons),
		Attachments: []attachmentPayload{},
	}
	for _, kept := range r.Keep {
		p.Attachments = append(p.Attachments, attachmentPayload{ID: kept.ID})
	}
	for i, f := range r.Files {
		if f.Spoiler && !strings.HasPrefix(f.Name, SpoilerPrefix) {
			f.Name = SpoilerPrefix + f.Name
		}
		p.Attachments = append(p.Attachments, attachmentPayload{strconv.Itoa(i), f.Name, f.Description})
		p.uploads = append(p.uploads, rest.Upload{Name: f.Name, Data: f.Data})
	}
	return p
}

// responsePayload is r as a new message in answer to an interaction.
func (r Reply) responsePayload() *messagePayload {
	p := r.payload()
	if r.Private {
		p.Flags = discordgo.MessageFlagsEphemeral
	}
	return p
}

func (p *messagePayload) body() rest.Body { return rest.NewBody(p, p.uploads...) }

func buttonRows(buttons []discordgo.Button) []discordgo.ActionsRow {
	rows := []discordgo.ActionsRow{}
	for chunk := range slices.Chunk(buttons, buttonsPerRow) {
		var row discordgo.ActionsRow
		for _, button := range chunk {
			row.Components = append(row.Components, button)
		}
		rows = append(rows, row)
	}
	return rows
}

type modalPayload struct {
	CustomID   string         `json:"custom_id"`
	Title      string         `json:"title"`
	Components []labelPayload `json:"components"`
}

// labelPayload holds a text input in the way that has replaced action rows.
type labelPayload struct {
	Type  discordgo.ComponentType `json:"type"`
	Label string                  `json:"label"`
	Input inputPayload            `json:"component"`
}

// bareInput is a text input without discordgo's way of encoding it.
type bareInput discordgo.TextInput

type inputPayload struct {
	bareInput
	Type discordgo.ComponentType `json:"type"`
	// Label hides the input's own, which Discord refuses inside a label.
	Label string `json:"label,omitempty"`
}

func (m *Modal) payload() modalPayload {
	p := modalPayload{CustomID: m.CustomID, Title: m.Title}
	for _, input := range m.Inputs {
		input.Style = cmp.Or(input.Style, discordgo.TextInputShort)
		p.Components = append(p.Components, labelPayload{
			Type:  labelComponent,
			Label: input.Label,
			Input: inputPayload{bareInput: bareInput(input), Type: discordgo.TextInputComponent},
		})
	}
	return p
}

// callbackPayload is the first response to an interaction.
type callbackPayload[T any] struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data T                                 `json:"data,omitzero"`
}

func callbackBody[T any](kind discordgo.InteractionResponseType, data T, uploads ...rest.Upload) rest.Body {
	return rest.NewBody(callbackPayload[T]{kind, data}, uploads...)
}
