package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/gridjudge/gridjudge/internal/serve"
)

func serveCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "serve",
		Short: "Run the Discord bot",
		Long: `Run the Discord bot until it is interrupted.

Settings come from the environment, or from a file named .env in this folder:

  DISCORD_TOKEN     the bot's token; the only one required
  DATABASE_URL      postgres://…, or a SQLite file (default gridjudge.db)
  METRICS_ADDR      where to serve /metrics, /healthz and /readyz (default off)
  LOG_LEVEL         debug, info, warn or error (default info)
  SHARD_COUNT       shards in all processes (default Discord's recommendation)
  SHARD_IDS         shards to run in this process, such as 0,1 (default all)
  DISCORD_API_URL   replaces https://discord.com/api, for a rate-limit proxy`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			settings, err := serve.LoadSettings(os.Environ(), ".env")
			if err != nil {
				return err
			}
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			context.AfterFunc(ctx, stop) // so that a second signal kills at once
			return serve.Run(ctx, settings, cmd.Root().Version, cmd.ErrOrStderr())
		},
	}
}
