package watch

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/time/rate"

	"github.com/gridjudge/gridjudge/internal/card"
	"github.com/gridjudge/gridjudge/internal/discord"
	"github.com/gridjudge/gridjudge/internal/moderate"
)

const (
	// An audit stops at whichever of these it meets first.
	auditBoards = 10_000
	auditTime   = 10 * time.Minute

	progressEvery = 2 * time.Second
)

var auditColumns = append([]string{"post", "posted", "author", "board", "result", "repost_of"}, card.CSVColumns...)

// An auditor judges one channel's history. It writes nothing to the channel.
type auditor struct {
	*Watcher
	in       *discord.Interaction
	policy   moderate.Policy
	progress rate.Sometimes

	scanned int
	// skipped counts the threads and posts that could not be read.
	skipped int
	rows    [][]string
	posts   tally
}

func (w *Watcher) audit(ctx context.Context, in *discord.Interaction) (discord.Response, error) {
	ch, err := w.chosenChannel(ctx, in, watchable)
	if err != nil {
		return discord.Response{}, err
	}
	// Without either of these, Discord's answers would pass for a channel with no puzzles.
	if !w.client.ReadsContent() || w.lacks(ctx, ch.ID, toRead) || ch.AppPermissions != nil && !ch.AppPermissions.Has(toRead) {
		return discord.Response{}, w.cannotAudit(ctx, ch)
	}
	if err := w.audits.begin(in.GuildID); err != nil {
		return discord.Response{}, err
	}
	defer w.audits.end(in.GuildID)

	a := &auditor{Watcher: w, in: in, progress: rate.Sometimes{Interval: progressEvery}, posts: tallyOf(nil, "")}
	a.report(ctx, "reading its history")
	if err := a.prepare(ctx, ch); err != nil {
		return discord.Response{}, err
	}
	entries, err := a.gather(ctx, ch)
	if errors.Is(err, errRefused) {
		err = w.cannotAudit(ctx, ch)
	}
	if err != nil {
		return discord.Response{}, err
	}
	deadline, judged := time.Now().Add(auditTime), 0
	for ; judged < len(entries) && len(a.rows) < auditBoards && time.Now().Before(deadline); judged++ {
		a.report(ctx, fmt.Sprintf("judged %d of %d posts", judged, len(entries)))
		if err := a.skip(a.judge(ctx, entries[judged])); err != nil {
			return discord.Response{}, err
		}
	}
	return discord.Response{Reply: a.result(len(entries) - judged)}, nil
}

func (w *Watcher) cannotAudit(ctx context.Context, ch discord.Channel) error {
	lines := slices.Concat([]string{"That channel can't be audited, as the bot can't read it."}, w.contentWarning(), w.permissionWarning(ctx, ch, toRead))
	return objection(strings.Join(lines, "\n"))
}

// prepare takes the channel's settings or, if it is not watched, the defaults.
func (a *auditor) prepare(ctx context.Context, ch discord.Channel) error {
	defer discord.Waiting(ctx)()
	settings, err := a.store.Settings(ctx, a.in.GuildID)
	if err != nil {
		return err
	}
	watch, watched := settings.Watch(ch.ID)
	if !watched {
		watch = moderate.NewWatch(ch.ID, time.Now())
	}
	a.policy.Watch = watch
	return a.store.BeginAudit(ctx, a.in.GuildID, ch.ID, time.Now())
}

func (a *auditor) report(ctx context.Context, progress string) {
	a.progress.Do(func() {
		ch, _ := a.in.ChannelOption(channelOption)
		// Losing a progress line is no reason to stop.
		_ = a.in.Progress(ctx, discord.Reply{Content: fmt.Sprintf("Auditing <#%s>: %s…", ch.ID, progress), Private: true})
	})
}

// judge adds a post's boards to the results, and learns its puzzles.
func (a *auditor) judge(ctx context.Context, e entry) error {
	found, err := a.read(ctx, e.message, e.place)
	if err != nil || len(found.Pastes) == 0 {
		return err
	}
	p := newPost(a.in.GuildID, e.message, e.place, found)
	return a.withDocket(ctx, p.Server, p.ID, func(ctx context.Context, k *docket) error {
		p.Previous = k.record
		history, err := a.store.History(ctx, p, time.Now())
		if err != nil {
			return err
		}
		a.posts.verdicts[moderate.Decide(a.policy, p, history).Verdict]++
		a.addRows(p, e.message.Author.Username, history)
		// What the watch has recorded is the watch's to keep up to date.
		if a.deleted.holds(p.ID) || k.record != nil && k.record.Verdict != moderate.Audited {
			return nil
		}
		return a.store.Record(ctx, p.Record(moderate.Audited), p.Puzzles())
	})
}

func (a *auditor) addRows(p *moderate.Post, author string, history moderate.History) {
	for i, board := range p.Boards {
		alone := *p
		alone.Boards = p.Boards[i : i+1]
		d, original := moderate.Decide(a.policy, &alone, history), ""
		if d.Verdict == moderate.Repost {
			original = link(d.Original.Ref)
		}
		a.rows = append(a.rows, append(
			[]string{link(p.Ref), p.Created.UTC().Format(time.DateTime), author, strconv.Itoa(i + 1), string(d.Verdict), original},
			card.CSVRow(board.Judged)...))
	}
}

func (a *auditor) result(unjudged int) discord.Reply {
	lines := []string{
		fmt.Sprintf("Audit of <#%s> (require: **%s**). Nothing was marked, answered or removed.", a.policy.Channel, a.policy.Require),
		fmt.Sprintf("Messages read: %d. Boards found: %d.", a.scanned, len(a.rows)),
		a.posts.String() + ".",
	}
	if len(a.rows) > 0 {
		lines = append(lines, "The file lists every board, oldest first. The puzzles are now known to the repost check.")
	}
	if a.skipped > 0 {
		lines = append(lines, warning(fmt.Sprintf("Threads or attachments that could not be read: %d.", a.skipped)))
	}
	if unjudged > 0 {
		lines = append(lines, warning(fmt.Sprintf("An audit stops after 10,000 boards or ten minutes. Newer posts left unjudged: %d.", unjudged)))
	}
	file := card.CSV("audit.csv", slices.Insert(a.rows, 0, auditColumns))
	return discord.Reply{Content: strings.Join(lines, "\n"), Files: []discord.File{{Name: file.Name, Data: file.Data}}}
}
