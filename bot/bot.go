// Package bot is gridjudge in Discord: its commands, its buttons and, through
// package watch, its watched channels. It is not a library for other programs.
package bot

import (
	"context"
	"log/slog"

	"github.com/bwmarrin/discordgo"

	"github.com/gridjudge/gridjudge/bot/internal/watch"
	"github.com/gridjudge/gridjudge/internal/discord"
)

// Config is what a Bot needs.
type Config = watch.Config

// A Bot is a discord.Handler. Its Watcher takes the message and server events,
// and has the upkeep to Run.
type Bot struct {
	*watch.Watcher
	client *discord.Client
	log    *slog.Logger
}

// New returns a Bot.
func New(cfg Config) *Bot {
	return &Bot{Watcher: watch.New(cfg), client: cfg.Client, log: cfg.Log}
}

// Commands lists the commands to register.
func (b *Bot) Commands() []discord.Command {
	return []discord.Command{sudokuCommand(), ticTacToeCommand(), checkCommand(), b.Command()}
}

// Interact answers a command, a modal or a button.
func (b *Bot) Interact(ctx context.Context, in *discord.Interaction) (discord.Response, error) {
	switch {
	case watch.Answers(in):
		return b.Watcher.Interact(ctx, in)
	case in.Type == discordgo.InteractionMessageComponent:
		return b.press(ctx, in), nil
	case in.Type == discordgo.InteractionModalSubmit:
		return submit(in), nil
	case in.Data.Name == checkName:
		return b.checkMessage(ctx, in), nil
	case in.Data.Name == sudokuName, in.Data.Name == ticTacToeName:
		return b.slash(ctx, in), nil
	default:
		return discord.Notice("This bot has no such command. If it was just updated, restart Discord to refresh the list."), nil
	}
}
