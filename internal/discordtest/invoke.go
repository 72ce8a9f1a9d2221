package discordtest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
)

// An Option is a value given to a slash command.
type Option struct {
	name  string
	value any
}

// Opt returns an option for [User.Run].
func Opt[Value string | bool | int | *Channel | *Role | File](name string, value Value) Option {
	return Option{name, value}
}

// Run runs a slash command, such as "sudoku" or "puzzles watch". The test
// fails if Discord's client would not let it be sent. A command's default
// permissions are not applied, as a guild may override them.
func (u *User) Run(c *Channel, command string, options ...Option) *Interaction {
	u.s.t.Helper()
	defer u.s.change()()
	words := strings.Fields(strings.TrimPrefix(command, "/"))
	registered := u.s.offered(c, slashCommand, words[0])
	call := invocation{user: u, channel: c, resolved: map[string]object{}}
	given, err := call.options(registered.Options, words[1:], options)
	if err != nil {
		u.s.t.Fatalf("/%s can't be sent: %v", command, err)
	}
	data := object{"id": registered.ID, "type": slashCommand, "name": registered.Name}
	if len(given) > 0 {
		data["options"] = given
	}
	if len(call.resolved) > 0 {
		data["resolved"] = call.resolved
	}
	return u.interact(c, applicationCommand, nil, data)
}

// Menu picks an entry from a message's Apps menu.
func (u *User) Menu(target Message, entry string) *Interaction {
	u.s.t.Helper()
	defer u.s.change()()
	registered := u.s.offered(target.Channel, messageMenu, entry)
	return u.interact(target.Channel, applicationCommand, nil, object{
		"id": registered.ID, "type": messageMenu, "name": entry, "target_id": target.ID,
		"resolved": object{"messages": object{target.ID: u.s.live(target).wire(true)}},
	})
}

// Press presses the button with this label, on the message as it stands now.
func (u *User) Press(m Message, label string) *Interaction {
	u.s.t.Helper()
	defer u.s.change()()
	live := u.s.live(m)
	i := slices.IndexFunc(live.Buttons, func(b Button) bool { return b.Label == label && !b.Disabled && b.URL == "" })
	if i < 0 {
		u.s.t.Fatalf("no button %q to press among %q", label, live.Labels())
	}
	return u.press(live, live.Buttons[i].CustomID)
}

// PressID presses a button that the message need not have, as one from another release would be.
func (u *User) PressID(m Message, customID string) *Interaction {
	u.s.t.Helper()
	defer u.s.change()()
	return u.press(u.s.live(m), customID)
}

func (u *User) press(m *Message, customID string) *Interaction {
	u.s.t.Helper()
	if m.Private && m.cause.user != u {
		u.s.t.Fatalf("%s can't see a message that is private to %s", u.Name, m.cause.user.Name)
	}
	return u.interact(m.Channel, buttonPress, m, object{"component_type": button, "custom_id": customID})
}

func (s *Server) live(m Message) *Message {
	s.t.Helper()
	if s.messages[m.ID] == nil {
		s.t.Fatalf("message %s is gone", m.ID)
	}
	return s.messages[m.ID]
}

// offered finds a command that the client would list in a channel.
func (s *Server) offered(c *Channel, kind int, name string) Command {
	s.t.Helper()
	commands := s.commands[""]
	if c.Guild != nil && c.hasBot() {
		commands = slices.Concat(s.commands[c.Guild.ID], commands)
	}
	i := slices.IndexFunc(commands, Command{Type: kind, Name: name}.sameAs)
	if i < 0 {
		s.t.Fatalf("no command %q is registered", name)
	}
	found := commands[i]
	inContext := found.Contexts == nil || slices.Contains(found.Contexts, c.context())
	if !inContext || !c.hasBot() && !slices.Contains(found.IntegrationTypes, userInstall) {
		s.t.Fatalf("command %q is not offered here: contexts %v, integration types %v", name, found.Contexts, found.IntegrationTypes)
	}
	return found
}

// context is 0 in a guild, 1 in the bot's DMs, and 2 in other chats.
func (c *Channel) context() int {
	switch c.kind {
	case directChannel:
		return 1
	case groupChannel:
		return 2
	default:
		return 0
	}
}

// An invocation gathers the objects that a command's options refer to.
type invocation struct {
	user     *User
	channel  *Channel
	resolved map[string]object
}

func (v invocation) options(declared []CommandOption, path []string, given []Option) ([]object, error) {
	if len(path) > 0 {
		i := slices.IndexFunc(declared, func(o CommandOption) bool { return o.Name == path[0] && o.isSubcommand() })
		if i < 0 {
			return nil, fmt.Errorf("there is no subcommand %q", path[0])
		}
		inner, err := v.options(declared[i].Options, path[1:], given)
		return []object{{"type": declared[i].Type, "name": path[0], "options": inner}}, err
	}
	for _, o := range declared {
		if o.isSubcommand() || o.Required && !slices.ContainsFunc(given, func(g Option) bool { return g.name == o.Name }) {
			return nil, fmt.Errorf("it needs more, such as %q", o.Name)
		}
	}
	options := []object{}
	for _, g := range given {
		i := slices.IndexFunc(declared, func(o CommandOption) bool { return o.Name == g.name })
		if i < 0 {
			return nil, fmt.Errorf("there is no option %q", g.name)
		}
		option := v.option(g)
		if err := declared[i].accepts(g, option); err != nil {
			return nil, fmt.Errorf("option %q: %w", g.name, err)
		}
		options = append(options, option)
	}
	return options, nil
}

func (v invocation) option(g Option) object {
	s, w := v.user.s, object{"name": g.name, "value": g.value}
	switch value := g.value.(type) {
	case string:
		w["type"] = stringOption
	case int:
		w["type"] = integerOption
	case bool:
		w["type"] = booleanOption
	case *Role:
		w["type"], w["value"] = roleOption, v.resolve("roles", value.ID, value.wire())
	case *Channel:
		channel := value.wire()
		delete(channel, "permission_overwrites")
		channel["permissions"], channel["app_permissions"] = value.permissions(v.user).wire(), value.permissions(s.Bot).wire()
		w["type"], w["value"] = channelOption, v.resolve("channels", value.ID, channel)
	case File:
		files := s.name([]File{value}, "ephemeral-attachments", v.channel)
		s.host(files)
		w["type"], w["value"] = attachmentOption, v.resolve("attachments", files[0].id, s.fileWire(files[0]))
	}
	return w
}

func (v invocation) resolve(kind, id string, w object) string {
	if v.resolved[kind] == nil {
		v.resolved[kind] = object{}
	}
	v.resolved[kind][id] = w
	return id
}

func (o CommandOption) accepts(g Option, w object) error {
	if w["type"] != o.Type {
		return fmt.Errorf("it has type %d, not %d", o.Type, w["type"])
	}
	if len(o.Choices) > 0 {
		value, _ := json.Marshal(g.value)
		if !slices.ContainsFunc(o.Choices, func(c Choice) bool { return string(c.Value) == string(value) }) {
			return fmt.Errorf("%s is not among its choices", value)
		}
	}
	switch value := g.value.(type) {
	case string:
		return within("its text", value, 1, cmp.Or(o.MaxLength, 6000))
	case *Channel:
		if o.ChannelTypes != nil && !slices.Contains(o.ChannelTypes, int(value.kind)) {
			return fmt.Errorf("it takes no channel of type %d", value.kind)
		}
	}
	return nil
}
