package moderate_test

import (
	"encoding/hex"
	"flag"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/gridjudge/gridjudge/internal/fingerprint"
	"github.com/gridjudge/gridjudge/internal/judge"
	"github.com/gridjudge/gridjudge/internal/moderate"
	"github.com/gridjudge/gridjudge/internal/puzzletest"
	"github.com/gridjudge/gridjudge/parse"
)

const (
	lowerRows = puzzletest.LowerRows

	sound     = puzzletest.Sound
	clashing  = puzzletest.Clashing
	dead      = puzzletest.Dead
	ambiguous = puzzletest.Ambiguous
	played    = "53+4.7...." + lowerRows
	slipped   = "53+5.7...." + lowerRows
	solution  = puzzletest.Solution
	nearMiss  = "53..7...\n6..195...\n.98....6.\n8...6...3\n4..8.3..1\n7...2...6\n.6....28.\n...419..5\n....8..79"
)

var noon = time.Date(2027, 1, 1, 12, 0, 0, 0, time.UTC)

func post(texts ...string) *moderate.Post {
	found := judge.Post{Options: judge.Options{UpTo: judge.UpToSolutions}}
	for _, text := range texts {
		found.AddText(text, parse.AnyGame)
	}
	found.Pastes = moderate.Notable(found.Pastes)
	return &moderate.Post{
		Ref:    moderate.Ref{Server: "1", Channel: "2", Place: "2", ID: "1000"},
		Author: "7", Created: noon, Boards: moderate.Judge(found),
	}
}

func policy(require judge.Requirement, onFail moderate.OnFail) moderate.Policy {
	watch := moderate.NewWatch("2", noon.Add(-time.Minute))
	watch.Require, watch.OnFail = require, onFail
	return moderate.Policy{Watch: watch, LogChannel: "3"}
}

// seen is the history in which the sound puzzle was posted by author, at a time.
func seen(id, author string, at time.Time) moderate.History {
	puzzle := post(sound).Puzzles()[0]
	return moderate.History{
		Earliest: map[fingerprint.ID]moderate.Sighting{puzzle.Fingerprint: {Ref: moderate.Ref{ID: id}, Author: author, Posted: at}},
		Guarded:  map[moderate.Hash][]moderate.Cells{puzzle.Solution: {puzzle.Filled}},
	}
}

func summary(d moderate.Decision) string {
	words := []string{string(d.Verdict), string(d.Mark)}
	for i, does := range []bool{d.Reply, d.Log, d.Remove} {
		if does {
			words = append(words, []string{"reply", "log", "remove"}[i])
		}
	}
	return strings.Join(strings.Fields(strings.Join(words, " ")), " ")
}

func TestDecisions(t *testing.T) {
	const valid, unique = judge.RequireValid, judge.RequireUnique
	var none moderate.History
	earlier := seen("500", "8", noon.Add(-time.Hour))
	for _, test := range []struct {
		name    string
		post    *moderate.Post
		policy  moderate.Policy
		history moderate.History
		want    string
	}{
		{"chat", post("hello"), policy(valid, moderate.Remove), none, "blank"},
		{"sound", post(sound), policy(valid, moderate.Reply), none, "passed tick"},
		{"submission", post(sound), policy(unique, moderate.Reply), none, "passed tick log"},
		{"dead", post(dead), policy(valid, moderate.Remove), none, "passed"},
		{"dead beside sound", post(sound, dead), policy(valid, moderate.Reply), none, "passed"},
		{"unknown", post("killer", ambiguous), policy(unique, moderate.Remove), none, "undecided"},
		{"a player's conflict", post(slipped), policy(valid, moderate.Remove), none, "passed"},
		{"trial", post(clashing), policy(valid, moderate.Log), none, "failed log"},
		{"react", post(clashing), policy(valid, moderate.React), none, "failed cross log"},
		{"reply", post(clashing), policy(valid, moderate.Reply), none, "failed reply log"},
		{"remove", post(clashing, dead), policy(unique, moderate.Remove), none, "failed log remove"},
		{"near miss", post(nearMiss), policy(valid, moderate.Remove), none, "unreadable reply"},
		{"near miss beside a failure", post(nearMiss, clashing), policy(valid, moderate.Remove), none, "failed reply log"},
		{"repost", post(sound), policy(valid, moderate.Remove), earlier, "repost tick reply log"},
		{"repost on trial", post(sound), policy(valid, moderate.Log), earlier, "repost log"},
		{"own repost", post(sound), policy(valid, moderate.Reply), seen("500", "7", noon.Add(-time.Hour)), "passed tick"},
		{"copied later", post(sound), policy(valid, moderate.Reply), seen("2000", "8", noon.Add(time.Hour)), "passed tick"},
		{"copied in the same instant", post(sound), policy(valid, moderate.Reply), seen("1001", "8", noon), "passed tick"},
		{"progress", post(played), policy(valid, moderate.Reply), earlier, "passed tick"},
		{"solution", post(solution), policy(valid, moderate.Remove), earlier, "spoiler log remove"},
		{"solution in bars", post("||" + solution + "||"), policy(valid, moderate.Remove), earlier, "passed tick"},
		{"solution of nothing known", post(solution), policy(unique, moderate.Remove), none, "passed tick"},
		{"solution beside its puzzle", post(sound, solution), policy(valid, moderate.Remove), none, "spoiler reply log"},
	} {
		if got := summary(moderate.Decide(test.policy, test.post, test.history)); got != test.want {
			t.Errorf("%s: %q, want %q", test.name, got, test.want)
		}
	}
}

