package watch

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/gridjudge/gridjudge/internal/discord"
	"github.com/gridjudge/gridjudge/internal/moderate"
)

const (
	toRead discord.Permissions = discordgo.PermissionViewChannel | discordgo.PermissionReadMessageHistory
	toShow discord.Permissions = discordgo.PermissionEmbedLinks | discordgo.PermissionAttachFiles
	toLog                      = toRead | toShow | discordgo.PermissionSendMessages
)

func warning(text string) string { return "⚠️ " + text }

// needs returns the permissions that a watch uses.
func needs(ch discord.Channel, watch moderate.Watch) discord.Permissions {
	if watch.OnFail == moderate.Log {
		return toRead
	}
	rights := toRead | toShow | discordgo.PermissionAddReactions | discordgo.PermissionSendMessagesInThreads
	if !ch.IsForum() {
		rights |= discordgo.PermissionSendMessages
	}
	if watch.OnFail == moderate.Remove {
		rights |= discordgo.PermissionManageMessages
	}
	return rights
}

// lacks reports whether the bot surely lacks a permission in a channel that it
// can see. In any doubt it is for Discord to refuse: that the bot can't even
// view a channel whose posts reach it shows only that its roles are not known.
func (w *Watcher) lacks(ctx context.Context, channel string, permission discord.Permissions) bool {
	rights, err := w.client.BotPermissions(ctx, channel)
	return err == nil && rights.Has(discordgo.PermissionViewChannel) && !rights.Has(permission)
}

// permissionWarning names what the bot lacks in a channel, if anything.
func (w *Watcher) permissionWarning(ctx context.Context, ch discord.Channel, needed discord.Permissions) []string {
	rights, err := w.client.BotPermissions(ctx, ch.ID)
	switch {
	case ch.AppPermissions != nil:
		rights = *ch.AppPermissions
	case isGone(err):
		return []string{warning(fmt.Sprintf("<#%s> no longer exists.", ch.ID))}
	case errors.Is(err, discord.ErrForbidden):
		rights = needed &^ discordgo.PermissionViewChannel
	case err != nil:
		return []string{warning(fmt.Sprintf("The bot's permissions in <#%s> could not be checked just now.", ch.ID))}
	}
	if missing := rights.Missing(needed); missing != nil {
		return []string{warning(fmt.Sprintf("Missing permissions in <#%s>: **%s**.", ch.ID, strings.Join(missing, ", ")))}
	}
	return nil
}

func (w *Watcher) watchWarnings(ctx context.Context, ch discord.Channel, watch moderate.Watch, settings moderate.Settings) []string {
	warnings := w.permissionWarning(ctx, ch, needs(ch, watch))
	switch {
	case settings.LogChannel != "":
	case watch.OnFail == moderate.Log:
		warnings = append(warnings, warning("There is no log channel, so this trial shows only in the counts of `/puzzles status`. Set one with `/puzzles log`."))
	case watch.OnFail == moderate.Remove:
		warnings = append(warnings, warning("There is no log channel, so failing posts get a reply and are not removed. Set one with `/puzzles log`."))
	}
	return warnings
}

func (w *Watcher) logWarnings(ctx context.Context, ch discord.Channel) []string {
	warnings := w.permissionWarning(ctx, ch, toLog)
	if rights, err := w.client.EveryonePermissions(ctx, ch.ID); err == nil && rights.Has(discordgo.PermissionViewChannel) {
		warnings = append(warnings, warning(fmt.Sprintf(
			"Everyone can read <#%s>, so everyone will see the log, with its copies of removed posts. A private channel is better.", ch.ID)))
	}
	return warnings
}

func (w *Watcher) contentWarning() []string {
	if w.client.ReadsContent() {
		return nil
	}
	return []string{warning("The bot can't read posts yet. Whoever runs it must turn on **Message Content Intent** in the " +
		"Discord Developer Portal, under Applications → this bot → Bot → Privileged Gateway Intents. It notices within a minute.")}
}
