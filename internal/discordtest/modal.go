package discordtest

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
)

// A Modal is a form that the bot showed.
type Modal struct {
	Title, CustomID string
	Inputs          []Input

	cause *Interaction
}

// An Input is a text box in a modal.
type Input struct {
	Label, CustomID, Placeholder, Value string
	Multiline                           bool
	MaxLength                           int

	wrapper int // label or actionRow
}

func readModal(data []byte) (*Modal, error) {
	var form struct {
		Title      string      `json:"title"`
		CustomID   string      `json:"custom_id"`
		Components []component `json:"components"`
	}
	if err := json.Unmarshal(data, &form); err != nil {
		return nil, err
	}
	m := &Modal{Title: form.Title, CustomID: form.CustomID}
	problems := []error{
		within("a modal's title", m.Title, 1, 45),
		within("a modal's custom_id", m.CustomID, 1, 100),
		checkCustomIDs(flatten(form.Components...)),
	}
	if n := len(form.Components); n < 1 || n > 5 {
		problems = append(problems, fmt.Errorf("a modal has %d components, not 1 to 5", n))
	}
	for _, wrapper := range form.Components {
		for _, c := range where(flatten(wrapper), func(c component) bool { return c.Type == textInput }) {
			in := Input{
				Label: cmp.Or(wrapper.Label, c.Label), CustomID: c.CustomID, Placeholder: c.Placeholder, Value: c.Value,
				Multiline: c.Style == 2, MaxLength: cmp.Or(c.MaxLength, 4000), wrapper: wrapper.Type,
			}
			m.Inputs = append(m.Inputs, in)
			problems = append(problems, in.check(c.Style), within("a label's description", wrapper.Description, 0, 100))
		}
	}
	return m, errors.Join(problems...)
}

func (in Input) check(style int) error {
	if style != 1 && style != 2 {
		return fmt.Errorf("a text input has style %d", style)
	}
	if in.wrapper != label && in.wrapper != actionRow {
		return errors.New("a text input is outside a label or row")
	}
	return errors.Join(
		within("an input's label", in.Label, 1, 45),
		within("an input's custom_id", in.CustomID, 1, 100),
		within("an input's placeholder", in.Placeholder, 0, 100),
		within("an input's value", in.Value, 0, 4000),
		atMost("characters allowed in an input", in.MaxLength, 4000),
	)
}

// Submit fills the inputs in order and sends the form back in the shape that the bot gave it.
func (m Modal) Submit(values ...string) *Interaction {
	m.cause.s.t.Helper()
	return m.submit(0, values)
}

// SubmitInRows is Submit with each input in an action row, the older shape.
func (m Modal) SubmitInRows(values ...string) *Interaction {
	m.cause.s.t.Helper()
	return m.submit(actionRow, values)
}

// SubmitInLabels is Submit with each input in a Label, the newer shape.
func (m Modal) SubmitInLabels(values ...string) *Interaction {
	m.cause.s.t.Helper()
	return m.submit(label, values)
}

func (m Modal) submit(wrapper int, values []string) *Interaction {
	s := m.cause.s
	s.t.Helper()
	defer s.change()()
	var filled []object
	for n, in := range m.Inputs {
		if n < len(values) {
			in.Value = values[n]
		}
		if err := within("the text typed", in.Value, 0, in.MaxLength); err != nil {
			s.t.Fatalf("%v", err)
		}
		input := object{"type": textInput, "id": 2*n + 2, "custom_id": in.CustomID, "value": in.Value}
		if cmp.Or(wrapper, in.wrapper) == label {
			filled = append(filled, object{"type": label, "id": 2*n + 1, "component": input})
		} else {
			filled = append(filled, object{"type": actionRow, "id": 2*n + 1, "components": []object{input}})
		}
	}
	return m.cause.user.interact(m.cause.channel, modalSubmit, m.cause.source, object{"custom_id": m.CustomID, "components": filled})
}
