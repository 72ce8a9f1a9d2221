package watch

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/gridjudge/gridjudge/internal/discord"
	"github.com/gridjudge/gridjudge/internal/judge"
	"github.com/gridjudge/gridjudge/internal/moderate"
	"github.com/gridjudge/gridjudge/internal/store"
)

var graceDays = int(store.Grace / (24 * time.Hour))

// chosenChannel returns the channel option, once it is sure to be this server's.
func (w *Watcher) chosenChannel(ctx context.Context, in *discord.Interaction, types []discordgo.ChannelType) (discord.Channel, error) {
	chosen, _ := in.ChannelOption(channelOption)
	ch, err := w.client.Channel(ctx, chosen.ID)
	switch err = classify(ctx, err); {
	case errors.Is(err, errRefused):
		return ch, objection("The bot can't see that channel. Give it the View Channel permission there, and try again.")
	case err != nil:
		return ch, err
	case ch.GuildID != in.GuildID:
		return ch, objection("That channel is not in this server.")
	case !slices.Contains(types, ch.Type):
		return ch, objection("That kind of channel can't be used here. For a thread, choose the channel that it is in.")
	}
	ch.AppPermissions = chosen.AppPermissions
	return ch, nil
}

// changeSettings runs change on a server's settings, while no other command can.
func (w *Watcher) changeSettings(ctx context.Context, server string, change func(context.Context, moderate.Settings) (string, error)) (answer string, err error) {
	err = w.store.Exclusively(ctx, "settings "+server, func(ctx context.Context) error {
		settings, err := w.store.Settings(ctx, server)
		if err == nil {
			answer, err = change(ctx, settings)
		}
		return err
	})
	return answer, err
}

func (w *Watcher) watch(ctx context.Context, in *discord.Interaction) (string, error) {
	ch, err := w.chosenChannel(ctx, in, watchable)
	if err != nil {
		return "", err
	}
	return w.changeSettings(ctx, in.GuildID, func(ctx context.Context, settings moderate.Settings) (string, error) {
		watch, watched := settings.Watch(ch.ID)
		heading := "Still watching"
		if !watched {
			watch, heading = moderate.NewWatch(ch.ID, startOfWatch(in)), "Now watching"
		}
		if err := applyOptions(&watch, in, settings); err != nil {
			return "", err
		}
		if err := w.store.Watch(ctx, in.GuildID, watch); err != nil {
			return "", err
		}
		w.index.update(in.GuildID, func(watched []string) []string { return append(watched, ch.ID) })

		lines := append([]string{fmt.Sprintf("%s <#%s> and its threads.", heading, ch.ID)}, explain(watch)...)
		if !watched {
			lines = append(lines, "Earlier posts are left alone. `/puzzles audit` judges them and learns their puzzles.")
		}
		lines = append(lines, w.watchWarnings(ctx, ch, watch, settings)...)
		if watch.OnFail == moderate.Remove && settings.LogChannel != "" {
			lines = append(lines, w.logWarnings(ctx, discord.Channel{ID: settings.LogChannel})...)
		}
		return strings.Join(append(lines, w.contentWarning()...), "\n"), nil
	})
}

// startOfWatch returns the present. Posts are dated by Discord's clock, so if this
// host's is behind the command's own time, it would take earlier posts for new.
func startOfWatch(in *discord.Interaction) time.Time {
	now := time.Now()
	if sent, err := discordgo.SnowflakeTimestamp(in.ID); err == nil && sent.After(now) && sent.Sub(now) < clockSkew {
		return sent
	}
	return now.Truncate(time.Millisecond)
}

// applyOptions changes the settings that the moderator gave, and no others.
func applyOptions(watch *moderate.Watch, in *discord.Interaction, settings moderate.Settings) error {
	if word, given := in.StringOption(requireOption); given {
		watch.Require = judge.Requirement(word)
	}
	if word, given := in.StringOption(onFailOption); given {
		watch.OnFail = moderate.OnFail(word)
		if watch.OnFail == moderate.Remove && settings.LogChannel == "" {
			return objection("Nothing was changed. `remove` needs a log channel, to keep a copy of every post that it deletes: " +
				"set one with `/puzzles log`, then run this again.")
		}
	}
	if on, given := in.BoolOption(repostsOption); given {
		watch.Reposts = on
	}
	if on, given := in.BoolOption(spoilersOption); given {
		watch.Spoilers = on
	}
	if !slices.Contains(judge.Requirements, watch.Require) || !slices.Contains(moderate.Responses, watch.OnFail) {
		return objection("Nothing was changed. Choose `require` and `on-fail` from the lists that Discord offers.")
	}
	return nil
}

