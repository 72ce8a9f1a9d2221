package main

import (
	"bytes"
	"fmt"
	"strings"
	"time"

	"github.com/gridjudge/gridjudge/internal/discordtest"
)

const (
	watched = "watched channel"
	tick    = "✅"
)

func (c *club) run(command, text string) discordtest.Message {
	return c.someone().Run(c.channel, command, discordtest.Opt("grid", text)).Reply()
}

// cardText returns the words of a card, but only if it has its picture.
func cardText(m discordtest.Message) string {
	for _, f := range m.Files {
		if isPNG(f.Data) {
			return m.Text()
		}
	}
	return "a card without a picture"
}

func slash(command string) action {
	return func(c *club, text string) func() string {
		return func() string { return cardText(c.run(command, text)) }
	}
}

func modal(c *club, text string) func() string {
	return func() string { return cardText(c.someone().Run(c.channel, "sudoku").Modal().Submit(text).Reply()) }
}

func menu(c *club, text string) func() string {
	post := c.someone().Post(c.channel, text)
	return func() string { return cardText(c.someone().Menu(post, "Check puzzle").Reply()) }
}

func button(command, label string) action {
	return func(c *club, text string) func() string {
		verdict := c.run(command, text)
		return func() string { return cardText(c.someone().Press(verdict, label).Reply()) }
	}
}

// watch moves to a new watched channel.
func (c *club) watch() {
	c.channel = c.Text("watched")
	c.Moderator("moderator").Run(c.channel, "puzzles watch", discordtest.Opt("channel", c.channel)).Reply()
	rest()
}

// rest keeps Discord's limit of 50 requests a second from being what is timed.
func rest() { time.Sleep(70 * time.Millisecond) }

func passingPost(c *club, text string) func() string {
	c.watch()
	return func() string { return c.someone().Post(c.channel, text).WaitReaction(tick).Reactions[0] }
}

func failingPost(c *club, text string) func() string {
	c.watch()
	return func() string { return cardText(c.someone().Post(c.channel, text).WaitReply()) }
}

func repost(c *club, text string) func() string {
	passingPost(c, text)()
	rest()
	return func() string { return c.someone().Post(c.channel, text).WaitReply().Text() }
}

func upload(c *club, items []item) (step func() string, answer string) {
	attachment := discordtest.Opt("file", discordtest.TextFile("puzzles.txt", file(items)))
	return func() string {
		reply := c.someone().Run(c.channel, "sudoku", attachment).Reply()
		return countUnique([]byte(reply.Text()), reply.Files)
	}, fmt.Sprintf("(%d unique)", len(items))
}

func audit(c *club, items []item) (step func() string, answer string) {
	for _, it := range items {
		c.someone().Post(c.channel, it.text)
	}
	return func() string {
		report := c.Moderator("moderator").Run(c.channel, "puzzles audit", discordtest.Opt("channel", c.channel)).
			ReplyWhere("the audit's file", func(m discordtest.Message) bool { return len(m.Files) > 0 })
		return countUnique(nil, report.Files)
	}, fmt.Sprintf("(%d unique)", len(items))
}

// countUnique counts the unique verdicts in a reply's CSV or, if it has none, in its text.
func countUnique(text []byte, files []discordtest.File) string {
	for _, f := range files {
		if strings.HasSuffix(f.Name, ".csv") {
			text = f.Data
		}
	}
	return fmt.Sprintf("(%d unique)", bytes.Count(text, []byte(unique)))
}
