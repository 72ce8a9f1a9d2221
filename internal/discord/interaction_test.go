package discord_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/gridjudge/gridjudge/internal/discord"
	"github.com/gridjudge/gridjudge/internal/discordtest"
)

// describing returns a rig whose handler replies with what describe makes of an interaction.
func describing(t *testing.T, describe func(*discord.Interaction) string) *rig {
	t.Helper()
	r := newRig(t, discordtest.Options{UserInstall: true})
	r.interact = func(_ context.Context, in *discord.Interaction) (discord.Response, error) {
		return say(describe(in)), nil
	}
	return r.start()
}

func TestCommandsAreOfferedToUsersOnlyIfTheApplicationAllows(t *testing.T) {
	t.Parallel()
	for allowed, want := range map[bool]string{false: "[0 1]", true: "[0 1 2]"} {
		t.Run(fmt.Sprint(allowed), func(t *testing.T) {
			r := newRig(t, discordtest.Options{UserInstall: allowed})
			r.must(r.client.RegisterCommands(t.Context(), commands()))
			do, admin := r.Commands()[0], r.Commands()[2]
			equal(t, "contexts", fmt.Sprint(do.Contexts), want)
			equal(t, "user install", len(do.IntegrationTypes) == 2, allowed)
			equal(t, "admin's places", fmt.Sprint(admin.Contexts, admin.IntegrationTypes), "[0] [0]")
		})
	}
}

func TestOptionsAreRead(t *testing.T) {
	r := describing(t, func(in *discord.Interaction) string {
		if in.Subcommand() == "set" {
			ch, _ := in.ChannelOption("channel")
			role, _ := in.RoleOption("role")
			return fmt.Sprint(ch.Name, " ", role.Name, " ", ch.AppPermissions.Missing(discordgo.PermissionAttachFiles|discordgo.PermissionViewChannel),
				" ", in.Member.Permissions.Has(discordgo.PermissionManageServer))
		}
		flag, flagGiven := in.BoolOption("flag")
		file, fileGiven := in.AttachmentOption("file")
		return fmt.Sprintf("%t %t %q %t", flag, flagGiven, file.Filename, fileGiven)
	})
	equal(t, "none", r.ada.Run(r.help, "do").Reply().Content, `false false "" false`)
	all := r.ada.Run(r.help, "do", discordtest.Opt("flag", false), discordtest.Opt("file", discordtest.TextFile("a.txt", "a")))
	equal(t, "all", all.Reply().Content, `false true "a.txt" true`)

	log := r.club.Text("log")
	log.Deny(r.club.Everyone, discordtest.AttachFiles)
	set := r.club.Moderator("mo").Run(r.help, "admin set", discordtest.Opt("channel", log), discordtest.Opt("role", r.club.Role("setter", 0)))
	equal(t, "subcommand", set.Reply().Content, "log setter [Attach Files] true")
}

func TestInvokerAndPlaceAreKnownEverywhere(t *testing.T) {
	r := describing(t, func(in *discord.Interaction) string {
		return fmt.Sprintf("%s %q %v %t", in.Invoker().ID, in.Channel.Name, in.Channel.Tags, in.UserInstalledOnly())
	})
	post := r.ada.OpenPost(r.club.Forum("forum", "killer", "easy"), "Monday", discordtest.Draft{Content: "hi"}, "killer")
	away := r.GuildWithoutBot("away")
	away.Join(r.ada)
	equal(t, "forum post", r.ada.Run(post.Channel, "do").Reply().Content, r.ada.ID+` "Monday" [killer] false`)
	equal(t, "server without the bot", r.ada.Run(away.Text("chat"), "do").Reply().Content, r.ada.ID+` "chat" [] true`)
	contains(t, "direct message", r.ada.Run(r.ada.DM(), "do").Reply().Content, r.ada.ID)
}

func TestMessageCommandReadsNewerComponents(t *testing.T) {
	r := describing(t, func(in *discord.Interaction) string { return in.Target().Text() })
	post := r.club.OtherBot("daily").Send(r.help, discordtest.Draft{Content: "today's grid", V2: true})
	equal(t, "text", r.ada.Menu(post, "Look").Reply().Content, "today's grid")
}

