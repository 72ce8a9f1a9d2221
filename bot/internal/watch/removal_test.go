package watch_test

import (
	"bytes"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gridjudge/gridjudge/internal/discordtest"
)

func removing(t *testing.T) *club { return watching(t, opt("on-fail", "remove")) }

// inLog strikes the next message that the bot sends to the log.
func (c *club) inLog(fault discordtest.Fault) {
	var once sync.Once
	c.Intercept(func(r discordtest.Request) (struck *discordtest.Fault) {
		if r.Route == discordtest.CreateMessage && r.ChannelID == c.log.ID {
			once.Do(func() { struck = &fault })
		}
		return struck
	})
}

func TestARemovedPostIsCopiedAndItsAuthorTold(t *testing.T) {
	c := removing(t)
	text := "@everyone **look** [here](https://example.com)\n```\n" + inRows(clashing) + "\n```"
	post := c.ada.Post(c.help, text, discordtest.TextFile("notes.txt", "my notes"))
	post.WaitGone()

	entry, dm := c.log.WaitBotMessages(1)[0], c.ada.DM().WaitBotMessages(1)[0]
	c.says(entry, "<@"+c.ada.ID+">", "removed")
	c.says(dm, "<#"+c.help.ID+">", "was removed")
	for _, m := range []message{entry, dm} {
		c.says(m, "Invalid", "r1c1", inRows(clashing))
		if c.file("post.txt", m) != text || c.file("notes.txt", m) != "my notes" || c.file("board.png", m) == "" {
			t.Errorf("the copy is not whole: %v", m.Files)
		}
	}
	c.drain(c.help)
	if len(c.help.BotMessages()) > 0 {
		t.Error("the bot also wrote in the channel")
	}
	c.says(c.puzzles("status"), "1 failed, 1 removed") // its own deletion made it forget nothing
}

func TestAnAuthorWithoutDMsGetsANote(t *testing.T) {
	c := removing(t)
	c.ada.CloseDMs()
	c.ada.Post(c.help, clashing).WaitGone()
	note := c.help.WaitBotMessages(1)[0]
	c.says(note, "<@"+c.ada.ID+">", "removed", "Invalid")
	c.omits(note, clashing)
	c.grace.Post(c.help, clashing)
	c.grace.DM().WaitBotMessages(1)
}

func TestAModeratorRepostsTheCopyOnce(t *testing.T) {
	c := removing(t)
	text := "@everyone " + clashing
	post := c.ada.Post(c.help, text, discordtest.TextFile("post.txt", "mine"), discordtest.TextFile("board.png", "also mine"))
	post.WaitGone()
	entry := c.log.WaitBotMessages(1)[0]
	c.ada.DM().WaitBotMessages(1)
	c.bot.Stop()
	c.ExpireLinks()
	c.startBot()

	if id := entry.Buttons[0].CustomID; id != "puzzles:restore:"+post.ID {
		t.Errorf("the button's id is %q, which entries already posted don't have", id)
	}
	c.log.Allow(c.ada, discordtest.ViewChannel)
	c.says(c.ada.Press(entry, "Repost").Reply(), "Manage Server")
	abroad := c.neighbour()
	c.says(abroad.mod.PressID(abroad.puzzles("forget"), entry.Buttons[0].CustomID).Reply(), "no record")
	c.says(c.mod.PressID(entry, "puzzles:restore:x").Reply(), "no record")
	if len(c.help.BotMessages()) > 0 {
		t.Fatal("it was reposted without a moderator of its server")
	}

	answer := c.mod.Press(entry, "Repost").Reply()
	repost := c.help.WaitBotMessages(1)[0]
	c.says(answer, c.linkTo(repost))
	c.says(repost, "<@"+c.ada.ID+">", text)
	if len(repost.Files) != 2 || c.file("attached-post.txt", repost) != "mine" || c.file("attached-board.png", repost) != "also mine" {
		t.Errorf("the repost has the files %v", repost.Files)
	}
	c.says(c.mod.Press(entry, "Repost").Reply(), "already", c.linkTo(repost))
	c.expectIgnored(repost)
	if n := len(c.help.BotMessages()); n != 1 {
		t.Errorf("it was reposted %d times", n)
	}
}

