package store_test

import (
	"bytes"
	"encoding/binary"
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/gridjudge/gridjudge/internal/fingerprint"
	"github.com/gridjudge/gridjudge/internal/judge"
	"github.com/gridjudge/gridjudge/internal/moderate"
	"github.com/gridjudge/gridjudge/internal/puzzletest"
	"github.com/gridjudge/gridjudge/internal/store"
	"github.com/gridjudge/gridjudge/internal/storetest"
	"github.com/gridjudge/gridjudge/parse"
)

const (
	club, abroad      = "1100000000000000001", "1100000000000000002"
	help, daily, tips = "1200000000000000001", "1200000000000000002", "1200000000000000003"

	sound    = puzzletest.Sound
	solution = puzzletest.Solution
)

var noon = time.Date(2027, 1, 1, 12, 0, 0, 0, time.UTC)

// A fixture is a store in which two servers each watch the same channel ids.
type fixture struct {
	*store.Store
	t testing.TB
}

func newFixture(t testing.TB, url string) fixture {
	f := fixture{open(t, url), t}
	for _, server := range []string{club, abroad} {
		for _, channel := range []string{help, daily} {
			must(t, f.Watch(t.Context(), server, moderate.NewWatch(channel, noon)))
		}
	}
	return f
}

func each(t *testing.T, test func(t *testing.T, f fixture)) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, url string) { test(t, newFixture(t, url)) })
}

func post(server, channel string, id int, text string) *moderate.Post {
	return &moderate.Post{
		Ref:    moderate.Ref{Server: server, Channel: channel, Place: channel, ID: strconv.Itoa(id)},
		Author: "7", Created: noon.Add(time.Duration(id) * time.Second),
		Boards: moderate.Judge(judge.Post{Pastes: parse.Text(text, parse.AnyGame), Options: judge.Options{UpTo: judge.UpToSolutions}}),
	}
}

func (f fixture) record(posts ...*moderate.Post) {
	f.t.Helper()
	for _, p := range posts {
		must(f.t, f.Record(f.t.Context(), p.Record(moderate.Passed), p.Puzzles()))
	}
}

// expect checks what is known of p: the id of its puzzle's earliest other post,
// and whether its solution is guarded.
func (f fixture) expect(p *moderate.Post, now time.Time, earliest string, guarded bool) {
	f.t.Helper()
	history, err := f.History(f.t.Context(), p, now)
	must(f.t, err)
	gotEarliest, gotGuarded := "", false
	for _, sighting := range history.Earliest {
		gotEarliest = sighting.ID
	}
	for _, puzzles := range history.Guarded {
		gotGuarded = len(puzzles) > 0
	}
	if gotEarliest != earliest || gotGuarded != guarded {
		f.t.Errorf("earliest %q and guarded %v, want %q and %v", gotEarliest, gotGuarded, earliest, guarded)
	}
}

// same returns a check that a query succeeded and found want.
func same[T any](t testing.TB, want T) func(T, error) {
	return func(got T, err error) {
		t.Helper()
		must(t, err)
		if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
			t.Error(diff)
		}
	}
}

func TestSettingsAreEachServersOwn(t *testing.T) {
	each(t, func(t *testing.T, f fixture) {
		ctx := t.Context()
		strict := moderate.Watch{Channel: help, Since: noon.Add(time.Hour), Require: judge.RequireUnique, OnFail: moderate.Remove}
		must(t, f.Watch(ctx, club, strict))
		must(t, f.SetLogChannel(ctx, club, tips))
		for _, role := range []string{"41", "42", "42"} {
			must(t, f.SetExempt(ctx, club, role, true))
		}
		must(t, f.SetExempt(ctx, club, "41", false))
		same(t, true)(f.Unwatch(ctx, club, daily, noon))
		same(t, false)(f.Unwatch(ctx, club, daily, noon))
		must(t, f.BeginAudit(ctx, club, help, noon))

		same(t, moderate.Settings{LogChannel: tips, ExemptRoles: []string{"42"}, Watches: []moderate.Watch{strict}})(f.Settings(ctx, club))
		same(t, moderate.Settings{Watches: []moderate.Watch{moderate.NewWatch(help, noon), moderate.NewWatch(daily, noon)}})(f.Settings(ctx, abroad))
		same(t, moderate.Settings{})(f.Settings(ctx, "3"))
		same(t, map[string][]string{club: {help}, abroad: {help, daily}})(f.WatchedChannels(ctx))
	})
}

func TestAPostIsPendingUntilItIsSettled(t *testing.T) {
	each(t, func(t *testing.T, f fixture) {
		ctx, p := t.Context(), post(club, help, 1, sound)
		record := p.Record(moderate.Failed)
		record.Revision, record.PendingSince = noon, noon
		must(t, f.Record(ctx, record, p.Puzzles()))
		notice := store.Notice{Purpose: "reply", Channel: help, Claimed: noon}
		must(t, f.PutNotice(ctx, p.Ref, notice))
		same(t, []moderate.Ref{p.Ref})(f.Pending(ctx))
		same(t, map[string]store.Notice{"reply": notice})(f.Notices(ctx, p.Ref))

		record.Mark, record.Removal, record.PendingSince = moderate.Cross, moderate.Removed, time.Time{}
		must(t, f.Advance(ctx, record))
		must(t, f.DropNotice(ctx, p.Ref, "reply"))
		record.Posted = map[fingerprint.ID]time.Time{p.Puzzles()[0].Fingerprint: p.Created}
		same(t, record)(f.Post(ctx, club, p.ID))
		same[*moderate.Record](t, nil)(f.Post(ctx, abroad, p.ID))
		same[[]moderate.Ref](t, nil)(f.Pending(ctx))
		same[map[string]store.Notice](t, nil)(f.Notices(ctx, p.Ref))
		same(t, []store.Count{{Channel: help, Verdict: moderate.Failed, Removal: moderate.Removed, Posts: 1}})(f.Counts(ctx, club))
	})
}

