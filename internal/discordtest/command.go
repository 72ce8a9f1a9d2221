package discordtest

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Command is a registered slash command or menu entry.
type Command struct {
	ID               string          `json:"id"`
	Type             int             `json:"type"`
	Name             string          `json:"name"`
	Description      string          `json:"description"`
	Options          []CommandOption `json:"options,omitempty"`
	Permissions      *json.Number    `json:"default_member_permissions,string"`
	Contexts         []int           `json:"contexts"`
	IntegrationTypes []int           `json:"integration_types"`
}

// A CommandOption is an option or subcommand as registered.
type CommandOption struct {
	Type         int             `json:"type"`
	Name         string          `json:"name"`
	Description  string          `json:"description"`
	Required     bool            `json:"required,omitempty"`
	Options      []CommandOption `json:"options,omitempty"`
	Choices      []Choice        `json:"choices,omitempty"`
	ChannelTypes []int           `json:"channel_types,omitempty"`
	MaxLength    int             `json:"max_length,omitempty"`
}

// A Choice is one of an option's fixed values.
type Choice struct {
	Name  string          `json:"name"`
	Value json.RawMessage `json:"value"`
}

const (
	slashCommand = 1
	messageMenu  = 3

	guildInstall = 0
	userInstall  = 1

	subcommandOption = 1
	groupOption      = 2
	stringOption     = 3
	integerOption    = 4
	booleanOption    = 5
	channelOption    = 7
	roleOption       = 8
	attachmentOption = 11
)

// Commands returns the global commands.
func (s *Server) Commands() []Command {
	defer s.read()()
	return s.commands[""]
}

func (s *Server) getCommands(*Request) response {
	return answer(append([]Command{}, s.commands[""]...))
}

func (s *Server) putCommands(r *Request) response {
	if r.param("application_id") != s.AppID {
		return refuse(http.StatusForbidden, 20012, "You are not authorized to perform this action on this application")
	}
	var commands []Command
	if err := json.Unmarshal(r.Body, &commands); err != nil {
		return forbid("%v", err)
	}
	scope, counts := r.param("guild_id"), map[int]int{}
	for i := range commands {
		c := &commands[i]
		c.Type = cmp.Or(c.Type, slashCommand)
		if err := s.checkCommand(*c); err != nil {
			return forbid("command %q: %v", c.Name, err)
		}
		if slices.ContainsFunc(commands[:i], c.sameAs) {
			return forbid("command %q is listed twice", c.Name)
		}
		c.ID = s.newID()
		if old := slices.IndexFunc(s.commands[scope], c.sameAs); old >= 0 {
			c.ID = s.commands[scope][old].ID
		}
		counts[c.Type]++
	}
	if err := errors.Join(atMost("slash commands", counts[slashCommand], 100), atMost("message commands", counts[messageMenu], 15)); err != nil {
		return forbid("%v", err)
	}
	s.commands[scope] = commands
	return answer(commands)
}

func (c Command) sameAs(other Command) bool { return c.Type == other.Type && c.Name == other.Name }

func (s *Server) checkCommand(c Command) error {
	if slices.Contains(c.IntegrationTypes, userInstall) && !s.opts.UserInstall {
		return errors.New("it asks for user install, which the application has switched off")
	}
	if c.Type != slashCommand {
		if c.Description != "" || len(c.Options) > 0 {
			return errors.New("a menu entry has a description or options")
		}
		return within("its name", c.Name, 1, 32)
	}
	root := CommandOption{Name: c.Name, Description: c.Description, Options: c.Options}
	return errors.Join(root.check(), atMost("characters", root.length(), 8000))
}

func (o CommandOption) isSubcommand() bool {
	return o.Type == subcommandOption || o.Type == groupOption
}

func (o CommandOption) check() error {
	problems := []error{
		within("the name "+o.Name, o.Name, 1, 32),
		within("the description of "+o.Name, o.Description, 1, 100),
		atMost("options", len(o.Options), 25),
		atMost("choices", len(o.Choices), 25),
		atMost("characters allowed in "+o.Name, o.MaxLength, 6000),
	}
	if strings.ContainsFunc(o.Name, func(r rune) bool {
		return unicode.IsUpper(r) || !unicode.In(r, unicode.L, unicode.N) && !strings.ContainsRune("-_'", r)
	}) {
		problems = append(problems, fmt.Errorf("the name %q is not one lower-case word", o.Name))
	}
	for i, child := range o.Options {
		problems = append(problems, child.check())
		switch {
		case child.isSubcommand() != o.Options[0].isSubcommand():
			problems = append(problems, fmt.Errorf("%s mixes subcommands with plain options", o.Name))
		case i > 0 && child.Required && !o.Options[i-1].Required:
			problems = append(problems, fmt.Errorf("the required option %s follows an optional one", child.Name))
		case slices.ContainsFunc(o.Options[:i], func(earlier CommandOption) bool { return earlier.Name == child.Name }):
			problems = append(problems, fmt.Errorf("the option %s is listed twice", child.Name))
		}
	}
	return errors.Join(problems...)
}

func (o CommandOption) length() int {
	n := utf8.RuneCountInString(o.Name + o.Description)
	for _, c := range o.Choices {
		n += utf8.RuneCountInString(c.Name) + utf8.RuneCount(c.Value)
	}
	for _, child := range o.Options {
		n += child.length()
	}
	return n
}