func TestOnlyAWhollyFailingPostIsEverRemoved(t *testing.T) {
	texts := []string{sound, clashing, dead, ambiguous, played, slipped, solution, nearMiss, "||" + solution + "||", "thermo", "XXX\nXX.\n..O"}
	history := seen("500", "8", noon.Add(-time.Hour))
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		p := post(rapid.SliceOfN(rapid.SampledFrom(texts), 0, 3).Draw(t, "texts")...)
		p.Exempt, p.OpensThread = rapid.Bool().Draw(t, "exempt"), rapid.Bool().Draw(t, "thread")
		p.Created = rapid.SampledFrom([]time.Time{noon.Add(-time.Hour), noon}).Draw(t, "created")
		rules := policy(rapid.SampledFrom(judge.Requirements).Draw(t, "require"), rapid.SampledFrom(moderate.Responses).Draw(t, "on-fail"))
		rules.LogChannel = rapid.SampledFrom([]string{"", "3"}).Draw(t, "log")

		d := moderate.Decide(rules, p, history)
		if silent := p.Exempt || rules.OnFail == moderate.Log; silent && (d.Reply || d.Remove || d.Mark != moderate.NoMark) {
			t.Fatalf("members see %q", summary(d))
		}
		if !d.Remove {
			return
		}
		if rules.OnFail != moderate.Remove || rules.LogChannel == "" || p.OpensThread || p.Created.Before(noon) || d.Reply {
			t.Fatalf("decided %q", summary(d))
		}
		for _, b := range p.Boards {
			if bare := b.Posted.Solved() && !b.Posted.Spoiler; b.Judged.Meets(rules.Require) != judge.Unmet && !bare {
				t.Fatalf("it removes the board on line %d", b.Judged.Line)
			}
		}
	})
}

func TestAPostsTimeSaysWhetherItIsOlderThanTheWatch(t *testing.T) {
	const ms = time.Millisecond
	rules := policy(judge.RequireValid, moderate.Remove)
	rules.Since = noon.Add(500 * ms)
	for at, older := range map[time.Duration]bool{-time.Second: true, 499 * ms: true, 500 * ms: false, time.Second: false, 0: false} {
		for _, id := range []string{"1", "9000000000000000000"} {
			p := post(clashing)
			p.ID, p.Created = id, noon.Add(at)
			if d := moderate.Decide(rules, p, moderate.History{}); d.Remove == older || (d.Reprieve == moderate.OlderThanWatch) != older {
				t.Errorf("post %s at noon + %v: %q", id, at, summary(d))
			}
		}
	}
}

// Databases hold these values, so they must never change.
func TestWhatIsStoredOfAPuzzle(t *testing.T) {
	puzzle := post(sound).Puzzles()[0]
	if got, want := hex.EncodeToString(puzzle.Solution[:]), "886c1a1470eac3e1a277eddecec5d720"; got != want {
		t.Errorf("the solution's hash is %s, want %s", got, want)
	}
	if got, want := hex.EncodeToString(puzzle.Filled), "1372188a9832a2309c9001"; got != want {
		t.Errorf("the filled cells are %s, want %s", got, want)
	}
	if n := len(post(sound, played, sound, ambiguous, solution).Puzzles()); n != 1 {
		t.Errorf("%d puzzles are stored of a post that repeats one", n)
	}
	abroad := post(sound)
	abroad.Server = "9"
	if abroad.Puzzles()[0].Solution == puzzle.Solution {
		t.Error("two servers share a hash")
	}
}
