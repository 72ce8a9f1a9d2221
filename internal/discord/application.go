package discord

import (
	"context"
	"net/http"
	"strconv"

	"github.com/gridjudge/gridjudge/internal/discord/internal/rest"
)

// messageContentFlags are set on an application that has the Message Content
// switch on: one before Discord's review, the other after.
const messageContentFlags = 1<<18 | 1<<19

// An Application is the bot's entry in Discord's developer portal.
type Application struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Flags int64  `json:"flags"`
	// Installations has a key for each way in which it may be added.
	Installations map[Installation]struct{} `json:"integration_types_config"`
}

// UserInstallable reports whether users may add the application to their accounts.
func (a *Application) UserInstallable() bool {
	_, allowed := a.Installations[UserInstall]
	return allowed
}

// InviteURL returns the link that adds the bot to a server with some permissions.
func (a *Application) InviteURL(p Permissions) string {
	return "https://discord.com/oauth2/authorize?client_id=" + a.ID +
		"&scope=bot+applications.commands&permissions=" + strconv.FormatInt(int64(p), 10)
}

// Application returns the bot's application, as last fetched.
func (c *Client) Application(ctx context.Context) (*Application, error) {
	if app := c.application.Load(); app != nil {
		return app, nil
	}
	return c.fetchApplication(ctx)
}

func (c *Client) fetchApplication(ctx context.Context) (*Application, error) {
	app, err := fetch[Application](ctx, c, rest.Request{Route: "get application", Path: "/applications/@me"})
	if err != nil {
		return nil, err
	}
	c.application.Store(&app)
	return &app, nil
}

// ReadsContent reports whether the application has the Message Content switch
// on. While it is off the client checks every minute, so turning it on needs no restart.
func (c *Client) ReadsContent() bool {
	app := c.application.Load()
	return app != nil && app.Flags&messageContentFlags != 0
}

// RegisterCommands replaces the application's global commands.
func (c *Client) RegisterCommands(ctx context.Context, commands []Command) error {
	app, err := c.Application(ctx)
	if err != nil {
		return err
	}
	payloads := make([]commandPayload, len(commands))
	for i, command := range commands {
		payloads[i] = command.payload(app.UserInstallable())
	}
	return c.call(ctx, rest.Request{
		Route: "register commands", Method: http.MethodPut, Path: "/applications/" + app.ID + "/commands",
		Body: rest.NewBody(payloads),
	})
}