func explain(watch moderate.Watch) []string {
	requirement := map[judge.Requirement]string{
		judge.RequireValid:    "a board must break no rule",
		judge.RequireSolvable: "a sudoku must have a solution",
		judge.RequireUnique:   "a sudoku must have exactly one solution",
	}[watch.Require]
	response := map[moderate.OnFail]string{
		moderate.Log:    "a trial run, in which members see nothing",
		moderate.React:  "a failing post gets " + emoji[moderate.Cross],
		moderate.Reply:  "a failing post gets a reply that says what to fix",
		moderate.Remove: "a failing post is copied to the log, then deleted, and its author is told",
	}[watch.OnFail]
	return []string{
		fmt.Sprintf("- require: **%s** (%s)", watch.Require, requirement),
		fmt.Sprintf("- on-fail: **%s** (%s)", watch.OnFail, response),
		fmt.Sprintf("- reposts: **%s** (a note when another member posted the puzzle here first)", onOff(watch.Reposts)),
		fmt.Sprintf("- spoilers: **%s** (a recent puzzle's solution fails outside spoiler bars)", onOff(watch.Spoilers)),
	}
}

func onOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}

func (w *Watcher) unwatch(ctx context.Context, in *discord.Interaction) (string, error) {
	ch, _ := in.ChannelOption(channelOption)
	watched, err := w.store.Unwatch(ctx, in.GuildID, ch.ID, time.Now())
	if !watched {
		return fmt.Sprintf("<#%s> was not being watched.", ch.ID), err
	}
	w.index.update(in.GuildID, func(watched []string) []string {
		return slices.DeleteFunc(watched, func(channel string) bool { return channel == ch.ID })
	})
	return fmt.Sprintf("No longer watching <#%s>. What is stored of its posts is erased in %d days, unless you watch it again.", ch.ID, graceDays), nil
}

func (w *Watcher) setLog(ctx context.Context, in *discord.Interaction) (string, error) {
	if _, given := in.ChannelOption(channelOption); !given {
		return w.changeSettings(ctx, in.GuildID, func(ctx context.Context, settings moderate.Settings) (string, error) {
			answer := "The log is off. Run `/puzzles log` with a channel to turn it on."
			if slices.ContainsFunc(settings.Watches, func(w moderate.Watch) bool { return w.OnFail == moderate.Remove }) {
				answer += "\n" + warning("Until then nothing is removed: failing posts get a reply instead.")
			}
			return answer, w.store.SetLogChannel(ctx, in.GuildID, "")
		})
	}
	ch, err := w.chosenChannel(ctx, in, loggable)
	if err != nil {
		return "", err
	}
	lines := []string{fmt.Sprintf("The log now goes to <#%s>: failures, reposts, accepted submissions and copies of removed posts.", ch.ID)}
	return strings.Join(append(lines, w.logWarnings(ctx, ch)...), "\n"), w.store.SetLogChannel(ctx, in.GuildID, ch.ID)
}

func (w *Watcher) exempt(ctx context.Context, in *discord.Interaction) (string, error) {
	role, given := in.RoleOption(roleOption)
	if !given || role.ID == in.GuildID {
		return "", objection("Choose a role other than everyone. To leave everyone's posts alone, use `/puzzles unwatch`.")
	}
	return w.changeSettings(ctx, in.GuildID, func(ctx context.Context, settings moderate.Settings) (string, error) {
		exempt := !settings.Exempts([]string{role.ID})
		answer := "<@&%s> is no longer exempt: its members' posts are checked like any other."
		if exempt {
			answer = "<@&%s> is now exempt: its members' posts get no response, though their puzzles are still learned. Run this again to undo it."
		}
		return fmt.Sprintf(answer, role.ID), w.store.SetExempt(ctx, in.GuildID, role.ID, exempt)
	})
}
