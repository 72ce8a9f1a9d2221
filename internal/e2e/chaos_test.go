package e2e_test

import (
	"bytes"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gridjudge/gridjudge/internal/discordtest"
)

var seed = flag.Uint64("seed", 1, "chooses the faults and the traffic of TestAllFaultsAtOnce")

// TestAllFaultsAtOnce strikes the gateway with each fault in a seeded order,
// and one request in five with another, while members post and run commands.
// Then it kills the bot in the middle of its work.
func TestAllFaultsAtOnce(t *testing.T) {
	heavy(t)
	t.Parallel()
	c, bot := open(t, discordtest.Options{MessageContent: true, Heartbeat: 2 * time.Second, Patience: time.Minute})
	s := storm{
		club: c, rng: rand.New(rand.NewPCG(*seed, 0)), dice: rand.New(rand.NewPCG(*seed, 1)), struck: map[string]bool{},
		log: c.log(), replying: c.watch("reply"), removing: c.watch("remove"), forbidding: c.watch("remove"),
	}
	probe := c.watch("react")
	calm := c.d.Intercept(s.strikeRequest)

	faults := slices.Concat(slices.Sorted(maps.Keys(resumableFaults)), slices.Sorted(maps.Keys(sessionEndingFaults)))
	s.rng.Shuffle(len(faults), func(i, j int) { faults[i], faults[j] = faults[j], faults[i] })
	for _, name := range faults {
		sendMalformedEvents(c.d)
		s.traffic("before "+name, true)
		strike, resumable := resumableFaults[name]
		if !resumable {
			strike = sessionEndingFaults[name]
		}
		strike(c.d)
		s.traffic("during "+name, resumable) // Discord never sends what happens between two sessions
		c.d.WaitConnected()
		c.catchUp(probe) // so the bot has read READY, and has a session to resume
	}
	c.catchUp(s.replying)
	c.catchUp(s.removing)
	s.traffic("before a crash", false)
	c.catchUp(probe)
	bot = bot.Restart()
	c.d.WaitConnected()
	s.traffic("after a crash", true)
	calm()
	c.catchUp(s.replying)
	c.catchUp(s.removing)
	c.expectServing()
	c.d.Settle()

	s.checkCommands()
	s.checkPosts()
	if !bot.Running() {
		t.Error("the bot has exited")
	}
}

type storm struct {
	club
	rng *rand.Rand
	// In forbidding, Discord also refuses requests for good.
	log, replying, removing, forbidding *discordtest.Channel

	commands []*discordtest.Interaction
	posts    []stormPost

	mu     sync.Mutex
	dice   *rand.Rand
	struck map[string]bool
}

type stormPost struct {
	discordtest.Message
	mark      string // tells its text from any other's
	delivered bool
}

func (s *storm) traffic(when string, delivered bool) {
	for _, channel := range []*discordtest.Channel{s.replying, s.removing, s.forbidding} {
		mark := fmt.Sprintf("Puzzle %d, %s, please", len(s.posts), when)
		text, author := mark+"\n"+invalidGrid, s.Member("member")
		if s.rng.IntN(3) == 0 {
			author.CloseDMs()
		}
		draft := discordtest.Draft{Content: text}
		if s.rng.IntN(3) == 0 {
			draft = discordtest.Draft{Files: []discordtest.File{discordtest.TextFile("message.txt", text)}}
		}
		post := author.Send(channel, draft)
		s.posts = append(s.posts, stormPost{post, mark, delivered})

		command := s.ask()
		s.commands = append(s.commands, command)
		if s.rng.IntN(2) == 0 {
			post.Replay()
			command.Replay()
		}
	}
}

// strikeRequest picks by the order of arrival, which the seed can't fix
// exactly. It spares a retry, so that the bot can always get through.
func (s *storm) strikeRequest(r discordtest.Request) *discordtest.Fault {
	s.mu.Lock()
	defer s.mu.Unlock()
	key := fmt.Sprint(r.Route, r.Path, string(r.Body))
	if s.struck[key] {
		return nil
	}
	s.struck[key] = true
	names := slices.Sorted(maps.Keys(passingFaults))
	switch roll := s.dice.IntN(50); {
	case roll < len(names):
		return new(passingFaults[names[roll]])
	case roll < 10:
		return &discordtest.Fault{Stall: time.Second, Applied: roll%2 == 0}
	case roll < 15 && r.ChannelID == s.forbidding.ID:
		return &discordtest.Fault{Status: http.StatusForbidden}
	}
	return nil
}

func (s *storm) checkCommands() {
	answered := 0
	for _, command := range s.commands {
		n := len(command.Messages())
		if n > 1 {
			s.t.Errorf("command %s has %d answers", command.ID, n)
		}
		answered += n
	}
	// The rest ran out their three seconds while the gateway was away.
	if answered < len(s.commands)/2 {
		s.t.Errorf("only %d of %d commands were answered", answered, len(s.commands))
	}
}

func (s *storm) checkPosts() {
	for _, post := range s.posts {
		replies, copies, dms := len(post.Replies()), len(copiesIn(s.log, post.mark)), len(post.Author.DM().Messages())
		gone := !post.Exists()
		switch state := fmt.Sprintf("%q in #%s: %d replies, %d copies, %d DMs, gone: %v", post.mark, post.Channel.Name, replies, copies, dms, gone); {
		case replies > 1 || copies > 1 || dms > 1:
			s.t.Errorf("answered twice: %s", state)
		case gone && (copies == 0 || post.Channel == s.replying):
			s.t.Errorf("lost: %s", state)
		case post.delivered && (post.Channel == s.replying && replies == 0 || post.Channel == s.removing && !gone):
			s.t.Errorf("not acted on: %s", state)
		}
	}
}

// copiesIn returns the log's entries that hold a text, in their words or in a file.
func copiesIn(log *discordtest.Channel, text string) []discordtest.Message {
	return slices.DeleteFunc(log.Messages(), func(entry discordtest.Message) bool {
		inFile := slices.ContainsFunc(entry.Files, func(f discordtest.File) bool { return bytes.Contains(f.Data, []byte(text)) })
		return !inFile && !strings.Contains(entry.Text(), text)
	})
}
