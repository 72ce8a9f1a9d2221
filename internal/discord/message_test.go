package discord_test

import (
	"context"
	"fmt"
	"testing"

	"github.com/bwmarrin/discordgo"

	"github.com/gridjudge/gridjudge/internal/discord"
	"github.com/gridjudge/gridjudge/internal/discordtest"
)

func TestMessagesOfEveryShapeAreRead(t *testing.T) {
	r := connected(t)
	setter := r.club.Role("setter", 0)
	r.club.Join(r.ada, setter)

	v2 := r.club.OtherBot("daily").Send(r.help, discordtest.Draft{Content: "in a container", V2: true})
	equal(t, "components' text", r.received(v2).Text(), "in a container")
	equal(t, "from a bot", r.received(v2).Author.Bot, true)

	reply := r.received(r.ada.Send(r.help, discordtest.Draft{Content: "mine", ReplyTo: v2}))
	equal(t, "reply to it", fmt.Sprintln(reply.Text(), reply.Author.ID, reply.Member.Roles, reply.GuildID, reply.HasImage()),
		fmt.Sprintln("mine", r.ada.ID, []string{setter.ID}, r.club.ID, false))

	original := r.ada.Post(r.help, "look", discordtest.File{Name: "SPOILER_grid.png", Data: []byte("png")})
	forward := r.received(r.ada.Forward(r.help, original))
	inner := forward.Parts()[1]
	equal(t, "forward", fmt.Sprintln(inner.Text(), inner.Attachments[0].IsSpoiler(), forward.HasImage()), "look true true\n")
}

func TestMessageEventsComeInOrder(t *testing.T) {
	r := connected(t)
	thread := r.help.Thread("talk")
	a, b, c := r.ada.Post(thread, "a"), r.ada.Post(thread, "b"), r.ada.Post(thread, "c")
	a.Preview("https://example.com/")
	a.Edit("new")
	a.Delete()
	thread.Purge(b, c)
	thread.Delete()
	r.awaitEvent("channel deleted " + thread.ID)
	equal(t, "events", fmt.Sprint(r.seen("")[2:]), fmt.Sprint([]string{
		"created " + a.ID, "created " + b.ID, "created " + c.ID,
		"updated " + a.ID + ` "a" edited=false`, "updated " + a.ID + ` "new" edited=true`,
		"deleted " + a.ID, "deleted " + b.ID + " " + c.ID, "channel deleted " + thread.ID,
	}))
}

func TestPanicCostsOneMessage(t *testing.T) {
	r := newRig(t, discordtest.Options{MessageContent: true})
	r.onMessage = func(_ context.Context, m *discord.Message) error {
		if m.Content == "bad" {
			panic("boom")
		}
		return nil
	}
	r.start()
	r.ada.Post(r.help, "bad")
	r.received(r.ada.Post(r.help, "good"))
	equal(t, "failures", r.count("handler_failures_total"), 1)
}

func TestOutageIsNotARemoval(t *testing.T) {
	r := connected(t)
	r.club.Outage()
	r.club.AddBot()
	r.club.RemoveBot()
	id := r.club.ID
	r.awaitEvent("removed " + id)
	equal(t, "events", fmt.Sprint(r.seen("")), fmt.Sprintf("[ready 0/1 [%s] joined %[1]s joined %[1]s removed %[1]s]", id))
}

func TestActiveThreadsAreRememberedAndArchivedOnesFetched(t *testing.T) {
	r := newRig(t, discordtest.Options{})
	forum := r.club.Forum("forum", "killer", "easy")
	old := r.ada.OpenPost(forum, "Old", discordtest.Draft{Content: "x"}, "easy").Channel
	r.start()
	fresh := r.ada.OpenPost(forum, "Fresh", discordtest.Draft{Content: "x"}, "killer", "easy").Channel
	check := func(thread *discordtest.Channel, want string, fetches int) {
		t.Helper()
		r.catchUp()
		ch, err := r.client.Channel(t.Context(), thread.ID)
		r.must(err)
		equal(t, "thread", fmt.Sprint(ch.Name, ch.Tags), want)
		equal(t, "home", ch.HomeID()+" "+ch.GuildID, forum.ID+" "+r.club.ID)
		equal(t, "fetches", len(r.Requests(discordtest.GetChannel)), fetches)
	}
	check(old, "Old[easy]", 0)
	check(fresh, "Fresh[killer easy]", 0)
	old.Archive()
	check(old, "Old[easy]", 1)

	forum.Delete()
	r.catchUp()
	_, err := r.client.Channel(t.Context(), fresh.ID)
	is(t, err, discord.ErrGone)
}

func TestPermissionsFollowRolesAndOverwrites(t *testing.T) {
	r := connected(t)
	thread := r.help.Thread("talk")
	const asked = discordgo.PermissionViewChannel | discordgo.PermissionSendMessagesInThreads | discordgo.PermissionManageMessages
	check := func(botLacks string, public bool) {
		t.Helper()
		r.catchUp()
		bot, err := r.client.BotPermissions(t.Context(), thread.ID)
		r.must(err)
		everyone, err := r.client.EveryonePermissions(t.Context(), thread.ID)
		r.must(err)
		equal(t, "the bot lacks", fmt.Sprint(bot.Missing(asked)), botLacks)
		equal(t, "public", everyone.Has(discordgo.PermissionViewChannel), public)
	}
	check("[]", true)
	r.help.Allow(r.club.BotRole, discordtest.ViewChannel)
	r.help.Deny(r.club.Everyone, discordtest.ViewChannel|discordtest.SendInThreads)
	check("[Send Messages in Threads]", false)
	r.help.Allow(r.Bot, discordtest.SendInThreads)
	r.club.BotRole.Set(0)
	check("[Manage Messages]", false)
	r.club.Join(r.Bot, r.club.BotRole, r.club.Role("admin", discordtest.Administrator))
	check("[]", false)
	equal(t, "requests", len(r.Requests(discordtest.ListRoles, discordtest.GetMember)), 0)
}

func TestPermissionsAreFetchedWhenTheGatewayLeftThemOut(t *testing.T) {
	r := connected(t)
	r.SendEvent("GUILD_CREATE", `{"id":"`+r.club.ID+`"}`)
	r.catchUp()
	bot, err := r.client.BotPermissions(t.Context(), r.help.ID)
	r.must(err)
	equal(t, "the bot lacks", fmt.Sprint(bot.Missing(discordgo.PermissionManageMessages|discordgo.PermissionManageServer)), "[Manage Server]")
}

func TestPictureIsKnownByItsNameAlone(t *testing.T) {
	for name, want := range map[string]bool{"grid.png": true, "IMG_1.JPEG": true, "SPOILER_a.webp": true, "png": false, "grid.png.txt": false} {
		file := discord.Attachment{MessageAttachment: discordgo.MessageAttachment{Filename: name}}
		equal(t, name+" is a picture", file.IsImage(), want)
	}
}