func TestTheLongestPostIsCopiedAndRepostedWhole(t *testing.T) {
	c := removing(t)
	text := clashing + "\n" + strings.Repeat("🙂 long ", 480)
	var files []discordtest.File
	for i := range 10 {
		size := 100
		if i == 3 || i == 4 {
			size = 6 << 20
		}
		files = append(files, discordtest.File{Name: fmt.Sprintf("%d.bin", i), Data: bytes.Repeat([]byte{byte(i)}, size)})
	}
	c.ada.Post(c.help, text, files...).WaitGone()
	c.ada.DM().WaitBotMessages(1)
	copies := c.log.BotMessages()
	c.mod.Press(copies[len(copies)-1], "Repost").ReplyWhere("the link", func(m message) bool { return strings.Contains(m.Content, "Reposted") })

	for _, messages := range [][]message{copies, c.help.BotMessages()} {
		if c.file("post.txt", messages...) != text {
			t.Error("the text was changed")
		}
		for _, file := range files {
			if c.file(file.Name, messages...) != string(file.Data) {
				t.Errorf("%s was changed", file.Name)
			}
		}
	}
}

func TestAForwardIsCopiedWithWhatItForwards(t *testing.T) {
	c := removing(t)
	original := c.grace.Post(c.guild.Text("chat"), "try "+clashing, discordtest.TextFile("hint.txt", "start in the middle"))
	c.ada.Forward(c.help, original).WaitGone()
	entry := c.log.WaitBotMessages(1)[0]
	if c.file("post.txt", entry) != "Forwarded:\ntry "+clashing || c.file("hint.txt", entry) != "start in the middle" {
		t.Errorf("the copy is not whole: %v", entry.Files)
	}
}

func TestARemovedSolutionIsBlurredWhereverItGoes(t *testing.T) {
	c := removing(t)
	c.ada.Post(c.help, sound)
	c.grace.CloseDMs()
	c.grace.Post(c.help, solution, discordtest.TextFile("again.txt", solution)).WaitGone()
	entry := c.log.WaitBotMessages(1)[0]
	c.help.WaitBotMessages(1)
	c.mod.Press(entry, "Repost").Reply()
	for _, m := range append(c.help.WaitBotMessages(2), entry) {
		c.hides(m, solution[:9])
	}
	if c.file("post.txt", entry) != solution {
		t.Error("the copy is not whole")
	}
}

func TestWhenAPostGetsAReplyInsteadOfRemoval(t *testing.T) {
	t.Parallel()
	for because, post := range map[string]func(c *club) message{
		"older than the watch": func(c *club) message {
			return c.ada.Send(c.help, discordtest.Draft{Content: "soon", At: time.Now().Add(-time.Hour)}).Edit(clashing)
		},
		"opens a thread": func(c *club) message {
			forum := c.guild.Forum("submissions")
			c.watch(forum, opt("on-fail", "remove"))
			return c.ada.OpenPost(forum, "Mine", discordtest.Draft{Content: clashing})
		},
		"also holds a board": func(c *club) message { return c.ada.Post(c.help, clashing+"\n"+sound) },
		"may not delete it": func(c *club) message {
			c.help.Deny(c.guild.BotRole, discordtest.ManageMessages)
			return c.ada.Post(c.help, clashing)
		},
		"could not be copied in full": func(c *club) message {
			return c.ada.Post(c.help, clashing, discordtest.File{Name: "film.bin", Data: make([]byte, 10<<20+1)})
		},
	} {
		t.Run(because, func(t *testing.T) {
			c := removing(t)
			c.expect(post(c), "", 1)
			c.says(c.log.WaitBotMessages(1)[0], "not removed", because)
		})
	}
}

