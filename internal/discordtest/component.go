package discordtest

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
)

const (
	actionRow   = 1
	button      = 2
	textInput   = 4
	textDisplay = 10
	container   = 17
	label       = 18
)

type component struct {
	Type        int         `json:"type"`
	CustomID    string      `json:"custom_id"`
	Label       string      `json:"label"`
	Description string      `json:"description"`
	Style       int         `json:"style"`
	URL         string      `json:"url"`
	Disabled    bool        `json:"disabled"`
	Placeholder string      `json:"placeholder"`
	Value       string      `json:"value"`
	MaxLength   int         `json:"max_length"`
	Emoji       *struct{}   `json:"emoji"`
	Components  []component `json:"components"`
	Component   *component  `json:"component"`
	Accessory   *component  `json:"accessory"`
}

// flatten lists components with all that they hold.
func flatten(components ...component) []component {
	var all []component
	for _, c := range components {
		all = append(append(all, c), flatten(c.Components...)...)
		for _, child := range []*component{c.Component, c.Accessory} {
			if child != nil {
				all = append(all, flatten(*child)...)
			}
		}
	}
	return all
}

func readButtons(raw json.RawMessage, v2 bool) ([]Button, error) {
	if raw == nil {
		return nil, nil
	}
	var top []component
	if err := json.Unmarshal(raw, &top); err != nil {
		return nil, err
	}
	all := flatten(top...)
	problems := []error{checkCustomIDs(all), atMost("components", len(all), 40)}
	if !v2 {
		problems = append(problems, atMost("rows", len(top), 5))
		if slices.ContainsFunc(top, func(c component) bool { return c.Type != actionRow }) {
			problems = append(problems, errors.New("a component is outside an action row"))
		}
	}
	var buttons []Button
	for _, c := range all {
		switch c.Type {
		case actionRow:
			if n := len(c.Components); n < 1 || n > 5 {
				problems = append(problems, fmt.Errorf("a row has %d components, not 1 to 5", n))
			}
		case button:
			problems = append(problems, checkButton(c))
			buttons = append(buttons, Button{Label: c.Label, CustomID: c.CustomID, URL: c.URL, Style: c.Style, Disabled: c.Disabled})
		}
	}
	return buttons, errors.Join(problems...)
}

func checkButton(c component) error {
	const linkStyle = 5
	switch {
	case c.Style < 1 || c.Style > linkStyle:
		return fmt.Errorf("button %q has style %d", c.Label, c.Style)
	case (c.Style == linkStyle) != (c.URL != "") || (c.URL == "") == (c.CustomID == ""):
		return fmt.Errorf("button %q needs a URL if it is a link, or else a custom_id", c.Label)
	case c.Label == "" && c.Emoji == nil:
		return errors.New("a button has neither label nor emoji")
	}
	return within("a button's label", c.Label, 0, 80)
}

func checkCustomIDs(all []component) error {
	seen := map[string]bool{}
	for _, c := range all {
		if c.CustomID != "" && seen[c.CustomID] {
			return fmt.Errorf("custom_id %q is used twice", c.CustomID)
		}
		if err := within("a custom_id", c.CustomID, 0, 100); err != nil {
			return err
		}
		seen[c.CustomID] = true
	}
	return nil
}
