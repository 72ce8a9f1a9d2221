package main

import (
	"fmt"
	"time"

	"github.com/gridjudge/gridjudge/internal/discordtest"
)

func botRows(in *inputs) []row {
	chatter := pasted(in.everyday, "code fence in chatter", inChatter)
	return []row{
		ask("Everything", "`/sudoku`", in.everyday, 100, slash("sudoku"), "Difficulty"),
		ask("Rules check", "`/sudoku`", in.conflicted, 50, slash("sudoku"), "Invalid"),
		ask("Solutions", "`/sudoku`", in.stubborn, 50, slash("sudoku"), "can't be finished"),
		ask("Rating", "`/sudoku`", in.hard, 50, slash("sudoku"), "Difficulty"),
		ask("Variant links", "`/sudoku`", in.variants, 30, slash("sudoku"), unique),
		ask("Variant links", "`/sudoku`", in.giants, 4, slash("sudoku"), unique),
		ask("Tic-tac-toe", "`/ttt`", in.games, 50, slash("ttt"), "X to move"),
		ask("Reading", "modal", pasted(in.everyday, "framed and labelled", framed), 50, modal, unique),
		ask("Reading", "`Check puzzle` menu", chatter, 50, menu, unique),
		press("Explanations", "sudoku", "Why?", in.dead, 50, "Why it can't be finished"),
		press("Explanations", "sudoku", "Why?", in.ambiguous, 50, "It has"),
		press("Hints", "sudoku", "Hint", in.everyday, 50, "Hint 1"),
		press("Solutions", "sudoku", "Solution", in.everyday, 50, "The solution"),
		press("Variant links", "sudoku", "Solution", in.variants, 30, "The solution"),
		press("Tic-tac-toe", "ttt", "Best play", in.games, 50, "best play"),
		ask("Everything", watched, chatter, 10, passingPost, tick),
		ask("Rules check", watched, in.conflicted, 10, failingPost, "Invalid"),
		ask("Repost look-up", watched, in.everyday, 5, repost, "posted here before"),
		ask("Variant links", watched, in.variants, 10, passingPost, tick),
		askOnce("Files", "`/sudoku file`", in.everyday, 1000, upload),
		askOnce("Everything", "`/puzzles audit`", in.everyday, 100, audit),
	}
}

// A club is a server with the real binary in it.
type club struct {
	*discordtest.Guild
	bot     *discordtest.Process
	channel *discordtest.Channel
}

// A lean Discord adds the least time of its own, but forgets the bot's replies.
var (
	lean        = discordtest.Options{MessageContent: true, Lean: true}
	remembering = discordtest.Options{MessageContent: true}
)

func openClub(t T, opts discordtest.Options) *club {
	d := discordtest.Start(t, opts)
	c := &club{Guild: d.Guild("Puzzle club"), bot: d.Serve()}
	d.WaitReady()
	return c
}

// someone is a new member each time, so that nobody's allowance runs out.
func (c *club) someone() *discordtest.User { return c.Member("member") }

// round gives each round a channel with no history, and adds the bot's memory.
func (c *club) round(play func() sample) []side {
	return ours(func() sample {
		c.channel = c.Text("puzzles")
		s := play()
		_, s.peakBytes, _ = c.bot.Memory() // left out where it can't be read
		return s
	})
}

// An action sets the scene for an item, and returns the step to time, which
// waits for the bot's whole answer.
type action func(c *club, text string) (step func() (answer string))

func ask(feature, via string, s set, size int, act action, answer string) row {
	return row{feature, via, s.name, size, false, oneByOne(lean, s, act, answer)}
}

func press(feature, command, label string, s set, size int, answer string) row {
	return row{feature, "`" + label + "` button", s.name, size, false, oneByOne(remembering, s, button(command, label), answer)}
}

// oneByOne plays the items in turn, and takes the median by the clock.
func oneByOne(opts discordtest.Options, s set, act action, answer string) func(T, int) []side {
	return func(t T, n int) []side {
		c, items := openClub(t, opts), s.take(n)
		return c.round(func() sample {
			var times []time.Duration
			for _, it := range items {
				times = append(times, clock(t, it, act(c, it.text), answer))
			}
			return medianItem(times)
		})
	}
}

// askOnce hands over all the items in one request.
func askOnce(feature, via string, s set, size int, act func(*club, []item) (step func() string, answer string)) row {
	return row{feature, via, s.name, size, true, func(t T, n int) []side {
		c, items := openClub(t, remembering), s.take(n)
		return c.round(func() sample {
			step, answer := act(c, items)
			return sample{took: clock(t, item{text: fmt.Sprint(n, " boards")}, step, answer), done: n, items: n}
		})
	}}
}

func clock(t T, it item, step func() string, answer string) time.Duration {
	began := time.Now()
	got := step()
	took := time.Since(began)
	expect(t, it, got, says(answer))
	return took
}
