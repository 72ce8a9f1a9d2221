package watch

import (
	"context"
	"fmt"
	"strings"

	"github.com/gridjudge/gridjudge/internal/discord"
	"github.com/gridjudge/gridjudge/internal/moderate"
	"github.com/gridjudge/gridjudge/internal/store"
)

func (w *Watcher) status(ctx context.Context, in *discord.Interaction) (discord.Response, error) {
	settings, err := w.store.Settings(ctx, in.GuildID)
	if err != nil {
		return discord.Response{}, err
	}
	counts, err := w.store.Counts(ctx, in.GuildID)
	if err != nil {
		return discord.Response{}, err
	}
	lines := append(w.contentWarning(), w.serverStatus(ctx, settings)...)
	if len(settings.Watches) == 0 {
		lines = append(lines, "", "No channel is watched. Start with `/puzzles watch`.")
	}
	for _, watch := range settings.Watches {
		ch, _ := w.client.Channel(ctx, watch.Channel) // its warnings say if it is out of reach
		ch.ID = watch.Channel
		lines = append(lines, "", fmt.Sprintf("<#%s> require: **%s** · on-fail: **%s** · reposts: **%s** · spoilers: **%s**",
			ch.ID, watch.Require, watch.OnFail, onOff(watch.Reposts), onOff(watch.Spoilers)), tallyOf(counts, ch.ID).String())
		lines = append(lines, w.watchWarnings(ctx, ch, watch, settings)...)
	}
	return discord.Response{Reply: overflowing(lines)}, nil
}

func (w *Watcher) serverStatus(ctx context.Context, settings moderate.Settings) []string {
	lines := []string{"Log: off"}
	if settings.LogChannel != "" {
		lines = append([]string{"Log: <#" + settings.LogChannel + ">"}, w.logWarnings(ctx, discord.Channel{ID: settings.LogChannel})...)
	}
	if len(settings.ExemptRoles) == 0 {
		return append(lines, "Exempt roles: none")
	}
	return append(lines, "Exempt roles: <@&"+strings.Join(settings.ExemptRoles, ">, <@&")+">")
}

// overflowing shows as many lines as fit, and attaches them all if some don't.
func overflowing(lines []string) discord.Reply {
	whole := strings.Join(lines, "\n")
	if fits(whole) {
		return discord.Reply{Content: whole}
	}
	shown := ""
	for _, line := range lines {
		if !fits(shown + line) {
			break
		}
		shown += line + "\n"
	}
	return discord.Reply{Content: shown + "… The file has the rest.", Files: []discord.File{{Name: "status.txt", Data: []byte(whole)}}}
}

// A tally counts posts by verdict.
type tally struct {
	verdicts map[moderate.Verdict]int
	removed  int
}

func tallyOf(counts []store.Count, channel string) tally {
	t := tally{verdicts: map[moderate.Verdict]int{}}
	for _, count := range counts {
		if count.Channel != channel {
			continue
		}
		t.verdicts[count.Verdict] += count.Posts
		if count.Removal.Done() {
			t.removed += count.Posts
		}
	}
	return t
}

// String returns "Posts: 12 passed, 3 failed, 1 undecided".
func (t tally) String() string {
	of := t.verdicts
	text := fmt.Sprintf("Posts: %d passed, %d failed", of[moderate.Passed], of[moderate.Failed]+of[moderate.Spoiler])
	for _, more := range []struct {
		format string
		posts  int
	}{
		{" (%d for spoilers)", of[moderate.Spoiler]},
		{", %d removed", t.removed},
		{", %d noted as reposts", of[moderate.Repost]},
		{", %d undecided", of[moderate.Undecided]},
		{", %d unreadable", of[moderate.Unreadable]},
		{", %d from bots and exempt roles", of[moderate.Exempt]},
		{", %d learned by audit", of[moderate.Audited]},
	} {
		if more.posts > 0 {
			text += fmt.Sprintf(more.format, more.posts)
		}
	}
	return text
}