func form() discord.Response {
	return discord.Response{Modal: &discord.Modal{CustomID: "form", Title: "Paste", Inputs: []discordgo.TextInput{
		{CustomID: "grid", Label: "Grid", Style: discordgo.TextInputParagraph, Required: true}, {CustomID: "note", Label: "Note"},
	}}}
}

func TestModalIsReadInBothShapes(t *testing.T) {
	r := newRig(t, discordtest.Options{})
	r.interact = func(_ context.Context, in *discord.Interaction) (discord.Response, error) {
		if in.Type == discordgo.InteractionModalSubmit {
			return say(in.Data.CustomID + in.Field("grid") + in.Field("note")), nil
		}
		return form(), nil
	}
	r.start()
	equal(t, "labels", r.do(r.ada, "x").Modal().SubmitInLabels("1\n2", "!").Reply().Content, "form1\n2!")
	equal(t, "rows", r.do(r.ada, "x").Modal().SubmitInRows("1\n2", "!").Reply().Content, "form1\n2!")
}

func card(text, alt string, buttons ...string) discord.Reply {
	reply := discord.Reply{Content: text, Files: []discord.File{{Name: "board.txt", Description: alt, Spoiler: true, Data: []byte(text)}}}
	for _, label := range buttons {
		reply.Buttons = append(reply.Buttons, discordgo.Button{Label: label, CustomID: label})
	}
	return reply
}

func TestReplyPingsNobodyAndAnUpdateReplacesItsFiles(t *testing.T) {
	r := newRig(t, discordtest.Options{})
	r.interact = func(ctx context.Context, in *discord.Interaction) (discord.Response, error) {
		if in.Message == nil {
			return discord.Response{Reply: card("@everyone <@"+r.ada.ID+">", "first", "a", "b", "c", "d", "e", "f")}, nil
		}
		old, err := r.client.Download(ctx, in.Message.Attachments[0], 100)
		return discord.Response{Update: true, Reply: card(in.Data.CustomID+" "+string(old[:9]), "second")}, err
	}
	r.start()
	first := r.do(r.ada, "x").Reply()
	equal(t, "first", fmt.Sprint(first.Labels(), first.Pings, first.Files[0].Spoiler, first.Files[0].Alt), "[a b c d e f] [] truefirst")
	second := r.ada.Press(first, "f").Reply()
	equal(t, "same message", second.ID, first.ID)
	equal(t, "second", fmt.Sprintln(second.Content, second.Labels(), second.Pings, len(second.Files), second.Files[0].Alt), "f @everyone [] [] 1 second\n")
}

// slow returns a rig whose handler holds each response until it has been deferred.
func slow(t *testing.T, respond func(*discord.Interaction) discord.Response) *rig {
	t.Helper()
	r := newRig(t, discordtest.Options{})
	r.client.Hurry(testIdentifyGap, 0)
	r.interact = func(ctx context.Context, in *discord.Interaction) (discord.Response, error) {
		for ctx.Err() == nil && !r.acknowledged(in.ID) {
			time.Sleep(10 * time.Millisecond)
		}
		return respond(in), nil
	}
	return r.start()
}

func (r *rig) acknowledged(id string) bool {
	for _, req := range r.Requests(discordtest.Callback) {
		if strings.Contains(req.Path, id) {
			return true
		}
	}
	return false
}

func TestSlowCommandIsDeferredPrivatelyAndGetsItsOtherReply(t *testing.T) {
	r := slow(t, func(*discord.Interaction) discord.Response {
		return discord.Response{Reply: card("direct", ""), IfDeferred: func() discord.Reply { return card("late", "alt", "Share") }}
	})
	reply := r.do(r.ada, "x").Reply()
	equal(t, "reply", fmt.Sprintln(reply.Content, reply.Private, reply.Deferred, reply.Labels(), len(reply.Files)), "late true true [Share] 1\n")
}

func TestSlowModalBecomesANote(t *testing.T) {
	r := slow(t, func(*discord.Interaction) discord.Response { return form() })
	contains(t, "reply", r.do(r.ada, "x").Reply().Content, "couldn't open the form")
}