func TestRepostsAreFoundInAChannelAndSolutionsInAServer(t *testing.T) {
	each(t, func(t *testing.T, f fixture) {
		inThread := post(club, help, 2, sound)
		inThread.Place = tips
		f.record(post(club, help, 3, sound), inThread)

		f.expect(post(club, help, 9, sound), noon, "2", true)
		f.expect(inThread, noon, "3", true)
		f.expect(post(club, daily, 9, sound), noon, "", false)
		f.expect(post(club, daily, 9, solution), noon, "", true)
		f.expect(post(club, daily, 9, solution), noon.Add(moderate.SpoilerWindow+time.Minute), "", false)
		f.expect(post(abroad, help, 9, sound+"\n"+solution), noon, "", false)

		must(t, f.ForgetThread(t.Context(), club, tips))
		f.expect(post(club, help, 9, sound), noon, "3", true)
		same(t, true)(f.Unwatch(t.Context(), club, help, noon))
		f.expect(post(club, daily, 9, solution), noon, "", false)
		f.record(post(club, help, 3, "edited away"))
		f.expect(post(club, help, 9, sound), noon, "", false)
	})
}

func TestEveryPuzzleOfACollectionIsRemembered(t *testing.T) {
	each(t, func(t *testing.T, f fixture) {
		p, puzzles := post(club, help, 1, ""), make([]moderate.Puzzle, 60)
		for i := range puzzles {
			puzzles[i] = moderate.Puzzle{Fingerprint: fingerprint.ID{byte(i)}, Posted: noon}
		}
		must(t, f.Record(t.Context(), p.Record(moderate.Passed), puzzles))
		for _, puzzle := range puzzles {
			sighting, _, err := f.Earliest(t.Context(), post(club, help, 2, "").Ref, puzzle.Fingerprint)
			same(t, moderate.Sighting{Ref: p.Ref, Author: p.Author, Posted: noon})(sighting, err)
		}
	})
}

func TestWhatIsNoLongerNeededExpires(t *testing.T) {
	each(t, func(t *testing.T, f fixture) {
		ctx := t.Context()
		f.record(post(club, help, 1, sound), post(club, daily, 2, sound))
		must(t, f.Advance(ctx, &moderate.Record{Ref: post(club, help, 1, "").Ref, PendingSince: noon}))
		same(t, true)(f.Unwatch(ctx, club, daily, noon))

		must(t, f.Expire(ctx, noon.Add(store.Grace-time.Minute)))
		same[[]moderate.Ref](t, nil)(f.Pending(ctx))
		f.expect(post(club, help, 9, sound), noon, "1", true)
		f.expect(post(club, daily, 9, sound), noon, "2", true)

		must(t, f.Expire(ctx, noon.Add(store.Grace+time.Minute)))
		f.expect(post(club, help, 9, sound), noon, "1", false)
		f.expect(post(club, daily, 9, sound), noon, "", false)
	})
}

func TestForgettingErasesOneServerOrChannel(t *testing.T) {
	each(t, func(t *testing.T, f fixture) {
		ctx := t.Context()
		for id := 1; id <= 600; id++ { // more than one batch
			f.record(post(club, help, id, ""))
		}
		f.record(post(club, daily, 700, sound), post(abroad, help, 701, sound), post(abroad, daily, 702, sound))
		must(t, f.SetLogChannel(ctx, abroad, daily))

		must(t, f.ForgetServer(ctx, club))
		must(t, f.ForgetChannel(ctx, abroad, daily))
		same(t, []store.Server{{ID: abroad}})(f.Servers(ctx))
		same[[]store.Count](t, nil)(f.Counts(ctx, club))
		same(t, []store.Count{{Channel: help, Verdict: moderate.Passed, Posts: 1}})(f.Counts(ctx, abroad))
		same(t, moderate.Settings{Watches: []moderate.Watch{moderate.NewWatch(help, noon)}})(f.Settings(ctx, abroad))
		if late := post(club, help, 800, sound); f.Record(ctx, late.Record(moderate.Passed), nil) == nil {
			t.Error("a post was recorded in a forgotten server")
		}
	})
}

func TestAForgottenServerLeavesNoTraceInSQLitesFiles(t *testing.T) {
	path := storetest.SQLite(t)
	f := newFixture(t, path)
	f.record(post(club, help, 1, sound))
	traces := func() (found int) {
		id, _ := strconv.ParseUint(club, 10, 64)
		files, _ := filepath.Glob(path + "*")
		for _, file := range files {
			data, err := os.ReadFile(file)
			must(t, err)
			found += bytes.Count(data, binary.BigEndian.AppendUint64(nil, id))
		}
		return found
	}
	before := traces()
	must(t, f.ForgetServer(t.Context(), club))
	if after := traces(); before == 0 || after > 0 {
		t.Errorf("the server's id is in the files %d times before, and %d after", before, after)
	}
}
