package discordtest_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/gridjudge/gridjudge/internal/discordtest"
)

var picture = discordtest.File{Name: "board.png", Data: []byte("\x89PNG")}

const card = `{` + quiet + `,"embeds":[{"title":"Valid","image":{"url":"attachment://board.png"}}],
	"attachments":[{"id":0,"description":"A board"}],
	"components":[{"type":1,"components":[{"type":2,"style":2,"label":"Hint","custom_id":"h"}]}]}`

func TestCommandGetsItsReplyAndButton(t *testing.T) {
	c, channel, member := start(t, discordtest.Options{})
	run := member.Run(channel, "check", discordtest.Opt("grid", "53..7"))
	event := c.event("INTERACTION_CREATE")
	expect(t, "option", pick(event, "d.data.options.0.value"), "53..7")
	expect(t, "invoker", pick(event, "d.member.user.id"), member.ID)
	expect(t, "status", c.respond(run, `{"type":4,"data":`+card+`}`, picture).status, http.StatusNoContent)

	reply := run.Reply()
	expect(t, "title", reply.Title(), "Valid")
	expect(t, "alt text", reply.Files[0].Alt, "A board")
	expect(t, "messages in the channel", len(channel.Messages()), 1)

	press := member.Press(reply, "Hint")
	event = c.event("INTERACTION_CREATE")
	expect(t, "custom_id", pick(event, "d.data.custom_id"), "h")
	expect(t, "attachments beside the embed", pick(event, "d.message.attachments"), "[]")
	expect(t, "picture", string(c.do("GET", pick(event, "d.message.embeds.0.image.url"), nil, nil).body), "\x89PNG")
	c.respond(press, `{"type":7,"data":{`+quiet+`,"content":"Look at r1c1","components":[]}}`)
	expect(t, "updated text", press.Reply().Text(), "Look at r1c1\nValid")
	expect(t, "buttons", len(press.Reply().Buttons), 0)
}

func TestDeferFixesPrivacy(t *testing.T) {
	c, channel, member := start(t, discordtest.Options{})
	public, private := member.Run(channel, "check"), member.Run(channel, "check")
	c.respond(public, `{"type":5}`)
	c.respond(private, `{"type":5,"data":{"flags":64}}`)
	expect(t, "messages before the edit", len(public.Messages()), 0)
	c.call("POST /webhooks/"+c.d.AppID+"/"+public.Token, `{`+quiet+`,"content":"secret","flags":64}`)
	c.edit(private, `{`+quiet+`,"content":"secret"}`)
	expect(t, "a private follow-up to a public defer is private", public.Reply().Private, false)
	expect(t, "an edit of a private defer is private", private.Reply().Private, true)
	expect(t, "deferred", private.Reply().Deferred, true)
}

func TestEditKeepsOldFilesUnlessListed(t *testing.T) {
	c, channel, member := start(t, discordtest.Options{})
	run := member.Run(channel, "check")
	c.respond(run, `{"type":4,"data":`+card+`}`, picture)
	c.edit(run, `{`+quiet+`}`, picture)
	expect(t, "files after an edit with no list", len(run.Reply().Files), 2)
	c.edit(run, card, picture)
	expect(t, "files after an edit with a list", len(run.Reply().Files), 1)
}

func TestLateResponseIsRefused(t *testing.T) {
	c, channel, member := start(t, discordtest.Options{AckWindow: time.Nanosecond})
	late := c.respond(member.Run(channel, "check"), `{"type":5}`)
	expect(t, "code", pick(late.body, "code"), "10062")
}

func TestModalComesBackInEitherShape(t *testing.T) {
	c, _, member := start(t, discordtest.Options{})
	run := member.Run(member.DM(), "check")
	event := c.event("INTERACTION_CREATE")
	expect(t, "DM invoker", pick(event, "d.user.id")+pick(event, "d.member"), member.ID)
	c.respond(run, `{"type":9,"data":{"custom_id":"m","title":"Paste","components":[
		{"type":18,"label":"Grid","component":{"type":4,"custom_id":"g","style":2}}]}}`)
	run.Modal().Submit("X\nO")
	expect(t, "in a label", pick(c.event("INTERACTION_CREATE"), "d.data.components.0.component.value"), "X\nO")
	run.Modal().SubmitInRows("X\nO")
	expect(t, "in a row", pick(c.event("INTERACTION_CREATE"), "d.data.components.0.components.0.value"), "X\nO")
}

func TestOptionsAndTargetsAreResolved(t *testing.T) {
	c, channel, member := start(t, discordtest.Options{})
	channel.Deny(c.d.Bot, discordtest.ViewChannel)
	member.Run(channel, "admin watch", discordtest.Opt("channel", channel), discordtest.Opt("mode", "log"))
	event := c.event("INTERACTION_CREATE")
	expect(t, "subcommand", pick(event, "d.data.options.0.name"), "watch")
	expect(t, "the app's rights there", pick(event, "d.data.resolved.channels."+channel.ID+".app_permissions"), "0")

	target := channel.Guild.OtherBot("daily").Send(channel, discordtest.Draft{Content: "53..7", V2: true})
	member.Menu(target, "Check it")
	text := pick(c.event("INTERACTION_CREATE"), "d.data.resolved.messages."+target.ID+".components.0.components.0.content")
	expect(t, "text in a V2 message", text, "53..7")
}

func TestClientRefusesWhatCannotBeTyped(t *testing.T) {
	for want, act := range map[string]func(*discordtest.User, *discordtest.Channel){
		"no command":    func(u *discordtest.User, c *discordtest.Channel) { u.Run(c, "other") },
		"needs more":    func(u *discordtest.User, c *discordtest.Channel) { u.Run(c, "admin") },
		"no option":     func(u *discordtest.User, c *discordtest.Channel) { u.Run(c, "check", discordtest.Opt("x", 1)) },
		"it has type 3": func(u *discordtest.User, c *discordtest.Channel) { u.Run(c, "check", discordtest.Opt("grid", true)) },
		"contexts [0]":  func(u *discordtest.User, _ *discordtest.Channel) { u.Run(u.DM(), "admin watch") },
		"not offered":   func(u *discordtest.User, _ *discordtest.Channel) { u.Run(u.GroupDM(), "check") },
		"its choices": func(u *discordtest.User, c *discordtest.Channel) {
			u.Run(c, "admin watch", discordtest.Opt("channel", c), discordtest.Opt("mode", "shout"))
		},
	} {
		err := discordtest.Drive(func(t discordtest.T) {
			_, channel, member := start(t, discordtest.Options{})
			act(member, channel)
		})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v; want a failure with %q", err, want)
		}
	}
}