func TestSlowButtonKeepsItsKindOfReply(t *testing.T) {
	r := slow(t, func(in *discord.Interaction) discord.Response {
		id := in.Data.CustomID
		return discord.Response{Update: id == "update", Reply: discord.Reply{Content: id, Private: id == "private"}}
	})
	_, err := r.client.Send(t.Context(), discord.Destination{ChannelID: r.help.ID}, card("card", "", "private", "public", "update"))
	r.must(err)
	pressed := r.help.BotMessages()[0]
	for _, label := range pressed.Labels() {
		reply := r.ada.Press(pressed, label).ReplyWhere(label, func(m discordtest.Message) bool { return m.Content == label })
		equal(t, label+" is private", reply.Private, label == "private")
		equal(t, label+" replaces the card", reply.ID == pressed.ID, label == "update")
	}
}

func TestProgressIsShownAndThenReplaced(t *testing.T) {
	r := newRig(t, discordtest.Options{})
	seen := make(chan struct{})
	r.interact = func(ctx context.Context, in *discord.Interaction) (discord.Response, error) {
		err := in.Progress(ctx, discord.Reply{Content: "half way"})
		<-seen
		return discord.Response{Reply: card("done", "")}, err
	}
	r.start()
	audit := r.do(r.ada, "x")
	equal(t, "progress", audit.Reply().Content, "half way")
	close(seen)
	done := audit.ReplyWhere("the result", func(m discordtest.Message) bool { return m.Content == "done" })
	equal(t, "result", fmt.Sprint(done.Private, len(done.Files), len(audit.Messages())), "true 1 1")
}

func TestFailureGetsAPrivateApologyAndCostsOneEvent(t *testing.T) {
	r := newRig(t, discordtest.Options{})
	r.interact = func(ctx context.Context, in *discord.Interaction) (discord.Response, error) {
		switch text, _ := in.StringOption("text"); text {
		case "panic":
			panic("boom")
		case "error":
			return say("half done"), errors.New("broken")
		case "late panic":
			return discord.Response{IfDeferred: func() discord.Reply { panic("boom") }}, in.Progress(ctx, discord.Reply{Content: "wait"})
		case "refused":
			r.Fail(discordtest.Callback, 1, discordtest.Fault{Status: http.StatusRequestEntityTooLarge, Code: 40005})
		}
		return echo(ctx, in)
	}
	r.start()
	for _, failure := range []string{"panic", "error", "late panic", "refused"} {
		apology := r.do(r.ada, failure).ReplyWhere("an apology", func(m discordtest.Message) bool { return strings.HasPrefix(m.Content, "Sorry") })
		equal(t, failure+" is private", apology.Private, true)
	}
	equal(t, "reply", r.do(r.ada, "fine").Reply().Content, "echo fine")
	r.until("four failures counted", func() bool { return r.count("handler_failures_total") == 4 })
}

func TestReplayedInteractionIsAnsweredOnce(t *testing.T) {
	r := connected(t)
	first := r.do(r.ada, "once")
	first.Replay()
	first.Reply()
	first.Replay()
	r.do(r.ada, "next").Reply()
	equal(t, "responses", len(r.Requests(discordtest.Callback)), 2)
}

func TestFirstResponseSurvivesOneFault(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]discordtest.Fault{
		"502":               {Status: http.StatusBadGateway, HTML: true},
		"502 after it took": {Status: http.StatusBadGateway, Applied: true},
		"cut":               {Status: discordtest.NoAnswer},
		"429":               {Status: http.StatusTooManyRequests, RetryAfter: 100 * time.Millisecond},
	} {
		t.Run(name, func(t *testing.T) {
			r := connected(t)
			r.Fail(discordtest.Callback, 1, fault)
			command := r.do(r.ada, "x")
			equal(t, "reply", command.Reply().Content, "echo x")
			r.until("the outcome", func() bool { return r.hasLogged("outcome=answered") })
			equal(t, "messages", len(command.Messages()), 1)
		})
	}
}

func TestExpiredInteractionNeitherStopsTheBotNorLogsItsToken(t *testing.T) {
	r := connected(t)
	r.Fail(discordtest.Callback, 2, discordtest.Fault{Status: http.StatusUnauthorized, Code: 50027})
	lost := r.do(r.ada, "secret text")
	r.until("the failure", func() bool { return r.hasLogged("interaction failed") })
	equal(t, "reply", r.do(r.ada, "x").Reply().Content, "echo x")
	equal(t, "logged the token or the text", r.hasLogged(lost.Token) || r.hasLogged("secret"), false)
}