func TestAPostStaysIfItsCopyFails(t *testing.T) {
	t.Parallel()
	for name, sabotage := range map[string]func(c *club){
		"no log":        func(c *club) { c.puzzles("log") },
		"log deleted":   func(c *club) { c.log.Delete() },
		"log forbidden": func(c *club) { c.log.Deny(c.guild.BotRole, discordtest.AttachFiles) },
		"log too large": func(c *club) { c.inLog(discordtest.Fault{Status: 413, Code: 40005}) },
		"file missing": func(c *club) {
			c.Intercept(func(r discordtest.Request) *discordtest.Fault {
				if strings.HasSuffix(r.Path, "photo.png") {
					return &discordtest.Fault{Status: 404}
				}
				return nil
			})
		},
		"log failing": func(c *club) {
			c.Intercept(func(r discordtest.Request) *discordtest.Fault {
				if r.Route == discordtest.CreateMessage && r.ChannelID == c.log.ID {
					return &discordtest.Fault{Status: 500}
				}
				return nil
			})
		},
	} {
		t.Run(name, func(t *testing.T) {
			c := removing(t)
			sabotage(c)
			c.expect(c.ada.Post(c.help, clashing, discordtest.File{Name: "photo.png", Data: []byte("\x89PNG")}), "", 1)
		})
	}
}

func TestAPostThatChangesWhileItIsCopiedStays(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		change   func(message)
		reaction string
		replies  int
		because  string
	}{
		"still failing": {func(m message) { m.Edit("again: " + clashing) }, "", 1, "edited after"},
		"mended":        {func(m message) { m.Edit(sound) }, tick, 0, "no longer called for removal"},
		"thread begun":  {func(m message) { m.StartThread("talk") }, "", 1, "opens a thread"},
	} {
		t.Run(name, func(t *testing.T) {
			c := removing(t)
			c.inLog(discordtest.Fault{Applied: true, Do: func() { test.change(c.help.Messages()[0]) }})
			post := c.ada.Post(c.help, clashing)
			entry := c.log.WaitBotMessages(1)[0].WaitUntil("the correction", func(m message) bool { return m.Edits > 0 })
			c.says(entry, "not removed", test.because)
			if c.file("post.txt", entry) != clashing || len(entry.Buttons) > 0 {
				t.Errorf("the entry has the files %v and the buttons %v", entry.Files, entry.Buttons)
			}
			c.expect(post, test.reaction, test.replies)
			c.expect(post.Edit(clashing), "", 1)
		})
	}
}

func TestAPostDeletedWhileItIsCopiedIsTheMembersDoing(t *testing.T) {
	c := removing(t)
	c.inLog(discordtest.Fault{Applied: true, Do: func() { c.help.Messages()[0].Delete() }})
	c.ada.Post(c.help, clashing)
	c.log.WaitBotMessages(1)[0].WaitUntil("the correction", func(m message) bool { return strings.Contains(m.Content, "deleted it first") })
	c.drain(c.help)
	if len(c.ada.DM().BotMessages())+len(c.help.BotMessages()) > 0 {
		t.Error("the author was told of a removal that never was")
	}
}

func TestAnEditInTheLastInstantIsCopiedToo(t *testing.T) {
	c := removing(t)
	c.Fail(discordtest.DeleteMessage, 1, discordtest.Fault{Do: func() { c.help.Messages()[0].Edit("sorry, I meant " + sound) }})
	c.ada.Post(c.help, clashing).WaitGone()
	if last := c.log.WaitBotMessages(2)[1]; c.file("post.txt", last) != "sorry, I meant "+sound {
		t.Errorf("the edit is lost: %s", last.Text())
	}
}

func TestARefusedDeletionBecomesAReply(t *testing.T) {
	c := removing(t)
	c.Fail(discordtest.DeleteMessage, 1, discordtest.Fault{Status: 403, Code: 60003})
	c.expect(c.ada.Post(c.help, clashing), "", 1)
	c.says(c.log.BotMessages()[0], "not removed", "may not delete")
}

func TestRemovingAnEditedPostTakesItsReplyToo(t *testing.T) {
	c := removing(t)
	post := c.ada.Post(c.help, clashing+"\n"+sound)
	answer := post.WaitReply()
	post.Edit(clashing).WaitGone()
	answer.WaitGone()
}
