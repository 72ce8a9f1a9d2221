package discord

import (
	"iter"

	"github.com/bwmarrin/discordgo"
)

// Kinds of component that are newer than discordgo.
const (
	textDisplayComponent  discordgo.ComponentType = 10
	thumbnailComponent    discordgo.ComponentType = 11
	mediaGalleryComponent discordgo.ComponentType = 12
	labelComponent        discordgo.ComponentType = 18
)

// A Component is a received component of any kind, known or not.
type Component struct {
	Type     discordgo.ComponentType `json:"type"`
	CustomID string                  `json:"custom_id"`
	// Content is a text display's text.
	Content string `json:"content"`
	// Value is what was typed into a text input.
	Value string `json:"value"`

	Children  []Component `json:"components"`
	Labelled  *Component  `json:"component"`
	Accessory *Component  `json:"accessory"`
}

// flatten yields components and all that they hold, in reading order.
func flatten(components []Component) iter.Seq[*Component] {
	return func(yield func(*Component) bool) { walk(components, yield) }
}

func walk(components []Component, yield func(*Component) bool) bool {
	for i := range components {
		c := &components[i]
		if !yield(c) || !walk(c.Children, yield) {
			return false
		}
		for _, leaf := range [...]*Component{c.Labelled, c.Accessory} {
			if leaf != nil && !yield(leaf) {
				return false
			}
		}
	}
	return true
}
